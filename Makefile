# `make help` lists the targets. Each file under make/ adds those of one area.
SHARED ?= ../shared

.PHONY: help build generate test lint bench test-external conformance

help:
	@grep -hE '^[a-z-]+:.*## ' $(MAKEFILE_LIST) | sed -E 's/:.*## /\t/' | expand -t 18

build: ## build ./dipgen
	CGO_ENABLED=0 go build -o dipgen ./cmd/dipgen

generate: grammar/node_modules ## regenerate gen/ from grammar/ (needs Node); ONLY=dip for one language
	go run ./grammar/generate $(ONLY)

grammar/node_modules: grammar/package-lock.json
	cd grammar && npm ci --silent
	@touch $@

test: ## run the tests that need only Go and git
	go test ./...

lint: ## gofmt, go vet and staticcheck
	@unformatted=$$(gofmt -l $$(git ls-files -co --exclude-standard '*.go' | grep -v -e '^golden/.*/' -e /testdata/)); \
		test -z "$$unformatted" || { echo "gofmt would change:" $$unformatted; exit 1; }
	go vet -tags external ./...
	go run honnef.co/go/tools/cmd/staticcheck -tags external $$(go list -tags external ./... | grep -v '^dipgen/gen/')

test-external: ## run the tests that drive outside programs (see .ci/run for the list)
	go test -tags external -run External $$(grep -rl --include='*_test.go' '^func Test.*External' . | xargs -n1 dirname | sort -u)

include $(wildcard make/*.mk)
