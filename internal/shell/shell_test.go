package shell

import (
	"errors"
	"strings"
	"testing"

	"mvdan.cc/sh/v3/syntax"
)

func TestDeepScriptsAreRefused(t *testing.T) {
	for _, opener := range []string{"(", "$(", "{ ", "if ", "${x:-", "$((", "[[ ! "} {
		if _, err := Parse(strings.Repeat(opener, maxSize/len(opener)), syntax.LangBash); err == nil {
			t.Errorf("%q, repeated, parses", opener)
		}
	}
	if _, err := Parse(strings.Repeat("{ ", 50_000)+strings.Repeat(":; }", 50_000), syntax.LangBash); !errors.Is(err, ErrTooComplex) {
		t.Errorf("deep blocks give %v", err)
	}
}

func TestBashIsNamedUnderPOSIX(t *testing.T) {
	_, err := Parse("echo ${ctx.a}\nx=(1)", syntax.LangPOSIX)
	if complaint, ok := errors.AsType[*SyntaxError](err); !ok || complaint.Offset != 16 || !strings.HasPrefix(complaint.Message, "arrays") {
		t.Errorf("got %#v", err)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"f() { command -p x; }; ${a.b} <<E\n$(y)\nE", "if `a \\`b\\``", "x=${a:-${ctx.b}} z"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, command string) {
		first := GuessFirstProgram(command)
		if !strings.HasPrefix(command[first.Offset:], first.Name) {
			t.Errorf("%q is not at %d", first.Name, first.Offset)
		}
		if script, err := Parse(command, syntax.LangBash); err == nil {
			script.FirstProgram()
		}
	})
}
