package cli

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"dipgen/backends/dipx"
	"dipgen/driver"
	"dipgen/driver/bundle"
	"dipgen/passes/load"
)

const packable = `
-- main.dip --
# kept
workflow Main
  start: Ask
  exit: Call
  inputs
    depth: number
      default: 2
  defaults
    prompt_prefix: First.
  agent Ask
    prompt_file: prompts/ask.md
  subgraph Call
    ref: parts/child.dip
  edges
    Ask -> Call
-- prompts/ask.md --
Ask.
-- parts/child.dip --
workflow Child
  start: Run
  exit: Run
  tool Run
    command_file: run.sh
-- parts/run.sh --
echo ran
-- extra/notes.txt --
notes
`

func calling(refs ...string) string {
	text := "workflow W\n  start: S0\n  exit: S0\n"
	for i, ref := range refs {
		text += fmt.Sprintf("  subgraph S%d\n    ref: %s\n", i, ref)
	}
	return text
}

func TestPackInlinesOrKeepsAssets(t *testing.T) {
	inProject(t, packable)
	for _, line := range []string{"pack main.dip", "pack main.dip --no-inline --include extra --include parts/run.sh -o assets.dipx", "unpack main.dipx", "unpack assets.dipx"} {
		expectations{line: {}}.hold(t)
	}
	if text := textOf(t, "main/workflows/main.dip"); !strings.Contains(text, "prompt:\n      First.\n\n      Ask.\n") || strings.Contains(text, "prompt_") || !strings.Contains(text, "# kept") {
		t.Errorf("not inlined once:\n%s", text)
	}
	for _, name := range []string{"main.dip", "parts/child.dip", "parts/run.sh", "prompts/ask.md", "extra/notes.txt"} {
		if textOf(t, "assets/workflows/"+name) != textOf(t, name) {
			t.Errorf("%s changed", name)
		}
	}
	expectations{
		"inspect main.dipx":                 {stdout: "status: VALID (2 files, "},
		"inspect assets.dipx":               {stdout: "format: 2\nentry:  workflows/main.dip\n"},
		"inspect --no-verify main.dipx":     {stdout: "status: UNVERIFIED (2 files, 0 bytes, format_version 1)"},
		"inspect --format json assets.dipx": {stdout: `"default": 2`},
		"export-dip main.dipx":              {stdout: "tool Call_Run\n    command:\n      echo ran"},
		"compile --to dip assets.dipx":      {stdout: "First.\n\n      Ask.", stderr: "assets.dipx/workflows/main.dip:"},
		"diff main.dip assets.dipx":         {stdout: "no changes"},
		"roundtrip main.dip":                {stdout: "main.dip: dipx: ok"},
		"fmt --write assets.dipx":           {status: 1, stderr: "unpack it first"},
		"unpack main.dipx":                  {status: 2, stderr: "unsafe path: main: destination exists; use --force"},
		"unpack main.dipx --force -o .":     {status: 2, stderr: "would delete the current directory"},
	}.hold(t)

	invoke("compile main.dip -o compiled.dipx --depfile deps")
	if textOf(t, "compiled.dipx") != textOf(t, "main.dipx") || !strings.Contains(textOf(t, "deps"), "parts/run.sh") {
		t.Error("compile and pack differ, or a child's script is no dependency")
	}
}

func TestABundleNeverDropsAToolLimit(t *testing.T) {
	inProject(t, "-- limited.dot --\ndigraph { s [shape=Mdiamond]; e [shape=Msquare]; a [prompt=go, allowed_tools=read]; s -> a -> e }\n")
	saveFile(t, "parent.dip", calling("limited.dot"))
	expectations{
		"compile limited.dot -o out.dipx": {status: 1, stderr: "allowed_tools"},
		"compile parent.dip -o out.dipx":  {status: 1, stderr: "does not end in .dip"},
	}.hold(t)
}

