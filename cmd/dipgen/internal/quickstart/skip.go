//go:build gc && go1.26 && !go1.27

package quickstart

// Of the packages whose imports are ready, Go initialises the one whose path
// sorts first. So this one precedes the library as long as it imports nothing
// that the library does not.
import (
	"os"
	_ "unsafe" // for go:linkname
)

// initTask is the head of the runtime's record of a package's initialisers.
type initTask struct{ state uint32 }

const done = 2

//go:linkname wasm github.com/goccy/go-graphviz/internal/wasm..inittask
var wasm initTask

//go:linkname cgraph github.com/goccy/go-graphviz/cgraph..inittask
var cgraph initTask

//go:linkname gvc github.com/goccy/go-graphviz/gvc..inittask
var gvc initTask

// These two are parts of the WebAssembly runtime, which nothing else uses.

//go:linkname compiler github.com/tetratelabs/wazero/internal/engine/wazevo..inittask
var compiler initTask

//go:linkname platform github.com/tetratelabs/wazero/internal/platform..inittask
var platform initTask

func init() {
	if os.Getenv("DIPGEN_GRAPHVIZ_WORKER") == "" {
		for _, task := range []*initTask{&wasm, &cgraph, &gvc, &compiler, &platform} {
			task.state = done
		}
	}
}
