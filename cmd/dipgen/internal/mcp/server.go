// Package mcp serves the code graph and the workflow checks to coding agents,
// by the Model Context Protocol. It is the compiler's inside, not an API.
package mcp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"dipgen/codegraph"
	"dipgen/internal/files/git"
)

const instructions = `The codegraph tools answer from an index of this repository that is brought up to date before every call. ` +
	`Start with codegraph_overview or codegraph_context, and after an edit ask codegraph_get_impact with since and tests. ` +
	`Pass a symbol as its id (path:Parent.name), its name or path:line. Paths are relative to the root. ` +
	`The workflow tools check, verify, compare and format .dip, DOT and .rag agent workflows. No tool changes a file.`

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
		bare := git.FindBare(ctx, options.Dir)
		if bare == nil {
			return err
		}
		dir = bare.Root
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

// serves refuses a workspace that is not this server's, rather than answer about another.
func (s *server) serves(workspace string) error {
	if workspace == "" {
		return nil
	}
	path := workspace
	if !filepath.IsAbs(path) {
		path = filepath.Join(s.root.Name(), path)
	}
	path, err := filepath.EvalSymlinks(path)
	if inside, _ := filepath.Rel(s.root.Name(), path); err != nil || !filepath.IsLocal(inside) {
		return fmt.Errorf("%s is no folder under the root, %s; start another server with -C for it", workspace, s.root.Name())
	}
	return nil
}

// add registers a tool whose parameters are the fields of In.
func add[In interface{ tokens() int }](to *sdk.Server, name, description string, handle func(context.Context, In) (answer, error)) {
	tool := &sdk.Tool{Name: name, Description: description, Annotations: &sdk.ToolAnnotations{ReadOnlyHint: true, OpenWorldHint: new(false)}}
	sdk.AddTool(to, tool, func(ctx context.Context, _ *sdk.CallToolRequest, in In) (result *sdk.CallToolResult, _ any, err error) {
		defer func() { // one bad call must not end an agent's whole session
			if bug := recover(); bug != nil {
				err = fmt.Errorf("dipgen failed, which is a bug: %v", bug)
			}
		}()
		a, err := handle(ctx, in)
		if err != nil {
			const longest = 4000 // bytes; an error may quote its input, or list candidates
			return nil, nil, errors.New(clip(err.Error(), max(longest, in.tokens())))
		}
		r := a.within(in.tokens())
		return &sdk.CallToolResult{Content: []sdk.Content{&sdk.TextContent{Text: r.markdown}}}, r.structured, nil
	})
}
