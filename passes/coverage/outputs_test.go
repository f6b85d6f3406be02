package coverage

import (
	"strings"
	"testing"
)

func TestPrintedLiterals(t *testing.T) {
	for command, want := range map[string]string{
		`if x; then echo -n ok; else echo 'no go' "ok"; fi`:                                         "ok|no go",
		`printf '%s\n' a; printf 'b\n'; printf '%d' 1; printf c-%s d`:                               "a|b|c-%s",
		`echo a | tee log; x=$(echo b); echo c >f; echo d >&2; { echo e; } &>f; echo f 2>/dev/null`: "f",
		`echo "$x" a"b" ${params.k} "n=${ctx.n}"`:                                                   "",
		`echo ok; if`: "",
	} {
		if got := strings.Join(printedLiterals(command), "|"); got != want {
			t.Errorf("%s prints %q, want %q", command, got, want)
		}
	}
}
