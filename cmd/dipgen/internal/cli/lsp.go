package cli

import (
	"dipgen/cmd/dipgen/internal/lsp"
)

type lspCommand struct {
	Stdio bool `hidden:"" help:"Has no effect; some editors pass it."`
}

func (c *lspCommand) run(e *env) int {
	if err := lsp.Serve(e.ctx, version, e.stdin, e.stdout, e.stderr); err != nil && e.ctx.Err() == nil {
		e.note("lsp error: %v", err)
		return exitFindings
	}
	return exitOK
}
