.PHONY: colours vsix lint-vscode test-vscode

VSCODE = editors/vscode
# An extension's version must be three numbers, so an untagged build is 0.0.0.
VSIX_VERSION = $(or $(shell echo '$(VERSION)' | grep -oE '^v?[0-9]+\.[0-9]+\.[0-9]+' | tr -d v),0.0.0)
VSIX = $(abspath dist/dipgen-$(VERSION).vsix)

$(VSCODE)/node_modules: $(VSCODE)/package-lock.json
	cd $(VSCODE) && npm ci --silent
	@touch $@

generate: colours
dist: vsix
lint: lint-vscode

colours:
	go run ./$(VSCODE)/colours

lint-vscode: $(VSCODE)/node_modules
	cd $(VSCODE) && npx tsc --noEmit

vsix: $(VSCODE)/node_modules ## pack the VS Code extension in dist/ (needs Node)
	mkdir -p dist
	cd $(VSCODE) && npm run --silent pack -- $(VSIX_VERSION) --out $(VSIX)

test-vscode: build vsix ## test the extension's colours, then use it in code-server through Chromium
	cd $(VSCODE) && npm test --silent && VSIX=$(VSIX) DIPGEN=$(abspath dipgen) npm run --silent test-editor
