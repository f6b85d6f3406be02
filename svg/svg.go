// Package svg adds the formats "svg" and "html" to package dipgen. Import it
// for that effect alone:
//
//	import _ "dipgen/svg"
//
// It links Graphviz, which compiles its WebAssembly when the program starts.
// Each picture is then laid out in a worker process, which is the same program
// started again.
package svg

import _ "dipgen/backends/svg/graphviz/worker" // links Graphviz