func TestPackRefusals(t *testing.T) {
	inProject(t, packable)
	for name, text := range map[string]string{
		"cycle.dip": calling("cycle.dip"), "absent.dip": calling("nowhere.dip"), "parts/escape.dip": calling("../main.dip"),
		"broken.dip": calling("junk.dip"), "junk.dip": "junk", "linked.dip": calling("link/child.dip"), "device.dip": calling("aux.dip"),
	} {
		saveFile(t, name, text)
	}
	if os.Mkdir("empty", 0o755) != nil || os.Symlink("parts", "link") != nil {
		t.Skip("no symlinks here")
	}
	expectations{
		"pack":                                         {status: 1, stderr: "usage:"},
		"pack main.dot":                                {status: 1, stderr: "must end in .dip"},
		"pack junk.dip":                                {status: 1, stderr: "junk.dip:1:1"},
		"pack main.dip --include extra":                {status: 1, stderr: "--no-inline"},
		"pack main.dip -o main.dip":                    {status: 3, stderr: "is an input"},
		"pack main.dip --dry-run":                      {},
		"pack cycle.dip":                               {status: 2, stderr: "subgraph ref cycle detected: workflows/cycle.dip -> workflows/cycle.dip"},
		"pack absent.dip":                              {status: 1, stderr: "absent.dip:5:10"},
		"pack absent.dip --no-inline":                  {status: 3, stderr: "nowhere.dip"},
		"pack parts/escape.dip":                        {status: 1, stderr: "escapes bundle root"},
		"pack parts/escape.dip --no-inline":            {status: 2, stderr: "escapes bundle root"},
		"roundtrip parts/escape.dip":                   {stdout: "dip: ok\nparts/escape.dip: dipx: skipped\n  cannot pack the ref"},
		"pack broken.dip":                              {status: 1, stderr: "subgraph workflow failed to parse: junk.dip"},
		"pack linked.dip":                              {status: 2, stderr: "symlinks are not packed"},
		"pack device.dip":                              {status: 2, stderr: "names a Windows device"},
		"pack main.dip --no-inline --include parts":    {status: 2, stderr: "cannot end in .dip"},
		"pack main.dip --no-inline --include link":     {status: 2, stderr: "symlinks"},
		"pack main.dip --no-inline --include empty":    {status: 2, stderr: "holds no file"},
		"pack main.dip --no-inline --include ../above": {status: 2, stderr: "unsafe path"},
		"pack main.dip --no-inline --include=":         {status: 2, stderr: "unsafe path"},
		"pack main.dip --no-inline --include nowhere":  {status: 3, stderr: "nowhere"},
		"inspect nowhere.dipx":                         {status: 3, stderr: "manifest.json missing: nowhere.dipx"},
		"inspect main.dip":                             {status: 2, stderr: "zip is truncated"},
	}.hold(t)
	if entries, _ := os.ReadDir("."); strings.Contains(fmt.Sprint(entries), ".dipx") {
		t.Errorf("a refused or dry pack wrote a bundle: %v", entries)
	}
}

func TestPackStopsAtTheLimitOfFiles(t *testing.T) {
	files := fstest.MapFS{"main.dip": {Data: []byte(clean)}, "many/z.dip": {}}
	for i := range 10_000 {
		files[fmt.Sprint("many/", i)] = &fstest.MapFile{}
	}
	_, _, err := driver.Pack(driver.Open(load.FS{FS: files}, "main.dip", ""), bundle.Options{NoInline: true, Include: []string{"many"}}, false)
	if err == nil || !strings.Contains(err.Error(), "more than 10000 files") {
		t.Errorf("z.dip, which comes last and is no asset, should not be reached: %v", err)
	}
}

func TestABundlesWorkflowsMustFitTogether(t *testing.T) {
	t.Chdir(t.TempDir())
	chain := func(depth int) []string {
		var files []string
		for i := range depth {
			files = append(files, calling(fmt.Sprint(i+1, ".dip")))
		}
		return append(files, "workflow W\n  goal: last\n")
	}
	for _, c := range []struct {
		files  []string
		status int
		want   string
	}{
		{chain(64), 0, ""},
		{chain(65), 2, "refs nest deeper than 64"},
		{[]string{"junk"}, 1, "entry workflow failed to parse: workflows/0.dip"},
		{append(chain(0), "junk"), 1, "subgraph workflow failed to parse: workflows/1.dip"},
		{append(chain(0), calling("2.dip"), calling("1.dip")), 2, "cycle detected: workflows/1.dip -> workflows/2.dip -> workflows/1.dip"},
		{[]string{calling("absent.dip")}, 2, "subgraph ref escapes bundle root"},
		{[]string{calling("../../out.dip")}, 2, "unsafe path"},
		{[]string{"workflow W\n  edges\n    A -> B  when a > b\n"}, 1, "subgraph workflow failed to parse"},
	} {
		files := map[string][]byte{}
		for i, text := range c.files {
			files[fmt.Sprint(dipx.Root, i, ".dip")] = []byte(text)
		}
		data, _ := dipx.Write(dipx.Inline, dipx.Root+"0.dip", files)
		saveFile(t, "b.dipx", string(data))
		expectations{"unpack --force b.dipx": {status: c.status, stderr: c.want}}.hold(t)
		if c.status != 0 {
			expectations{"validate b.dipx": {status: 1, stderr: c.want}}.hold(t)
		}
	}
}

// These files are never regenerated: every later release must open them.
func TestReleasedBundlesOpen(t *testing.T) {
	expectations{
		"export-dip testdata/format1.dipx": {stdout: "agent Taste_Sip"},
		"export-dip testdata/format2.dipx": {stdout: "agent Taste_Sip"},
		"inspect testdata/format1.dipx":    {stdout: "format: 1\n"},
		"inspect testdata/format2.dipx":    {stdout: "workflows/parts/boil.sh"},
	}.hold(t)
}
