package cli

import "dipgen/cmd/dipgen/internal/mcp"

type mcpCommand struct{ repositoryFlags }

func (c *mcpCommand) run(e *env) int {
	paceCollector()
	if err := mcp.Serve(e.ctx, c.options(), version, e.stdin, e.stdout); err != nil && e.ctx.Err() == nil {
		return e.fail(err)
	}
	return exitOK
}
