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

func init() {
	if os.Getenv("DIPGEN_GRAPHVIZ_WORKER") == "" {
		wasm.state, cgraph.state, gvc.state = done, done, done
	}
}
