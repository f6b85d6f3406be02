package rust

import (
	"strings"

	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/syntax"
)

func (w *walker) attribute(n syntax.Node, h *head) {
	h.signature = w.Code[min(int(n.Last().Index)+1, len(w.Code)-1)].Start
	var name string // the last word of its path
	for token := range n.FirstChild().Tokens() {
		if token.Type == tName {
			name = w.Text(token)
		}
	}
	switch name {
	case "test", "bench", "rstest", "test_case":
		h.test = true
	case "cfg":
		h.test = h.test || w.Source[n.Start():n.End()] == "#[cfg(test)]"
		h.when = w.Add(fact.Expr{Op: fact.OpOperator, Name: "all", Args: w.conditions(n.FirstChild().FirstChild(), h.when)})
	case "macro_export":
		h.public = true
	case "path":
		h.path = n.FirstChild().Token(tString)
	}
}

// conditions lists those of a #[cfg(…)], after another if there is one. A plain
// one is a builtin such as "unix" or "feature=std"; `all`, `any` and `not` are operators.
func (w *walker) conditions(tree syntax.Node, other fact.ExprID) fact.ListID {
	mark := w.Mark()
	if other != 0 {
		w.Push(other)
	}
	var word string
	for token, inner := range tree.Parts() {
		switch {
		case token == nil:
			w.Push(w.Add(fact.Expr{Op: fact.OpOperator, Name: word, Args: w.conditions(inner, 0)}))
			word = ""
		case token.Type == tName:
			word = w.Text(token)
		case token.Type == tString:
			word += "=" + strings.Trim(w.Text(token), `"`)
		case word != "" && token.Type != tAssign:
			w.Push(w.Builtin(word))
			word = ""
		}
	}
	return w.ListOf(w.Since(mark)...)
}
