// Package quickstart spares the command the start-up of go-graphviz, which
// loads its WebAssembly before main in every process that links it. Only the
// worker processes of internal/graphviz use the library.
//
// This leans on how the toolchain runs initialisers, so it applies only to the
// Go versions on which it is tested. With another, the command starts slower.
package quickstart
