package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"dipgen/cmd/dipgen/internal/report"
	"dipgen/internal/files/textfile"
)

const (
	header   = "workflow W\n  start: A\n  exit: A\n"
	clean    = header + "  agent A\n    prompt: a\n"
	untimed  = header + "  tool A\n    command: make\n"
	houseLLM = clean + "    provider: house\n    model: tiny\n"
)

func TestCheckAndLintKeepDippinsForms(t *testing.T) {
	inProject(t, "-- ok.dip --\n"+clean+"-- warn.dip --\n"+untimed+"-- error.dip --\n"+header+"  agent A\n    prompt: ${inputs.x}\n"+
		"-- broken.dip --\nworkflow\n-- house.dip --\n"+houseLLM)
	const passed = `"valid":true,"errors":0,"warnings":0,"diagnostics":[],"suggested_actions":[]}` + "\n"
	expectations{
		"check ok.dip":                      {0, "{" + passed, ""},
		"check warn.dip":                    {0, `"warnings":1,"diagnostics":[{"code":"DIP111","severity":"warning","message":"tool \"A\" has no timeout","line":4,"fix":"tracker then stops it`, ""},
		"check error.dip":                   {1, `{"valid":false,"errors":1,`, ""},
		"check broken.dip":                  {1, `"errors":1,"warnings":0,"diagnostics":[{"code":"DIP000"`, ""},
		"check absent.dip ok.dip":           {1, "}\n" + `{"file":"ok.dip",` + passed, ""},
		"check --format text ok.dip":        {0, "check passed\n", ""},
		"check --format text warn.dip":      {0, "warning[DIP111]: tool \"A\" has no timeout\n  --> warn.dip:4:3\n  = help: ", ""},
		"check --format text broken.dip":    {1, "", "error: "},
		"check --format human ok.dip":       {0, "check passed\n", "unknown format: human"},
		"check --Werror warn.dip":           {1, `{"valid":false,"errors":1,"warnings":0,`, ""},
		"lint ok.dip":                       {0, "", ""},
		"--format json lint ok.dip":         {0, "", ""},
		"lint warn.dip":                     {0, "", "warning[DIP111]"},
		"lint error.dip":                    {1, "", "error[DIP156]"},
		"validate error.dip":                {0, "validation passed", ""},
		"compile --to dip error.dip":        {1, "", "error[DIP156]"},
		"compile --to dip -Werror warn.dip": {1, "", "error[DIP111]"},

		"--format json lint warn.dip error.dip":                   {1, "", "  },\n  {\n    \"code\": \"DIP156\""},
		"lint --Werror --ignore dip111,DIP156 warn.dip error.dip": {0, "", ""},
		"compile --to dip --ignore DIP156 error.dip":              {0, "workflow W", ""},
		"lint --ignore DIP1111 ok.dip":                            {2, "", "did you mean DIP111?"},
		"lint --ignore DIP004 ok.dip":                             {2, "", "cannot be ignored"},
		"lint house.dip":                                          {0, "", "DIP108"},
		"lint --extra-models bad;house:big,tiny house.dip":        {0, "", ""},
		"validate --format github ok.dip":                         {0, "", ""},
		"lint --format github warn.dip":                           {0, "::warning file=warn.dip,line=4,endLine=4,col=3,endColumn=9,title=DIP111::tool", ""},
		"validate --format sarif ok.dip warn.dip":                 {0, `"results": []`, ""},
		"check --format sarif warn.dip absent.dip":                {1, "},\n        {\n          \"ruleId\": \"DIP000\"", ""},
	}.hold(t)
}

// findings returns "CODE@LINE" for all that `check` reports of a file.
func findings(t *testing.T, file string) (found []string) {
	t.Helper()
	var verdict report.Verdict
	if err := json.Unmarshal([]byte(invoke("check "+file).stdout), &verdict); err != nil {
		t.Fatal(err)
	}
	for _, d := range verdict.Diagnostics {
		found = append(found, fmt.Sprintf("%s@%d", d.Code, d.Line))
	}
	return found
}

