// Package placeholder finds the ${…} references that the runtime replaces in
// prompts and commands.
package placeholder

import (
	"iter"
	"slices"
	"strings"
)

// Placeholder is one ${Name}, at the bytes [Start, End) of a text.
type Placeholder struct {
	Name       string
	Start, End int
}

func (p Placeholder) String() string { return "${" + p.Name + "}" }

// All yields the placeholders of text. Nothing escapes or hides one.
func All(text string) iter.Seq[Placeholder] { return Matching(text, func(string) bool { return true }) }

// WithPrefix yields the placeholders whose name is longer than a prefix that it
// starts with, even those inside another: ${x:-${ctx.y}}.
func WithPrefix(text, prefix string) iter.Seq[Placeholder] {
	return Matching(text, func(name string) bool { return len(name) > len(prefix) && strings.HasPrefix(name, prefix) })
}

// Matching yields the placeholders whose name passes a test, and looks for more
// inside those that fail it.
func Matching(text string, accept func(name string) bool) iter.Seq[Placeholder] {
	return func(yield func(Placeholder) bool) {
		for at, brace := 0, 0; ; {
			open := strings.Index(text[at:], "${")
			if open < 0 {
				return
			}
			at += open + len("${")
			if brace < at { // else the last search found the same brace
				brace = at + strings.IndexByte(text[at:], '}')
				if brace < at {
					return
				}
			}
			if name := text[at:brace]; name != "" && accept(name) {
				if !yield(Placeholder{Name: name, Start: at - len("${"), End: brace + 1}) {
					return
				}
				at = brace
			}
		}
	}
}

// namespaces lists what may stand before the first dot of a variable.
var namespaces = []string{"ctx", "graph", "params", "stack", "inputs"}

// BuiltInKeys lists the keys of ctx that the runtime sets.
var BuiltInKeys = []string{"outcome", "last_response", "human_response", "tool_stdout", "tool_stderr", "tool_marker", "tool_route"}

// HasNamespace reports whether a variable starts with a namespace and a dot.
func HasNamespace(variable string) bool {
	namespace, _, dotted := strings.Cut(variable, ".")
	return dotted && slices.Contains(namespaces, namespace)
}

// NodeScoped splits a name of the form node.ID.key, with or without "ctx." in
// front. For any name that starts so, ok is true, though id or key may be empty.
func NodeScoped(name string) (id, key string, ok bool) {
	rest, ok := strings.CutPrefix(strings.TrimPrefix(name, "ctx."), "node.")
	if !ok {
		return "", "", false
	}
	id, key, _ = strings.Cut(rest, ".")
	return id, key, true
}
