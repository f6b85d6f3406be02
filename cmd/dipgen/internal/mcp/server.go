// Package mcp serves the code graph and the workflow checks to coding agents,
// by the Model Context Protocol. It is the compiler's inside, not an API.
package mcp

import (
	"context"
	"fmt"
	"io"
	"os"
	"sync"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"dipgen/codegraph"
	"dipgen/internal/files/git"
)

const instructions = `The codegraph tools answer from an index of this repository that is brought up to date before every call. ` +
	`Start with codegraph_search, and pass a symbol as its id (path:Parent.name), its name or path:line. Paths are relative to the root. ` +
	`The workflow tools check, verify and format .dip, DOT and .rag agent workflows. No tool changes a file.`

// server is what the tools work with.
type server struct {
	options codegraph.Options
	root    *os.Root // all that the workflow tools may read

	asking sync.Mutex // or calls made together would each parse the same files
}

// Serve answers one client until in ends or ctx does.
func Serve(ctx context.Context, options codegraph.Options, version string, in io.Reader, out io.Writer) error {
	dir, _, err := git.FindRoot(ctx, options.Dir)
	if err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	s := &server{options: options, root: root}
	tools := sdk.NewServer(&sdk.Implementation{Name: "dipgen", Version: version}, &sdk.ServerOptions{Instructions: instructions})
	s.addGraphTools(tools)
	s.addWorkflowTools(tools)
	return tools.Run(ctx, streams{in, out})
}

// answer is a tool's result, for the model to read and for programs.
type answer struct {
	markdown   string
	structured any // a JSON object
}

// add registers a tool whose parameters are the fields of In.
func add[In any](to *sdk.Server, name, description string, handle func(context.Context, In) (answer, error)) {
	tool := &sdk.Tool{Name: name, Description: description, Annotations: &sdk.ToolAnnotations{ReadOnlyHint: true, OpenWorldHint: new(false)}}
	sdk.AddTool(to, tool, func(ctx context.Context, _ *sdk.CallToolRequest, in In) (result *sdk.CallToolResult, _ any, err error) {
		defer func() { // one bad call must not end an agent's whole session
			if bug := recover(); bug != nil {
				err = fmt.Errorf("dipgen failed, which is a bug: %v", bug)
			}
		}()
		a, err := handle(ctx, in)
		return &sdk.CallToolResult{Content: []sdk.Content{&sdk.TextContent{Text: a.markdown}}}, a.structured, err
	})
}
