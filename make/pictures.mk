.PHONY: bench-pictures

WORKFLOWS ?= $(SHARED)/corpus

bench: bench-pictures

bench-pictures: ## time drawing a directory against Graphviz's dot; WORKFLOWS=DIR picks it
	@if test -d $(WORKFLOWS); then WORKFLOWS=$(abspath $(WORKFLOWS)) go test ./cmd/dipgen/internal/bench -run '^$$' -bench Pictures -benchtime 1x; \
	else echo "bench-pictures skipped: $(WORKFLOWS) is absent"; fi
