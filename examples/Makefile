# Compiles the examples into build/. Each output is remade when its workflow
# changes, or a prompt, script or child workflow that it reads.
# A clone has the source, and a release archive the executable.
DIPGEN ?= $(if $(wildcard ../cmd/dipgen),go run ../cmd/dipgen,../dipgen)

OUTPUTS := build/release.svg build/release.dipx build/triage.svg build/triage.dot \
	build/translate.svg build/translate.dip build/claims.svg build/claims.blueprint.json

# dipgen leaves an output alone if its bytes stay the same, so Make is told that it is fresh.
COMPILE = $(DIPGEN) compile $< -o $@ --depfile $@.d $(FLAGS) && touch $@

.PHONY: all check clean
all: $(OUTPUTS)

build/%.svg: %.dip ; $(COMPILE)
build/%.svg: %.dot ; $(COMPILE)
build/%.svg: %.rag ; $(COMPILE)
build/%.dot: %.dip ; $(COMPILE)
build/%.dip: %.dot ; $(COMPILE)
build/%.dipx: %.dip ; $(COMPILE)
build/%.blueprint.json: %.rag ; $(COMPILE)

build/release.svg: FLAGS = --flatten
build/claims.%: FLAGS = --registry registry.json

check:
	$(DIPGEN) fmt --check .
	$(DIPGEN) lint --Werror --registry registry.json .
	$(DIPGEN) verify --Werror .
	$(DIPGEN) test .

clean:
	rm -rf build

-include $(OUTPUTS:=.d)
