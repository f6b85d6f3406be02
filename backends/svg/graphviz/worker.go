package graphviz

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/goccy/go-graphviz/cgraph"
	"github.com/goccy/go-graphviz/gvc"
)

const (
	// workerVariable, set in its environment, makes a process a worker. The
	// command's skipgraphviz package knows this name too.
	workerVariable = "DIPGEN_GRAPHVIZ_WORKER"
	// greeting ends a worker's first line. The host program's packages may have
	// printed something before it.
	greeting = "graphviz is ready\n"
)

// A worker never reaches main, so any program that links this package, a test
// included, can serve as its own worker.
func init() {
	if os.Getenv(workerVariable) != "" {
		fmt.Fprintln(os.Stderr, serve(os.Stdin, os.Stdout))
		os.Exit(1)
	}
}

// serve answers graphs until one fails. Graphviz does not recover from every
// error, so that is the end of the worker.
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
		for {
			graph, err := readMessage(in)
			if err != nil {
				os.Exit(0)
			}
			graphs <- graph
		}
	}()
	for {
		layout, err := layOut(engine, <-graphs)
		if err == nil {
			err = writeMessage(out, layout)
		}
		if err != nil {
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

// writeMessage sends a length and that many bytes.
func writeMessage(out io.Writer, message []byte) error {
	_, err := out.Write(append(binary.BigEndian.AppendUint32(nil, uint32(len(message))), message...))
	return err
}

func readMessage(in io.Reader) ([]byte, error) {
	var length uint32
	if err := binary.Read(in, binary.BigEndian, &length); err != nil {
		return nil, err
	}
	message := make([]byte, length)
	_, err := io.ReadFull(in, message)
	return message, err
}
