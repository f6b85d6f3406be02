package condition

import (
	"reflect"
	"strings"
	"testing"

	gen "dipgen/gen/condition"
	"dipgen/ir"
	"dipgen/lower/internal/harness/harnesstest"
)

func TestLexerTableMatchesRuntime(t *testing.T) {
	harnesstest.SameTokens(t, table, gen.NewConditionLexer, "not", "in", "or", "x", " ", "=", "!", "<", `"`, "'", `\`, "é")
}

func TestParse(t *testing.T) {
	is := func(variable, op, value string) ir.Comparison {
		return ir.Comparison{Variable: variable, Op: op, Value: value}
	}
	for raw, want := range map[string]ir.Predicate{
		`a=1 or not b == 2 and c in "x, y"`: ir.Or{is("a", "=", "1"), ir.And{ir.Not{Operand: is("b", "==", "2")}, is("c", "in", "x, y")}},
		`a not contains not`:                ir.Not{Operand: is("a", "contains", "not")},
		`and = and and or != 'a\b'`:         ir.And{is("and", "=", "and"), is("or", "!=", `a\b`)},
		`a startswith "\"q\\"`:              is("a", "startswith", `"q\`),
		` `:                                 nil,
	} {
		if got := Parse(raw); got.Problem != "" || !reflect.DeepEqual(got.Predicate, want) {
			t.Errorf("%s gives %+v", raw, got)
		}
	}
}

func TestProblems(t *testing.T) {
	for raw, want := range map[string]string{
		"a":                                    `"a" is not followed by an operator`,
		"a resembles b":                        `"resembles" is not an operator`,
		"a = b and":                            `"and" is not followed by a comparison`,
		"not ( a = b )":                        "no parentheses",
		strings.Repeat("not ", 1001) + "a = b": "limit of 1000 levels",
	} {
		if got := Parse(raw); got.Predicate != nil || !strings.Contains(got.Problem, want) {
			t.Errorf("%.40s gives %q, want %q", raw, got.Problem, want)
		}
	}
	if got := Parse(strings.Repeat("not ", 1000) + "a = b"); got.Problem != "" {
		t.Error(got.Problem)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(`a = "b c" or not d not in 'e,f' and g != loop`)
	f.Fuzz(func(t *testing.T, raw string) {
		if first := Parse(raw).Predicate; first != nil {
			if second := Parse(first.String()); !reflect.DeepEqual(second.Predicate, first) {
				t.Fatalf("%q prints as %q, which gives %+v", raw, first, second)
			}
		}
	})
}
