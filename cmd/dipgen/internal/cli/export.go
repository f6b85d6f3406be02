package cli

import (
	"dipgen/backends"
	"dipgen/backends/dot"
	"dipgen/diag"
	"dipgen/driver"
	"dipgen/passes"
)

// export prints what emit makes of a unit after a pass.
func export(pass string, emit func(*env, *passes.Unit) ([]byte, diag.List)) func(*env, *passes.Unit) int {
	return func(e *env, u *passes.Unit) int {
		if !u.Run(pass) {
			return e.report(u.Diagnostics)
		}
		output, found := emit(e, u)
		return e.print(output, append(u.Diagnostics, found...))
	}
}

type parseCommand struct {
	inputFlags
	hostFlags
}

func (c *parseCommand) run(e *env) int {
	return c.each(e, export("load", func(e *env, u *passes.Unit) ([]byte, diag.List) {
		return driver.Emit(e.ctx, u, backends.Named("json"), driver.EmitOptions{})
	}))
}

type exportDipCommand struct {
	inputFlags
	lossFlags
	hostFlags
}

func (c *exportDipCommand) run(e *env) int {
	return c.one(e, export("flatten", func(e *env, u *passes.Unit) ([]byte, diag.List) {
		return driver.ExportDip(e.ctx, u, c.AllowLoss)
	}))
}

type exportDotCommand struct {
	inputFlags
	Rankdir string `enum:"TB,LR,BT,RL" default:"TB" help:"The direction of the layout: ${enum}."`
	Prompts bool   `help:"Also write prompts, commands and models."`
	lossFlags
}

func (c *exportDotCommand) run(e *env) int {
	return c.one(e, export("flatten", func(_ *env, u *passes.Unit) ([]byte, diag.List) {
		return driver.ExportDot(u, dot.ExportOptions{Rankdir: c.Rankdir, Prompts: c.Prompts}, c.AllowLoss)
	}))
}

type exportMermaidCommand struct {
	inputFlags
	lookFlags
	hostFlags
}

func (c *exportMermaidCommand) run(e *env) int {
	return c.one(e, export("flatten", func(e *env, u *passes.Unit) ([]byte, diag.List) {
		return driver.Emit(e.ctx, u, backends.Named("mermaid"), driver.EmitOptions{Options: c.look()})
	}))
}
