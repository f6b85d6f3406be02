package script

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"mvdan.cc/sh/v3/syntax"

	"dipgen/internal/shell"
)

func parse(t *testing.T, command string) *shell.Script {
	script, err := shell.Parse(command, syntax.LangBash)
	if err != nil {
		t.Fatal(err)
	}
	return script
}

func isMarker(text string) bool { return text == "ok" || text == "bad" }

func TestOutputsOnSuccess(t *testing.T) {
	for command, want := range map[string]string{
		"if test -f x; then printf ok; else echo bad; fi": `["bad" "ok"]`,
		"if test -f x; then printf ok; fi":                `["" "ok"]`,
		"test -f x || { printf bad; exit 1; }; printf ok": `["ok"]`,
		"./build >log 2>&1 && echo ok || echo bad":        `["bad" "ok"]`,
		"case $1 in a) echo ok;; *) echo bad;; esac":      `["bad" "ok"]`,
		"say() { echo ok; }; echo hi >&2; say":            `["ok"]`,
		"x=$(./probe); printf '%s\\n' ok":                 `["ok"]`,
		"set -e; f() { printf no; return 1; }; f; echo x": `[]`,
		"echo checking; printf ok":                        `["checking\nok"]`,
		"./build; printf ok":                              "unknown",
		`printf "$x"`:                                     "unknown",
		"printf ${params.word}":                           "unknown",
		"exec >log; printf ok":                            "unknown",
		"for f in *; do printf x; done":                   "unknown",
	} {
		got := "unknown"
		if output := Analyze(parse(t, command), isMarker); output.Known {
			got = fmt.Sprintf("%q", slices.Sorted(slices.Values(output.Success)))
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", command, got, want)
		}
	}
}

func TestBuriedMarkers(t *testing.T) {
	for command, want := range map[string]string{
		"go test ./... && printf ok":                           "certain",
		"./check 2>&1 | tee log; printf ok":                    "certain",
		"printf ok; echo done":                                 "certain",
		"go test ./... 2>&1 >log && printf ok":                 "possible",
		"./check; printf ok":                                   "possible",
		"go test ./... >log 2>&1 && printf ok":                 "",
		"mkdir -p out; cd out; grep -q x f && printf ok":       "",
		"if grep x f; then exit 1; else printf ok; fi":         "",
		"test -f x || { echo missing; exit 1; }; printf ok":    "",
		"cat >f <<END\ntext\nEND\nprintf ok; printf '\\n'; :;": "",
	} {
		got := ""
		for _, burial := range Analyze(parse(t, command), isMarker).Buried {
			got = map[bool]string{true: "certain", false: "possible"}[burial.Certain || got == "certain"]
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", command, got, want)
		}
	}
}

func TestAlwaysFails(t *testing.T) {
	for command, want := range map[string]bool{"cat log; exit 1": true, "false": true, "test -f x || exit 1": false, "exit $code": false} {
		if got := Analyze(parse(t, command), isMarker).AlwaysFails; got != want {
			t.Errorf("%s: got %v", command, got)
		}
	}
}

func TestDeepLoopsEnd(t *testing.T) {
	command := strings.Repeat("while ./a; do printf x; ", 40) + strings.Repeat("done; ", 40)
	if Analyze(parse(t, command), isMarker).Known {
		t.Error("the output is known")
	}
}

func TestExtensions(t *testing.T) {
	for command, want := range map[string]string{
		"a=(x y); [[ -f x ]]":                           "arrays, [[ ]]",
		"set -euo pipefail; source env":                 "pipefail, source",
		"diff <(a) b &>log; echo ${x/a/b} {1..3}":       "process substitution, &>, brace expansion, ${name/old/new}",
		"f() { local x=${1:-a}; [ $((x+1)) = 2 ]; }":    "",
		"find . -exec rm {} +; echo '[[' ${ctx.a}":      "",
		"bash -c '[[ -f x ]]'":                          "",
		`[ "$BASH" ] || exec bash "$0"; [[ -f x ]]; : `: "",
	} {
		var got []string
		for _, extension := range Extensions(parse(t, command).File) {
			got = append(got, extension.What)
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s: got %q, want %q", command, got, want)
		}
	}
}
