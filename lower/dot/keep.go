package dot

import (
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/internal/form/fieldform"
	"dipgen/internal/suggest"
	"dipgen/ir"
	"dipgen/ir/dotform"
)

// keep returns the attributes that nothing in the IR stands for, and says what
// becomes of each in .dip. node is nil for the graph and for an edge.
func (r *reader) keep(e *element, node *ir.Node) []ir.Attribute {
	var kept []ir.Attribute
	for i := range e.attributes {
		a := &e.attributes[i]
		if a.taken || a.value == "" && !dotform.LimitsTools(a.name) {
			continue
		}
		kept = append(kept, a.kept())
		if !r.refuseLimit(a.name, a.span()) && (node == nil || !r.refuseKept(a, node)) && !dotform.IsDrawing(a.name) && !a.reported {
			r.reportKept(a, node)
		}
	}
	return kept
}

func (r *reporter) refuseLimit(name string, at diag.Span) bool {
	if !dotform.LimitsTools(name) {
		return false
	}
	r.report(Refused.At(at, "%s limits what an agent may do, and .dip has no such field", name).
		WithHelp("dropping it would widen the agent's rights; use tool_access=none or writable_paths if they serve"))
	return true
}

func (r *reader) refuseKept(a *attribute, node *ir.Node) bool {
	var refusal diag.Diagnostic
	switch {
	case a.name == dotform.Refused:
		refusal = Refused.At(a.span(), "%q cannot be converted: %s", node.ID, a.value)
	case a.name == "type" || a.name == "handler":
		refusal = Refused.At(a.span(), "%q has the %s %q, which is code of its own runtime", node.ID, a.name, a.value).
			WithHelp("rewrite the node as an agent or a tool")
	case a.name == "shape" && isLoopBound(a.value):
		refusal = Refused.At(a.span(), "%q is a loop bound (%s), and .dip has no such node", node.ID, a.value).
			WithHelp("close the loop with an edge that has a condition, and bound it with max_restarts")
	case a.name == "language" && node.Kind() == ir.Tool:
		refusal = Refused.At(a.span(), "the script of %q is in %s, and a .dip command is run by sh", node.ID, a.value).
			WithHelp("put the script in a file, and run that from a shell command")
	case a.name == "condition":
		refusal = Refused.At(a.span(), "%q has a condition, but its edges are not all labelled true or false", node.ID).
			WithHelp("put a condition on each edge instead")
	default:
		return false
	}
	r.report(refusal)
	return true
}

func (r *reader) reportKept(a *attribute, node *ir.Node) {
	if r.seen[finding{code: noEffect.Code, topic: a.name}] {
		return
	}
	warning := noEffect.At(a.span(), "%s has no effect in .dip, and is kept as a comment", a.name)
	switch {
	case dotform.CapsVisits(a.name):
		warning.Help = "max_restarts alone bounds the loops of a .dip workflow"
	case a.value == "0" && strings.Contains(a.name, "max_retr"):
		warning.Message = a.name + "=0 has no effect in .dip, where 0 means the default, and is kept as a comment"
		warning.Help = "retry_policy=none stops retries, unless the graph sets a number of them"
	case node != nil:
		r.checkSpelling(a, node)
	}
	r.reportOnce(a.name, warning)
}

// checkSpelling warns of a name that is nearly that of a field which the node
// leaves unset. No runtime is likely to read it.
func (r *reader) checkSpelling(a *attribute, node *ir.Node) {
	const shortest = 5 // shorter names are all near each other
	for _, kind := range ir.Kinds() {
		for _, field := range ir.NodeFields(kind) {
			if slices.Contains(fieldform.Of(field).DOT, a.name) || slices.Contains(fieldform.Of(field).Dialects, a.name) {
				return
			}
		}
	}
	var unset []string
	for _, field := range ir.NodeFields(node.Kind()) {
		if _, written := node.Source.Lookup(field.Name); !written || field.Name == "prompt" && field.Text(node) == node.Label {
			unset = append(unset, fieldform.Of(field).DOT...)
		}
	}
	if near := suggest.Nearest(a.name, append(unset, "shape")); near != "" && len(a.name) >= shortest {
		r.report(misspelt.At(a.nameSpan, "%q has the unknown attribute %s", node.ID, a.name).WithHelp("did you mean %q?", near))
	}
}
