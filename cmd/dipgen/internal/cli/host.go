package cli

import (
	"dipgen/driver"
	"dipgen/passes"
	"dipgen/passes/rag/ragcheck"
)

// hostFlags say what a .rag file cannot say of itself. A command need only
// embed them: they reach each input through env.
type hostFlags struct {
	Registry  string          `group:".rag" placeholder:"FILE" help:"Check models, tools and other names against the host's registry."`
	Origin    ragcheck.Origin `group:".rag" placeholder:"ORIGIN" help:"generated or generated:LABEL marks source that a model wrote, which must be reviewed before it runs."`
	Approvals string          `group:".rag" placeholder:"FILE" help:"The reviews of generated graphs."`
	Graph     string          `group:".rag" placeholder:"NAME" help:"Take only this graph of a file."`
}

type hosted interface{ hosting() driver.Hosting }

func (f *hostFlags) hosting() driver.Hosting {
	return driver.Hosting{HostFiles: passes.HostFiles{Registry: f.Registry, Approvals: f.Approvals}, Origin: f.Origin, Graph: f.Graph}
}