const ignoring = `
-- a.dip --
# dipgen:ignore DIP144 failures may end the run
workflow W
  start: A
  exit: F
  # dipgen:ignore DIP111, dip124
  # because
  tool A
    command: echo ${ctx.a}
  tool B  # dipgen:ignore DIP111: trailing
    command: true

  tool C
    command: true
    # dipgen:ignore DIP111,DIP124 where fmt puts it

  tool D
    command:
      # dipgen:ignore DIP111 is text here
      true
  agent E
    prompt: e
  agent F
    # dipgen:ignore DIP004,DIP999,VER001X
    # dipgen:ignore
    prompt: f
  edges
    # dipgen:ignore DIP151
    A -> B  weight: 1
    B -> C  weight: 1  # dipgen:ignore DIP151
    # dipgen:ignore DIP151

    C -> D  weight: 1
    D -> E
    E -> F
-- a.dot --
digraph W { dip_version=1
  start [shape=Mdiamond]
  exit [shape=Msquare]
  /* dipgen:ignore DIP111
     it is quick */
  a [shape=parallelogram,
     tool_command="true"]
  b [shape=parallelogram, tool_command="true"]
  start -> a -> b
  b -> exit [weight=2] // dipgen:ignore DIP151
}
-- a.rag --
graph g {
  start a
  node a {}
  // dipgen:ignore W-rag-unreachable
  node b {}
  node c {}
}
`

func TestIgnoreComments(t *testing.T) {
	inProject(t, ignoring)
	for file, want := range map[string][]string{
		"a.dip": {"GEN162@8", "DIP111@16", "DIP151@32", "GEN080@5", "GEN080@14", "GEN081@23", "GEN081@23", "GEN081@23", "GEN081@24", "GEN080@30"},
		"a.dot": {"DIP111@8"},
		"a.rag": {"W-rag-unreachable@6"},
	} {
		if got := findings(t, file); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", file, got, want)
		}
	}
	before := len(findings(t, "a.dip"))
	invoke("fmt --write a.dip")
	if len(findings(t, "a.dip")) > before {
		t.Errorf("formatting has moved a comment off its target:\n%s", textOf(t, "a.dip"))
	}
}

func TestTheNearestConfigurationApplies(t *testing.T) {
	inProject(t, `
-- dipgen.toml --
exclude = ["drafts"]
registry = "host/registry.json"
severity = { DIP111 = "error" }
models = [{ provider = "house", id = "tiny" }]
-- host/registry.json --
{"version": 1}
-- flows/deep/house.dip --
`+houseLLM+"-- flows/drafts/untimed.dip --\n"+untimed+"-- lax/dipgen.toml --\nignore = ['DIP111']\n-- lax/untimed.dip --\n"+untimed+
		"-- bad/fixable.dip --\n"+header+"  human A\n    mode: Choice\n"+
		"-- bad/dipgen.toml --\nignor = []\n-- bad/ok.dip --\n"+clean+"-- g.rag --\ngraph g {\n  start a\n  node a { model \"huge\" }\n}\n")
	expectations{
		"lint flows lax":                       {0, "", ""},
		"lint flows/drafts/untimed.dip":        {1, "", "error[DIP111]"},
		"lint bad":                             {1, "", "error[GEN082]: unknown key \"ignor\""},
		"cost bad/ok.dip":                      {1, "", "error[GEN082]"},
		"lint --fix bad/fixable.dip":           {1, "", "mode \"Choice\""},
		"lint g.rag":                           {1, "", "E-rag-unknown-model"},
		"compile flows -o o.dot --depfile o.d": {0, "", ""},
	}.hold(t)
	if rule := textOf(t, "o.d"); !strings.Contains(rule, "dipgen.toml") {
		t.Errorf("the depfile lacks the configuration:\n%s", rule)
	}
	t.Chdir("flows/deep")
	expectations{"lint house.dip": {0, "", ""}}.hold(t)
}

func TestAnErrorInAScriptFileNamesItsLine(t *testing.T) {
	inProject(t, "-- w.dip --\n"+header+"  tool A\n    command_file: a.sh\n-- a.sh --\ntrue\nfi\n")
	expectations{"lint w.dip": {0, "", "does not parse at a.sh:2: "}}.hold(t)
}

