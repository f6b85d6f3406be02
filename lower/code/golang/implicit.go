package golang

import (
	"sort"
	"strconv"
	"strings"

	"dipgen/internal/form/fact"
	"dipgen/lower/internal/harness"
)

// implicitMethods returns what a function of a library calls on its arguments, by the names of its package and itself.
func implicitMethods(pkg, function string) string {
	const printing = "Format|Error|String"
	switch pkg {
	case "fmt", "log":
		return printing
	case "slog":
		return "LogValue|Error|String"
	case "json":
		return codecMethods(function, "MarshalJSON|MarshalText", "UnmarshalJSON|UnmarshalText")
	case "yaml":
		return codecMethods(function, "MarshalYAML|MarshalText", "UnmarshalYAML|UnmarshalText")
	case "xml":
		return codecMethods(function, "MarshalXML|MarshalText", "UnmarshalXML|UnmarshalText")
	case "sort":
		if function == "Sort" || function == "Stable" || function == "Reverse" || function == "IsSorted" {
			return "Len Less Swap"
		}
	case "heap":
		return "Len Less Swap Push Pop"
	case "errors":
		return "Unwrap Is As"
	case "flag":
		return "Set String"
	case "http", "httptest":
		if strings.HasPrefix(function, "Handle") || strings.Contains(function, "Serve") {
			return "ServeHTTP"
		}
	case "io", "bufio":
		if function == "ReadAll" || function == "ReadFull" || function == "NewReader" || function == "NewScanner" {
			return "Read"
		}
	}
	switch function {
	case "Encode":
		return "MarshalJSON|MarshalText"
	case "Decode":
		return "UnmarshalJSON|UnmarshalText"
	}
	return ""
}

func codecMethods(function, encoding, decoding string) string {
	switch {
	case strings.HasPrefix(function, "Marshal"):
		return encoding
	case strings.HasPrefix(function, "Unmarshal"):
		return decoding
	}
	return ""
}

// implicitCalls adds those that a library makes on the arguments of a call.
func (l *lowering) implicitCalls(callee fact.ExprID, arguments []fact.ExprID) {
	function := l.Exprs[callee]
	if function.Op != fact.OpMember {
		return
	}
	var pkg string
	if receiver := &l.Exprs[function.X]; receiver.Op == fact.OpName && receiver.Relation != 0 {
		pkg = receiver.Name
	}
	if methods := implicitMethods(pkg, function.Name); methods != "" {
		for _, argument := range arguments {
			l.Implicit(argument, methods, function.Pos)
		}
	}
}

// embeds adds the files that the //go:embed lines between two tokens give to a variable.
func (l *lowering) embeds(first, name *harness.Token) {
	var after int32
	if first.Index > 0 {
		after = l.Code[first.Index-1].Start
	}
	from := sort.Search(len(l.Comments), func(i int) bool { return l.Comments[i].Start >= after })
	for _, comment := range l.Comments[from:] {
		if comment.Start > first.Start {
			break
		}
		patterns, isEmbed := strings.CutPrefix(comment.Text(l.Source), "//go:embed")
		for isEmbed && strings.TrimSpace(patterns) != "" {
			var pattern string
			pattern, patterns = cutPattern(strings.TrimSpace(patterns))
			l.Embed(strings.TrimPrefix(pattern, "all:"), name.Start)
		}
	}
}

// cutPattern takes the first of some patterns, which may be quoted.
func cutPattern(patterns string) (first, rest string) {
	if quoted, err := strconv.QuotedPrefix(patterns); err == nil {
		first, _ = strconv.Unquote(quoted)
		return first, patterns[len(quoted):]
	}
	first = strings.Fields(patterns)[0]
	return first, patterns[len(first):]
}
