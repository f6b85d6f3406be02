.PHONY: bench-commands golden

# Another area joins `make bench` by adding its own target as a prerequisite.
bench: bench-commands ## run every benchmark

bench-commands: ## time whole commands; BENCH=Validate picks some
	WORKFLOWS=$(abspath $(wildcard $(WORKFLOWS))) go test ./cmd/dipgen/internal/bench -run '^$$' -bench '$(or $(BENCH),.)' -benchtime 1x -timeout 30m

golden: ## rewrite the golden files and generated docs; read the diff before you commit it
	go test ./golden/... ./docs ./cmd/dipgen/internal/cli -update

conformance: build ## check ./dipgen against real workflows; SUITES=fmt picks some
	@if test -f $(SHARED)/conformance.py; then python3 $(SHARED)/conformance.py ./dipgen $(SUITES); \
	else echo "conformance skipped: $(SHARED) is absent"; fi

.PHONY: expect recordings

expect: build ## check ./dipgen against small faults with known answers; CASES=defaults picks some
	@if test -f $(SHARED)/expect.py; then \
	python3 $(SHARED)/expect.py ./dipgen $(or $(CASES:%=$(SHARED)/cases/expect/%),$(SHARED)/cases/expect); \
	else echo "expect skipped: $(SHARED) is absent"; fi

recordings: build ## hold ./dipgen to recorded runs of the real runtimes; RECORDINGS=kilroy picks some
	@if test -f $(SHARED)/runs/replay.py; then \
	python3 $(SHARED)/runs/replay.py ./dipgen $(or $(RECORDINGS:%=$(SHARED)/runs/%.jsonl),$(SHARED)/runs/*.jsonl); \
	else echo "recordings skipped: $(SHARED) is absent"; fi