func TestChildrenAreReadOnlyInsideTheDirectory(t *testing.T) {
	parent := func(ref string) string { return header + "  subgraph A\n    ref: " + ref + "\n" }
	needy := clean + "  inputs\n    x: file\n      required: true\n"
	inProject(t, "-- needy.dip --\n"+needy+"-- in/sub/needy.dip --\n"+needy+"-- in/down.dip --\n"+parent("sub/../sub/needy.dip")+
		"-- in/up.dip --\n"+parent("../needy.dip")+"-- in/linked.dip --\n"+parent("link/needy.dip"))
	if err := os.Symlink("sub", "in/link"); err != nil {
		t.Skip(err)
	}
	expectations{"lint in/down.dip": {0, "", "DIP160"}, "lint in/up.dip in/linked.dip": {0, "", ""}}.hold(t)
}

const (
	fixable = `workflow W
  start: A
  exit: Z
  agent A   # a
    fidelity:   "Full"  # case
    prompt: a
  parallel P -> B
  human B
    mode: Yes-No
  fan_in J <- B
  human Z
    mode: freeform
  edges
    A -> P  when   outcome=success  label: go
    A -> Z  when verdict = x
    A -> Z  when ctx.verdict = x
    # above
    P -> B  # beside
    B -> J
    J -> H  weight: 3  # heavy
    H -> Z  label: 'it''s ok' # quoted
  human H
    mode: choice
`
	fixed = `workflow W
  start: A
  exit: Z
  agent A   # a
    fidelity:   full  # case
    prompt: a
  parallel P -> B
  human B
    mode: yes_no
  fan_in J <- B
  human Z
    mode: freeform
  edges
    A -> P  when   ctx.outcome=success  label: go
    A -> Z  when verdict = x
    A -> Z  when ctx.verdict = x
    # above
    # beside
    J -> H  # heavy
    H -> Z  label: 'it''s ok'  choice: "it's ok" # quoted
  human H
    mode: choice
`
)

// The second guard stays as it is: with its prefix it would repeat the third.
func TestFixKeepsTheRestOfTheFile(t *testing.T) {
	inProject(t, "")
	for name, save := range map[string]func(string) string{
		"plain":  func(text string) string { return text },
		"CRLF":   func(text string) string { return "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n") },
		"UTF-16": func(text string) string { return string(textfile.EncodeLike([]byte{0xFF, 0xFE}, text)) },
	} {
		saveFile(t, "w.dip", save(fixable))
		if diff := invoke("lint --diff w.dip"); !strings.Contains(diff.stdout, "+    mode: yes_no") || textOf(t, "w.dip") != save(fixable) {
			t.Errorf("%s: --diff gives %+v, or has written", name, diff)
		}
		for range 2 {
			if result := invoke("lint --fix w.dip"); result.status != 0 || textOf(t, "w.dip") != save(fixed) {
				t.Fatalf("%s: %+v\n%s", name, result, textOf(t, "w.dip"))
			}
		}
	}
}

func TestABrokenChildIsExplainedAndLeavesTheGrade(t *testing.T) {
	inProject(t, `-- parent.dip --
workflow Parent
  start: Call
  exit: Call
  subgraph Call
    ref: child.dip
-- child.dip --
workflow Child
  agnt Work
`)
	expectations{
		"lint parent.dip":                 {stderr: `warning[GEN084]: subgraph "Call" runs "child.dip", which has an error: "agnt"`},
		"lint parent.dip --format pretty": {stderr: "child.dip:2:3"},
		"doctor parent.dip":               {stdout: "Score: 100/100"},
	}.hold(t)
}

func TestAScriptSavedOnWindowsIsNamed(t *testing.T) {
	tool := func(script string) string {
		return header + "  tool A\n    timeout: 1m\n    command_file: " + script + "\n"
	}
	inProject(t, "-- crlf.dip --\n"+tool("crlf.sh")+"-- crlf.sh --\necho a\r\necho b\r\n"+
		"-- mark.dip --\n"+tool("mark.sh")+"-- mark.sh --\n\uFEFFecho a\n"+
		"-- lf.dip --\n"+tool("lf.sh")+"-- lf.sh --\necho a\necho 'b\r\n'\n")
	expectations{
		"lint crlf.dip": {0, "", "warning[GEN087]: crlf.sh has CRLF line ends"},
		"lint mark.dip": {0, "", "warning[GEN087]: mark.sh starts with a byte-order mark"},
		"lint lf.dip":   {0, "", ""},
	}.hold(t)
}
