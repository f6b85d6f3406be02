package fabro

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"dipgen/ast"
	"dipgen/diag"
	"dipgen/ir"
	"dipgen/runtimes/internal/pipeline"
	"dipgen/runtimes/internal/vet"
)

// policies are the values of on_failure.
var policies = []string{"route", "exit", "succeed"}

var bareValue = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(-?\d+(ms|[smhd])?|-?\d*\.\d+|[A-Za-z_][\w.-]*)$`)
})

func checkSyntax(file *ast.DotFile, version string) diag.List {
	relaxed := version != old
	return vet.Subset{Name: "fabro", NoCommas: relaxed, TrailingComma: relaxed, Bare: bareValue(), BareOutside: bareValue()}.Check(file)
}

type checker struct {
	*vet.Checker
	*dialect
}

// validate finds all that fabro's validator refuses.
func validate(shared *vet.Checker) {
	c := checker{shared, shared.Dialect.(*dialect)}
	c.Start()
	c.Exits(func(node *pipeline.Node) bool {
		return node.Shape() == "Msquare" || slices.Contains([]string{"exit", "Exit", "end", "End"}, node.ID)
	}, false)
	if c.current {
		c.Declared(diag.Error, "and fabro refuses that")
	} else {
		c.Declared(diag.Warning, "which fabro 0.224 runs as an agent and later releases refuse")
	}
	c.Reachable(diag.Warning)
	c.Guards(`a condition is written "outcome=succeeded && context.KEY >= 3"; there is no ==`)
	c.Stylesheet()
	c.PlainEdges(func(*pipeline.Node) bool { return false })
	c.checkPolicy(c.Attributes)
	c.Each(c.checkEdges)
	c.Each(c.checkAttributes)
}

// refuseLately adds what only the releases after 0.224 refuse.
func (c checker) refuseLately(d diag.Diagnostic) {
	switch {
	case c.current:
		c.Add(d)
	case c.Runtime.Version != old:
		d.Severity, d.Message = diag.Warning, d.Message+"; fabro 0.224 loads that, and later releases do not"
		c.Add(d)
	}
}

func (c checker) checkPolicy(owner ir.Attributes) {
	if policy := owner.Value("on_failure"); c.current && policy != "" && !slices.Contains(policies, policy) {
		c.Add(vet.BadAttribute.At(owner.Span("on_failure"), "on_failure is a policy on fabro, and %q is none", policy).WithHelp("write %s", strings.Join(policies, ", ")))
	}
}

func (c checker) checkEdges(node *pipeline.Node) {
	freeform := slices.DeleteFunc(slices.Clone(node.Out), func(edge *pipeline.Edge) bool { return !edge.Freeform })
	if node.Role == pipeline.Human && len(freeform) > 1 {
		c.Add(vet.BadAttribute.At(freeform[1].Edge.Source.Span, "%q has %d freeform edges, and fabro allows one", node.ID, len(freeform)))
	}
	if node.Attributes.Value("selection") == "random" && node.Guarded() {
		c.Add(vet.BadAttribute.At(vet.At(node, "selection"), "%q picks its edge at random, so none may have a condition", node.ID).WithHelp("use weights"))
	}
	if isOverList(node) && (node.Role != pipeline.FanOut || len(node.Out) != 1 || c.Nodes[node.Out[0].To].Role != pipeline.Agent) {
		c.refuseLately(vet.BadAttribute.At(vet.At(node, "for_each"), "for_each needs a component with one edge, to an agent, and %q is not that", node.ID))
	}
}

func (c checker) checkAttributes(node *pipeline.Node) {
	own := node.Attributes
	c.checkPolicy(own)
	if _, set := own.Get("join_policy"); set {
		c.refuseLately(vet.BadAttribute.At(vet.At(node, "join_policy"), "%q sets join_policy", node.ID).WithHelp("remove it: fabro now waits for all branches"))
	}
	if own.Value("script") != "" && own.Value("prompt") != "" {
		c.refuseLately(vet.BadAttribute.At(vet.At(node, "prompt"), "%q has both a script and a prompt", node.ID).WithHelp("remove one of them"))
	}
	if node.Role == pipeline.Tool && strings.TrimSpace(own.Value("script", "tool_command")) == "" {
		c.refuseLately(vet.Lacking.At(node.Source.Span, "the tool %q has no script", node.ID).WithHelp(`give it script="…"`))
	}
	switch backend := c.Sheet.Setting(node, c.shapeOf(node), "backend"); {
	case backend == "acp" && (own.Value("acp.command") == "") == (own.Value("acp.config") == ""):
		c.refuseLately(vet.Lacking.At(vet.At(node, "backend"), "with the backend acp, %q needs one of acp.command and acp.config", node.ID))
	case backend != "" && backend != "api" && backend != "acp":
		c.refuseLately(vet.BadAttribute.At(own.Span("backend").Or(c.Attributes.Span("model_stylesheet")), "the backend is %q", backend).WithHelp("fabro now has api and acp"))
	}
}
