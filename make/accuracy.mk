.PHONY: accuracy bench-extraction

# The corpora and what their compilers say of them, fetched once.
CORPORA ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/dipgen-corpora
LANGUAGES ?= go py ts js rs proto

accuracy: ## score the code graph against each language's compiler; LANGUAGES="go ts" picks some
	@if test -f $(SHARED)/oracles/score.py; then $(MAKE) -s build && \
	bash make/accuracy.sh ./dipgen "$(SHARED)/oracles" "$(CORPORA)" $(LANGUAGES); \
	else echo "accuracy skipped: $(SHARED) is absent"; fi

bench: bench-extraction

bench-extraction: ## time parsing and extraction of each language, on the corpora that `make accuracy` has fetched
	CORPORA="$(abspath $(CORPORA))" go test ./lower/code -run '^$$' -bench . -benchtime 1x
