// Package quickstart makes the command start sooner, since starting is most of
// what a small check costs.
//
// Chiefly it skips the initialisers of libraries that this run cannot use:
// go-graphviz, which loads its WebAssembly before main and serves only the
// workers of backends/svg/graphviz, and those of `codegraph` and `mcp`.
//
// That leans on how the toolchain runs initialisers, so it applies only to the
// Go versions on which it is tested. With another, the command starts slower.
package quickstart
