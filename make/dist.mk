.PHONY: dist

VERSION ?= $(shell git describe --tags --always --dirty)
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64

dist: ## build release archives in dist/; PLATFORMS=linux/amd64 picks some
	go run ./make/dist $(VERSION) $(PLATFORMS)
