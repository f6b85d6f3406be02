package graphviz

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/goccy/go-graphviz/cgraph"
	"github.com/goccy/go-graphviz/gvc"
)

const (
	// workerVariable, set in its environment, makes a process a worker. The
	// command's quickstart package knows this name too.
	workerVariable = "DIPGEN_GRAPHVIZ_WORKER"
	// greeting ends a worker's first line. The host program's packages may have
	// printed something before it.
	greeting = "graphviz is ready\n"
)

// reply is a worker's answer to one graph.
type reply struct {
	Layout []byte
	Error  string
}

// A worker never reaches main, so any program that links this package, a test
// included, can serve as its own worker.
func init() {
	if os.Getenv(workerVariable) == "" {
		return
	}
	if err := serve(os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// serve answers graphs until the process exits.
func serve(in io.Reader, out io.Writer) error {
	engine, err := gvc.NewWithPlugins(context.Background())
	if err != nil {
		return err
	}
	if _, err := io.WriteString(out, greeting); err != nil {
		return err
	}
	graphs := make(chan []byte)
	go func() {
		// Reading goes on during a layout, so that the worker ends with its parent.
		for requests := gob.NewDecoder(in); ; {
			var graph []byte
			if requests.Decode(&graph) != nil {
				os.Exit(0)
			}
			graphs <- graph
		}
	}()
	for replies := gob.NewEncoder(out); ; {
		var answer reply
		if answer.Layout, err = layOut(engine, <-graphs); err != nil {
			answer.Error = err.Error()
		}
		if err := replies.Encode(answer); err != nil {
			return err
		}
	}
}

func layOut(engine *gvc.Context, source []byte) ([]byte, error) {
	ctx := context.Background()
	graph, err := cgraph.ParseBytes(source)
	if err != nil {
		return nil, err
	} else if graph == nil {
		return nil, errors.New("the text is no graph")
	}
	if err := engine.Layout(ctx, graph, "dot"); err != nil {
		return nil, err
	}
	var layout bytes.Buffer
	if err := engine.RenderData(ctx, graph, "json0", &layout); err != nil {
		return nil, err
	}
	return layout.Bytes(), errors.Join(engine.FreeLayout(ctx, graph), graph.Close())
}
