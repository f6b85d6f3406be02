//go:build external

package script

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// scriptMaker writes a random script. Its choices hang on the variables a, b and c,
// which Analyze cannot know.
type scriptMaker struct{ *rand.Rand }

func (m scriptMaker) of(options ...string) string { return options[m.IntN(len(options))] }

func (m scriptMaker) word() string {
	return m.of("ok", "bad", `"$x"`, "$x", `"v-$y"`, `"$a"`, "$b", "'a b'", `""`, `"$(echo z)"`, `a\ b`)
}

func (m scriptMaker) test() string {
	return m.of(`[ "$a" = ok ]`, `[ -n "$b" ]`, `test "$x" != bad`, `[ "$x" = ok ]`, `! [ "$c" ]`, `expr "$c" >/dev/null`, `[ "$y" = "$a" ]`)
}

func (m scriptMaker) block(depth int) string {
	statements := make([]string, 1+m.IntN(3))
	for i := range statements {
		statements[i] = m.statement(depth)
	}
	return strings.Join(statements, "; ")
}

func (m scriptMaker) statement(depth int) string {
	kinds := 15
	if depth == 0 {
		kinds = 7
	}
	switch m.IntN(kinds) {
	case 0:
		return "echo " + m.word() + m.of("", "", " "+m.word(), " >&2", " >/dev/null")
	case 1:
		return "printf " + m.of("%s", `'%s\n'`, "'n-%s.'", "'%s=%s,'", `'%%%s'`) + " " + m.word() + m.of("", " "+m.word())
	case 2, 3:
		return m.of("x=", "y=") + m.word()
	case 4:
		return m.test()
	case 5:
		return m.of("set -e", "set +e", "true", "false", "exit 0", "exit 1", "exit")
	case 6:
		return m.of(`expr "$b"`, "echo ok | cat", "x=$(expr $c)", ": ${x:=ok}")
	case 7, 8:
		return fmt.Sprintf("if %s; then %s; else %s; fi", m.test(), m.block(depth-1), m.block(depth-1))
	case 9:
		return fmt.Sprintf(`case "$%s" in ok|v-*) %s;; b?d) %s;; %s esac`, m.of("x", "y", "a"), m.block(depth-1), m.block(depth-1), m.of("", "*) echo other;;"))
	case 10:
		return fmt.Sprintf("for i in $b $c; do %s; done", m.block(depth-1))
	case 11:
		return fmt.Sprintf("%s %s { %s; }", m.test(), m.of("&&", "||"), m.block(depth-1))
	case 12:
		return "( " + m.block(depth-1) + " )"
	case 13:
		return fmt.Sprintf("f%d() { %s; }; f%[1]d", depth, m.block(depth-1))
	}
	return fmt.Sprintf("{ %s; } %s", m.block(depth-1), m.of(">/dev/null", "| cat", ""))
}

func TestAnalyzeAllowsWhatTheShellDoesExternal(t *testing.T) {
	for seed := range uint64(600) {
		m := scriptMaker{rand.New(rand.NewPCG(seed, 2))}
		command := m.block(2) + "; " + m.block(2)
		output := Analyze(parse(t, command), isMarker)
		for range 3 {
			sh := exec.Command("sh", "-c", command)
			sh.Env = []string{"PATH=/usr/bin:/bin", "a=" + m.of("ok", "bad", ""), "b=" + m.of("", "p q", "bad"), "c=" + m.of("", "0", "1")}
			stdout, err := sh.Output()
			allowed := output.Success
			if err != nil {
				allowed = output.Failure
			}
			if !slices.ContainsFunc(allowed, func(text Text) bool { return text.Matches(string(stdout)) }) {
				t.Fatalf("seed %d: %s\nwith %v prints %q (%v), which is none of %q", seed, command, sh.Env[1:], stdout, err, allowed)
			}
		}
	}
}
