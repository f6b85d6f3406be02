// Package skipgraphviz keeps go-graphviz from starting in a process that will
// not use it. That library compiles its WebAssembly before main, which takes
// 30 ms and panics on a damaged cache. Only the workers of
// backends/svg/graphviz need it.
//
// This leans on how the toolchain runs initialisers, so it applies only to the
// Go versions on which it is tested. With another, the command starts slower.
package skipgraphviz
