package cli

import (
	"strings"
	"testing"

	"dipgen/cmd/dipgen/internal/cli/templates"
)

func TestExplain(t *testing.T) {
	expectations{
		"explain dip111":               {0, "═══ DIP111 " + strings.Repeat("═", 41) + "\n  a tool has no timeout\n\n  Trigger: ", ""},
		"explain w-rag-unreachable":    {0, "\n\n  Example:\n    graph ", ""},
		"--format json explain GEN001": {0, "{\n  \"code\": \"GEN001\",\n  \"summary\": ", ""},
		"explain --list":               {0, "DIP111  warning  a tool has no timeout\n", ""},
		"explain DIP999":               {1, "", "unknown code: DIP999\n\nvalid codes: DIP000, DIP001"},
		"explain DPI111":               {2, "", "did you mean DIP111?"},
		"explain":                      {2, "", "usage: "},
		"explain DIP101 DIP102":        {2, "", "usage: "},
		"spec":                         {0, "\n# Diagnostic codes\n", ""},
	}.hold(t)
}

func TestTemplatesAreValidAndCanonical(t *testing.T) {
	inProject(t, "")
	for _, name := range templates.Names {
		expectations{"new " + name + " --name é#\" --write w.dip --force": {0, "", ""}}.hold(t)
		expectations{"fmt --check w.dip": {0, "", ""}, "lint --ignore DIP135 w.dip": {0, "", ""}}.hold(t)
	}
	expectations{"new review-loop": {0, "workflow review-loop\n", ""}, "new ../minimal": {1, "", "error: unknown template"}}.hold(t)
}

func TestInputs(t *testing.T) {
	inProject(t, "-- none.dip --\n"+clean+"-- w.dip --\n"+clean+`  inputs
    n: number
      required: true
      default: 0
      min: NaN
    b: bool
      default: false
    e: enum
      default: ""
      options: a, b
`)
	expectations{
		"inputs w.dip":                  {0, "n: number (required)\n    default: 0\n    min: NaN\nb: bool (optional)\n    default: false\ne: enum (optional)\n    default: \n    options: [a b]\n", ""},
		"inputs none.dip":               {0, "no declared inputs\n", ""},
		"inputs --format json none.dip": {0, "[]\n", ""},
		"inputs":                        {1, "", "usage: "},
	}.hold(t)
	const want = `[{"name":"n","type":"number","required":true,"default":0,"min":"NaN"},{"name":"b","type":"bool","required":false,"default":false},` +
		`{"name":"e","type":"enum","required":false,"default":"","options":["a","b"]}]`
	if got := strings.Join(strings.Fields(invoke("inputs --format json w.dip").stdout), ""); got != want {
		t.Errorf("got %s", got)
	}
}

func TestCompletion(t *testing.T) {
	for typed, want := range map[string]string{
		"lin":                         "lint\n",
		"help expl":                   "explain\n",
		"lint --We":                   "--Werror\n",
		"check --format s":            "sarif\n",
		"check --format=g":            "--format=github\n",
		"check --format = g":          "github\n",
		"lint --ignore DIP101,DIP165": "DIP101,DIP165\n",
		"compile --to sv":             "svg\n",
		"compile --rankdir L":         "LR\n",
		"new rev":                     "review-loop\n",
		"codegraph callers":           "callers\n",
		"lint --fix rel":              "",
	} {
		if got := invoke("completion bash -- " + typed); got != (outcome{stdout: want}) {
			t.Errorf("%q completes to %+v, want %q", typed, got, want)
		}
	}
}
