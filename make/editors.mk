.PHONY: test-rename bench-editor

test-rename: ## rename every node of every real workflow, as an editor would
	@if test -d $(SHARED)/corpus; then WORKFLOWS=$(abspath $(SHARED)/corpus):$(abspath $(SHARED)/dialects) go test ./cmd/dipgen/internal/lsp/editor -run RenameInDirectories -v; \
	else echo "test-rename skipped: $(SHARED) is absent"; fi

bench: bench-editor

bench-editor: ## time the diagnostics after an edit against `check`; WORKFLOWS=DIR picks the files
	@if test -d $(WORKFLOWS); then WORKFLOWS=$(abspath $(WORKFLOWS)) go test ./cmd/dipgen/internal/bench -run '^$$' -bench Edit -benchtime 1x; \
	else echo "bench-editor skipped: $(WORKFLOWS) is absent"; fi
