package fabro

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"dipgen/ir"
	"dipgen/runtimes/internal/pipeline"
)

// fabro reads a guard unlike dipgen's grammar: a parenthesis is part of a word,
// and a value is one word. So it is read again here, by fabro's rules.

var guardToken = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`&&|\|\||[!<>]=|[=!<>&|]|"(?s:\\.|[^"\\])*"?|[^\s=!<>&|"]+`)
})

type guardReader struct {
	tokens  []string
	problem string
}

// readGuard returns a guard as fabro reads it, or says why fabro cannot.
func readGuard(text string) (guard ir.Predicate, problem string) {
	r := &guardReader{tokens: guardToken().FindAllString(text, -1)}
	either := ir.Or{r.conjunction()}
	for r.skip("||") {
		either = append(either, r.conjunction())
	}
	if len(r.tokens) > 0 {
		r.fail(strconv.Quote(r.tokens[0]) + " follows a whole comparison; a value with blanks needs quotes")
	}
	if len(either) == 1 {
		return either[0], r.problem
	}
	return either, r.problem
}

func (r *guardReader) fail(problem string) {
	if r.problem == "" {
		r.problem = problem
	}
	r.tokens = nil
}

func (r *guardReader) skip(token string) bool {
	found := len(r.tokens) > 0 && r.tokens[0] == token
	if found {
		r.tokens = r.tokens[1:]
	}
	return found
}

func (r *guardReader) conjunction() ir.Predicate {
	tests := []ir.Predicate{r.term()}
	for r.skip("&&") {
		tests = append(tests, r.term())
	}
	return pipeline.All(tests)
}

func (r *guardReader) term() ir.Predicate {
	negated := false
	for r.skip("!") {
		negated = !negated
	}
	if negated {
		return ir.Not{Operand: r.comparison()}
	}
	return r.comparison()
}

func (r *guardReader) comparison() ir.Predicate {
	key := r.word("a key")
	if len(r.tokens) == 0 || !slices.Contains([]string{"=", "!=", "<", "<=", ">", ">=", "contains", "matches"}, r.tokens[0]) {
		return pipeline.Truthy(key, "false", "0")
	}
	op, value := r.tokens[0], ""
	r.tokens = r.tokens[1:]
	if len(r.tokens) > 0 || op != "=" && op != "!=" {
		value = r.word("a value")
	}
	if len(value) >= 2 && value[0] == '"' && value[len(value)-1] == '"' {
		value = strings.ReplaceAll(strings.ReplaceAll(value[1:len(value)-1], `\"`, `"`), `\\`, `\`)
	}
	if op == "matches" {
		if _, err := regexp.Compile(value); err != nil {
			r.fail(err.Error())
		}
	}
	return pipeline.Compare(key, op, value)
}

func (r *guardReader) word(what string) string {
	switch {
	case len(r.tokens) == 0:
		r.fail("it ends where " + what + " should follow")
	case strings.ContainsAny(r.tokens[0][:1], "=!<>&|"):
		r.fail(strconv.Quote(r.tokens[0]) + " stands where " + what + " should")
	default:
		word := r.tokens[0]
		r.tokens = r.tokens[1:]
		return word
	}
	return ""
}
