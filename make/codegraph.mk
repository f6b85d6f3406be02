.PHONY: bench-index

bench: bench-index

bench-index: ## time the code graph's index and queries; CORPUS=DIR indexes other code
	go test ./codegraph -run '^$$' -bench . -benchtime 1x -timeout 30m
