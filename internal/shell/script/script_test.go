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

// shown writes each gap of some texts as a star.
func shown(texts []Text) string {
	var filled []string
	for _, text := range texts {
		filled = append(filled, text.TrimRight().Fill("*"))
	}
	return fmt.Sprintf("%q", slices.Compact(slices.Sorted(slices.Values(filled))))
}

func TestOutputsOnSuccess(t *testing.T) {
	for _, c := range []struct{ command, want string }{
		{"if test -f x; then printf ok; else echo bad; fi", `["bad" "ok"]`},
		{"if test -f x; then printf ok; fi", `["" "ok"]`},
		{"test -f x || { printf bad; exit 1; }; printf ok", `["ok"]`},
		{"./build >log 2>&1 && echo ok || echo bad", `["bad" "ok"]`},
		{"case $1 in a) echo ok;; *) echo bad;; esac", `["bad" "ok"]`},
		{"say() { echo ok; }; echo hi >&2; say", `["ok"]`},
		{"x=$(./probe); printf '%s\\n' ok", `["ok"]`},
		{"set -e; f() { printf no; return 1; }; f; echo x", `[]`},
		{"echo checking; printf ok", `["checking\nok"]`},
		{"./build; printf ok", `["*ok"]`},
		{"git add -A; git tag -a v1 -m x; git push; go build; go mod tidy; curl -so f x", `[""]`},
		{"git tag --points-at HEAD", `["*"]`},
		{"git push -u origin main", `["*"]`},
		{"git commit -qm x || true", `["*"]`},
		{"go run ./cmd build", `["*"]`},
		{"go mod graph", `["*"]`},
		{"curl -so /dev/null -w '%{http_code}' x", `["*"]`},
		{"curl -so - x", `["*"]`},
		{"./test; bin/sync", `["*"]`},
		{"/usr/bin/test -f x", `[""]`},
		{"cd -", `["*"]`},
		{"printf ok >/dev/fd/1", `["ok"]`},
		{`printf "$x"`, `["*"]`},
		{"printf ${params.word}", `["*"]`},
		{"exec >log; printf ok", `["*"]`},
		{"./serve & printf ok", `["*"]`},
		{"for f in *; do printf x; done", `["" "*" "x"]`},
		{`printf 'size-%s' "$(wc -c <a)"`, `["size-*"]`},
		{`printf '%s=%03d%%,' a 1 b 2`, `["a=*%,b=*%,"]`},
		{`x=$(cat f); case "$x" in ok|bad) printf %s "$x";; v*) echo "$x";; *) echo other;; esac`, `["bad" "ok" "other" "v*"]`},
		{`x=$(cat f); case "$x" in ok) echo fine;; *) echo "$x";; esac`, `["*" "fine"]`},
		{`r=ok; ./check >log || r=bad; echo "$r"`, `["bad" "ok"]`},
		{`r=ok; (r=bad); echo x | r=worse; echo "$r"`, `["ok"]`},
		{`r=ok; read r <f; echo "$r"`, `["*"]`},
		{`r=ok; for r in a b; do :; done; echo "$r"`, `["*"]`},
		{`r=ok; if [ "$r" != ok ]; then echo never; fi; echo "$r"`, `["ok"]`},
		{`r=$(cat f); [ "$r" = ok ] || exit 1; echo "$r"`, `["ok"]`},
	} {
		if got := shown(Analyze(parse(t, c.command), isMarker).Success); got != c.want {
			t.Errorf("%s: got %s, want %s", c.command, got, c.want)
		}
	}
}

func TestCrashes(t *testing.T) {
	for _, c := range []struct{ command, want string }{
		{"set -e; cd app; printf ok", `[""]`},
		{"set -e; mkdir -p out; n=$(cat n || echo 0); printf ok", `[]`},
		{"if ./check >log; then printf ok; else printf bad; fi", `[]`},
		{"./check >log || { printf bad; exit 1; }", `["bad"]`},
	} {
		var texts []Text
		for _, crash := range Analyze(parse(t, c.command), isMarker).Crashes {
			texts = append(texts, crash.Text)
		}
		if got := shown(texts); got != c.want {
			t.Errorf("%s: got %s, want %s", c.command, got, c.want)
		}
	}
}

func TestFiles(t *testing.T) {
	const command = `dir=work; grep -q x "$dir/in.txt" >./out.txt 2>/dev/null; cp a "logs/$1.log"; [ -s b ] && sort <c | tee -a d`
	var got []string
	for _, use := range Files(parse(t, command)) {
		got = append(got, fmt.Sprint(use.Path.Fill("*"), " ", use.Written))
	}
	slices.Sort(got)
	want := []string{"a false", "b false", "c false", "d true", "logs/*.log true", "out.txt true", "work/in.txt false"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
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
		if got := len(Analyze(parse(t, command), isMarker).Success) == 0; got != want {
			t.Errorf("%s: got %v", command, got)
		}
	}
}

func TestDeepLoopsEnd(t *testing.T) {
	command := strings.Repeat("while ./a; do printf x; ", 40) + strings.Repeat("done; ", 40)
	if got := shown(Analyze(parse(t, command), isMarker).Success); !strings.Contains(got, `"*"`) {
		t.Errorf("got %s", got)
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
