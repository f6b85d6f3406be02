//go:build gc && go1.26 && !go1.27

package skipgraphviz

// Of the packages whose imports are ready, Go initialises the one whose path
// sorts first. So this one precedes the library as long as it imports nothing
// that the library does not.
import (
	"os"
	_ "unsafe" // for go:linkname
)

func init() {
	const done = 2
	if os.Getenv("DIPGEN_GRAPHVIZ_WORKER") == "" {
		wasm.state, cgraph.state, gvc.state = done, done, done
	}
}

// initTask is the head of the runtime's record of a package's initialisers.
type initTask struct{ state uint32 }

//go:linkname wasm github.com/goccy/go-graphviz/internal/wasm..inittask
var wasm initTask

//go:linkname cgraph github.com/goccy/go-graphviz/cgraph..inittask
var cgraph initTask

//go:linkname gvc github.com/goccy/go-graphviz/gvc..inittask
var gvc initTask
