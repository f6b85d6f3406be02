//go:build gc && go1.26 && !go1.27

package quickstart

// Of the packages whose imports are ready, Go initialises the one whose path
// sorts first. So this one precedes the libraries as long as it imports
// nothing that they do not.
import (
	"os"
	"slices"
	_ "unsafe" // for go:linkname
)

func init() {
	if os.Getenv("DIPGEN_GRAPHVIZ_WORKER") == "" {
		skip(&wasm, &cgraph, &gvc, &compiler, &module, &platform)
	}
	// A file or a flag's value with one of these names only makes the start slower.
	if slices.Contains(os.Args, "mcp") {
		return
	}
	skip(&mcp, &mcpJSON, &oauth, &schema)
	if !slices.Contains(os.Args, "codegraph") {
		skip(&sqlite, &sqliteLib, &libc, &mathutil, &humanize, &progress, &colours)
	}
}

// initTask is the head of the runtime's record of a package's initialisers.
type initTask struct{ state uint32 }

func skip(tasks ...*initTask) {
	const done = 2
	for _, task := range tasks {
		task.state = done
	}
}

//go:linkname wasm github.com/goccy/go-graphviz/internal/wasm..inittask
var wasm initTask

//go:linkname cgraph github.com/goccy/go-graphviz/cgraph..inittask
var cgraph initTask

//go:linkname gvc github.com/goccy/go-graphviz/gvc..inittask
var gvc initTask

//go:linkname compiler github.com/tetratelabs/wazero/internal/engine/wazevo..inittask
var compiler initTask

//go:linkname module github.com/tetratelabs/wazero/internal/wasm..inittask
var module initTask

//go:linkname platform github.com/tetratelabs/wazero/internal/platform..inittask
var platform initTask

//go:linkname mcp github.com/modelcontextprotocol/go-sdk/mcp..inittask
var mcp initTask

//go:linkname mcpJSON github.com/modelcontextprotocol/go-sdk/internal/json..inittask
var mcpJSON initTask

//go:linkname oauth github.com/modelcontextprotocol/go-sdk/oauthex..inittask
var oauth initTask

//go:linkname schema github.com/google/jsonschema-go/jsonschema..inittask
var schema initTask

//go:linkname sqlite modernc.org/sqlite..inittask
var sqlite initTask

//go:linkname sqliteLib modernc.org/sqlite/lib..inittask
var sqliteLib initTask

//go:linkname libc modernc.org/libc..inittask
var libc initTask

//go:linkname mathutil modernc.org/mathutil..inittask
var mathutil initTask

//go:linkname humanize github.com/dustin/go-humanize..inittask
var humanize initTask

//go:linkname progress github.com/schollz/progressbar/v3..inittask
var progress initTask

//go:linkname colours github.com/mitchellh/colorstring..inittask
var colours initTask
