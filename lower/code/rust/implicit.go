package rust

import (
	"strings"

	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/extract"
	"dipgen/lower/code/internal/syntax"
)

// The methods of the standard traits that Rust calls for a program. A method that
// two traits share is named for its trait, in a word that the resolver knows.

func (w *walker) implicit(x fact.ExprID, methods string, pos int32) {
	if x > w.boolean { // not a literal
		w.Implicit(x, methods, pos)
	}
}

func operatorMethods(operator string) string {
	switch operator {
	case "==", "!=":
		return "eq"
	case "<", ">", "<=", ">=":
		return "partial_cmp"
	}
	symbol, assigns := strings.CutSuffix(operator, "=")
	method := arithmeticMethod(symbol)
	if assigns && method != "" {
		return method + "_assign"
	}
	return method
}

func arithmeticMethod(operator string) string {
	switch operator {
	case "+":
		return "add"
	case "-":
		return "sub"
	case "*":
		return "mul"
	case "/":
		return "div"
	case "%":
		return "rem"
	case "&":
		return "bitand"
	case "|":
		return "bitor"
	case "^":
		return "bitxor"
	case "<<":
		return "shl"
	case ">>":
		return "shr"
	}
	return ""
}

func prefixMethod(prefix int16) string {
	switch prefix {
	case tMinus:
		return "neg"
	case tNot:
		return "not"
	}
	return ""
}

// conversion adds the call that a method of the standard library hands on to.
func (w *walker) conversion(callee fact.ExprID) {
	method := w.Exprs[callee]
	if generic := w.Exprs[method.X]; method.Op == fact.OpIndex && generic.Name == "parse" {
		w.implicit(w.Apply(fact.OpInstance, "", w.List(method.Args)[0]), "from_str", generic.Pos)
	}
	if method.Op != fact.OpMember {
		return
	}
	switch method.Name {
	case "into":
		w.implicit(method.X, "from", method.Pos)
	case "try_into":
		w.implicit(method.X, "try_from", method.Pos)
	case "to_string":
		w.implicit(method.X, "fmt", method.Pos)
	}
}

// formatted adds the calls of fmt that a macro such as println! makes, given the values of its arguments.
func (w *walker) formatted(arguments syntax.Node, values []fact.ExprID) {
	index := 0
	for part := range arguments.Children() {
		index++
		if literal := part.Sole(tString); literal != nil {
			w.placeholders(w.Text(literal), literal.Start, values[min(index, len(values)):])
			return
		}
	}
}

// placeholders reads each `{}`, `{name}` or `{:?}` of a format string at an offset.
func (w *walker) placeholders(format string, start int32, values []fact.ExprID) {
	for at := 0; ; {
		open := strings.IndexByte(format[at:], '{')
		if open < 0 {
			return
		}
		at += open + 1
		if strings.HasPrefix(format[at:], "{") {
			at++
			continue
		}
		placeholder, _, isClosed := strings.Cut(format[at:], "}")
		if !isClosed {
			return
		}
		name, specifier, _ := strings.Cut(placeholder, ":")
		var value fact.ExprID
		switch pos := start + int32(at); {
		case extract.IsIdentifier(name):
			value = w.Add(fact.Expr{Op: fact.OpName, Relation: fact.RelationReferences, Name: name, Pos: pos})
		case name == "" && len(values) > 0:
			value, values = values[0], values[1:]
		}
		if strings.Contains(specifier, "?") {
			w.implicit(value, fact.DebugFormat+"|fmt", start+int32(at))
		} else {
			w.implicit(value, "fmt", start+int32(at))
		}
		at += len(placeholder)
	}
}
