package codegraph_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"dipgen/codegraph"
)

func Example() {
	dir, _ := os.MkdirTemp("", "shop")
	defer os.RemoveAll(dir)
	os.CopyFS(dir, os.DirFS("testdata/shop"))

	ctx := context.Background()
	graph, err := codegraph.Open(ctx, codegraph.Options{Dir: dir})
	if err != nil {
		log.Fatal(err)
	}
	defer graph.Close()

	view, err := graph.View(ctx, "") // the working tree, indexed first
	if err != nil {
		log.Fatal(err)
	}
	defer view.Close()

	callers, err := view.Callers("Disk.Save", codegraph.CallOptions{Depth: 1})
	if err != nil {
		log.Fatal(err)
	}
	for _, call := range callers.Calls {
		fmt.Printf("%s:%d %s via=%q\n", call.Path, call.Line, call.Caller.Name, call.Via)
	}
	// Output:
	// cmd/main.go:10 checkout via="store/store.go:Saver.Save"
	// store/store_test.go:7 saveOne via=""
}
