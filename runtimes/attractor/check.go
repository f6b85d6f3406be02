package attractor

import (
	"regexp"
	"strings"
	"sync"

	"dipgen/ast"
	"dipgen/diag"
	"dipgen/ir"
	"dipgen/runtimes/internal/pipeline"
	"dipgen/runtimes/internal/vet"
	"dipgen/runtimes/stepper"
)

var bareValue = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(-?\d+(ms|[smhd])?|-?\d*\.\d+|[A-Za-z_][\w.:-]*)$`)
})

func checkSyntax(file *ast.DotFile) diag.List {
	return vet.Subset{Name: "the Attractor spec", Bare: bareValue(), BareOutside: bareValue()}.Check(file)
}

// validate finds what the spec's validator refuses.
func (d dialect) validate(c *vet.Checker) {
	c.Name, c.Unsure = "the Attractor spec", d.assumed
	c.Start()
	c.Exits(func(node *pipeline.Node) bool { return node.Exit }, d.assumed)
	c.Reachable(diag.Error)
	c.Guards(`a condition is written "outcome=success && context.KEY!=VALUE"`)
	if !d.assumed {
		c.Declared(diag.Error, "and the Attractor spec refuses that")
		c.Stylesheet()
	}
}

// findLiberties notes where a file of no known runtime goes beyond the spec, as many ports allow.
func findLiberties(c *vet.Checker) {
	if exits := c.Graph.Workflow.Exits; len(exits) > 1 {
		c.Add(vet.Hint(vet.BadExit, c.Graph.Lookup(exits[1]).Source.Span, "the graph has %d exits; the Attractor spec allows one, and some ports more", len(exits)))
	}
	var undeclared, guards diag.List
	c.Each(func(node *pipeline.Node) {
		if node.Implicit && (len(node.Out) > 0 || node.Exit) {
			undeclared.Add(vet.Hint(vet.Undeclared, node.Source.Span, "only edges name %q; the Attractor spec refuses that, and some ports allow it", node.ID))
		}
		for _, edge := range node.Out {
			if _, problem := readGuard(edge.Guard()); problem != "" && edge.Problem == "" {
				guards.Add(vet.Hint(vet.BadGuard, vet.GuardAt(edge), "only some ports can read this condition; the Attractor spec has just =, != and &&"))
			}
		}
	})
	c.AddOnce(undeclared)
	c.AddOnce(guards)
}

// findTraps finds those that hold however the spec is read.
func (d dialect) findTraps(c *vet.Checker) {
	c.Name, c.Unsure = "the Attractor spec", d.assumed
	if d.assumed {
		findLiberties(c)
	} else {
		c.Types(func(node *pipeline.Node) bool { _, known := roleOf(node); return known })
		c.ForeignKeys()
		c.ShadowedEdges()
		c.BlindDiamonds(func(at diag.Span, diamond *pipeline.Node) diag.Diagnostic {
			return vet.Hint(vet.BlindDiamond, at, "the Attractor spec says both that the diamond %q sees the outcome before it and that it always succeeds, so ports differ", diamond.ID)
		})
	}
	c.OutcomeWords()
	c.Targets()
	c.DeadEnds()
	c.Each(func(node *pipeline.Node) { checkNode(c, node) })
}

func checkNode(c *vet.Checker, node *pipeline.Node) {
	command := node.Attributes.Value("tool_command")
	if tool, ok := node.Config.(*ir.ToolConfig); ok && c.Unsure {
		command = tool.Command + tool.CommandFile
	}
	if node.Role == pipeline.Tool && strings.TrimSpace(command) == "" {
		d := vet.Lacking.At(node.Source.Span, "the tool %q has no tool_command, so it always fails", node.ID).WithHelp(`give it tool_command="…"`)
		d.Severity = diag.Warning
		c.Add(d)
	}
	if node.Implicit && c.Unsure && len(node.Out) == 0 && !node.Exit {
		c.Add(vet.Undeclared.At(node.Source.Span, "only edges name %q, and no edge leads out of it", node.ID).WithHelp("correct the name, or declare the node"))
	}
	if node.Role == pipeline.Tool && len(node.Out) > 0 && node.Plain == nil && len(c.After(node, stepper.Success).Possible) == 0 && !c.Unsure {
		c.Add(vet.QuietEnd.At(node.Source.Span, "if %q succeeds no condition holds, so the run ends there as a success", node.ID).WithHelp("add an edge with no condition"))
	}
}
