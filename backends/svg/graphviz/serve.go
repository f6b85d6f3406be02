package graphviz

import (
	"encoding/binary"
	"fmt"
	"io"
	"os"
)

const (
	// workerVariable, set in its environment, makes a process a worker. The
	// command's skipgraphviz package knows this name too.
	workerVariable = "DIPGEN_GRAPHVIZ_WORKER"
	// greeting ends a worker's first line. The host program's packages may have
	// printed something before it.
	greeting = "graphviz is ready\n"
)

// Engine lays out one graph.
type Engine func(graph []byte) (layout []byte, err error)

var linked bool

// Linked reports whether this program holds Graphviz, and so can be its own worker.
func Linked() bool { return linked }

// Link gives the program Graphviz. Package worker calls it from init, and in a
// worker it never returns, so a worker never reaches main.
func Link(start func() (Engine, error)) {
	linked = true
	if os.Getenv(workerVariable) != "" {
		fmt.Fprintln(os.Stderr, serve(start, os.Stdin, os.Stdout))
		os.Exit(1)
	}
}

// serve answers graphs until one fails. Graphviz does not recover from every
// error, so that is the end of the worker.
func serve(start func() (Engine, error), in io.Reader, out io.Writer) error {
	layOut, err := start()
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
		layout, err := layOut(<-graphs)
		if err == nil {
			err = writeMessage(out, layout)
		}
		if err != nil {
			return err
		}
	}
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
