package cli

import (
	"bytes"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"dipgen/internal/files/textfile"
)

const oneAgent = "workflow One\n  start: A\n  exit: A\n\n  agent A\n    prompt:\n      Go.\n"

const compilable = `
-- flows/main.dip --
workflow Main
  start: Run
  exit: Call

  tool Run
    timeout: 5s
    command_file: "my $cript.sh"

  subgraph Call
    ref: parts/child.dip

  edges
    Run -> Call
-- flows/my $cript.sh --
echo ran
-- flows/parts/child.dip --
` + oneAgent + `-- flows/picture.dot --
digraph { a -> b }
-- warned.dip --
workflow W
  start: T
  exit: T
  tool T
    command: make
`

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}

func TestArguments(t *testing.T) {
	inProject(t, compilable)
	saveFile(t, "-odd.dip", oneAgent)
	expectations{
		"":                                      {status: 2, stderr: "usage: dipgen"},
		"--help":                                {stdout: "compile "},
		"help fmt":                              {stdout: "Examples:\n  dipgen fmt"},
		"compile -h":                            {stdout: "--out-dir"},
		"--version":                             {stdout: "dipgen dev (commit: "},
		"valdate x":                             {status: 2, stderr: "unknown command: valdate\ndid you mean \"validate\"?"},
		"--format xml validate x":               {status: 2, stderr: "unknown format: xml"},
		"validate":                              {status: 2, stderr: "usage: dipgen validate"},
		"validate --nope warned.dip":            {status: 2, stderr: "unknown flag --nope"},
		"validate -- -odd.dip":                  {stdout: "validation passed"},
		"validate warned.dip absent.dip":        {status: 1, stdout: "warned.dip: validation passed", stderr: "error: cannot read absent.dip"},
		"validate absent.dip -format=json":      {status: 1, stderr: `"code": "DIP000"`},
		"fmt flows/main.dip -check warned.dip":  {status: 1, stderr: "warned.dip: not canonically formatted"},
		"fmt -check=false -diff warned.dip":     {stdout: "-    command: make\n"},
		"compile -to json --o=- flows/main.dip": {stdout: `"Command": "echo ran\n"`},
		"export-dip flows":                      {status: 2, stderr: "takes one workflow, not 2"},
		"compile --list-passes":                 {stdout: "validate "},
		"compile flows/main.dip --time-passes":  {stdout: "digraph Main", stderr: "  validate "},
		"compile warned.dip":                    {stdout: "digraph", stderr: "4 |   tool T"},
		"compile warned.dip --Werror":           {status: 1, stderr: "error[DIP111]"},
	}.hold(t)
}

func TestEveryExampleInTheHelpParses(t *testing.T) {
	for _, c := range commands {
		if len(c.examples) == 0 {
			t.Errorf("%s has no example", c.name)
		}
		for _, example := range c.examples {
			example, _, _ = strings.Cut(example, " >")
			if strings.ContainsAny(example, `'"|`) {
				continue // it needs a shell
			}
			_, args := splitCommand(strings.Fields(example))
			parser, _ := c.parser(c.new())
			if _, err := parser.Parse(normalise(parser.Model.Node, args)); err != nil {
				t.Errorf("%s: %v", example, err)
			}
		}
	}
}

func TestStandardInputTakesItsNamesLanguageAndDirectory(t *testing.T) {
	inProject(t, compilable)
	var stdout, stderr bytes.Buffer
	Run(strings.Fields("export-dip - --stdin-name flows/x.DIP"), strings.NewReader(textOf(t, "flows/main.dip")), &stdout, &stderr)
	if !strings.Contains(stdout.String(), "agent Call_A") {
		t.Error(&stdout, &stderr)
	}
}

func TestOutDirMirrorsRebasesAndChecks(t *testing.T) {
	inProject(t, compilable)
	const line = "compile flows --to dip --to dot --out-dir flows/out"
	expectations{line + " --check": {status: 1, stdout: "+workflow Main", stderr: "is missing"}}.hold(t)
	expectations{line + " --depfile deps.d": {}}.hold(t)
	if text := textOf(t, "flows/out/main.dip"); !strings.Contains(text, "ref: ../parts/child.dip") || !strings.Contains(text, "command:\n      echo ran") {
		t.Errorf("not rebased and inlined:\n%s", text)
	}
	if want := `flows/out/main.dip flows/out/main.dot: flows/main.dip flows/my\ $$cript.sh flows/parts/child.dip` + "\n"; !strings.HasPrefix(textOf(t, "deps.d"), want) {
		t.Error(textOf(t, "deps.d"))
	}
	if !exists("flows/out/parts/child.dot") || exists("flows/out/picture.dip") {
		t.Error("the search missed a child, or took DOT that is no pipeline")
	}
	expectations{"compile flows/main.dip -o above.dip": {}}.hold(t)
	if !strings.Contains(textOf(t, "above.dip"), `command_file: "flows/my $cript.sh"`) {
		t.Error(textOf(t, "above.dip"))
	}

	long := time.Now().Add(-time.Hour).Truncate(time.Second)
	if os.Chtimes("flows/out/parts/child.dot", long, long) != nil || os.Chmod("flows/out/main.dot", 0o600) != nil {
		t.Fatal("cannot set up")
	}
	before, _ := os.Stat("flows/out/main.dot")
	expectations{line + " --check": {}}.hold(t)
	saveFile(t, "flows/my $cript.sh", "echo changed\n")
	expectations{line + " --check": {status: 1, stdout: "+      echo changed", stderr: "main.dot is stale"}}.hold(t)
	expectations{line: {}}.hold(t)
	untouched, _ := os.Stat("flows/out/parts/child.dot")
	if after, _ := os.Stat("flows/out/main.dot"); !untouched.ModTime().Equal(long) || after.Mode() != before.Mode() || exists("flows/out/out") {
		t.Error("an unchanged output was rewritten, a mode was lost, or outputs were compiled")
	}
}

func TestSearchSkipsWhatGitIgnores(t *testing.T) {
	inProject(t, "-- .gitignore --\nbuild/\n*.tmp.dip\n-- build/bad.dip --\njunk\n-- a.tmp.dip --\njunk\n-- none/x.txt --\n-- good.dip --\n"+oneAgent)
	if err := exec.Command("git", "init", "-q").Run(); err != nil {
		t.Fatal(err)
	}
	expectations{
		"validate .":     {stdout: "good.dip: validation passed"},
		"validate build": {status: 1, stderr: "bad.dip:1:1"},
		"validate none":  {status: 1, stderr: "holds no workflow"},
	}.hold(t)
}

func TestOutputsNeverReplaceInputs(t *testing.T) {
	inProject(t, compilable)
	saveFile(t, "warned.dot", "digraph W { A [shape=Mdiamond] }")
	expectations{
		"compile warned.dip -o ./warned.dip":                           {status: 2, stderr: "both an input and an output"},
		"compile warned.dip -o w.dot --depfile warned.dip":             {status: 2, stderr: "both an input and an output"},
		"compile flows/main.dip -o flows/parts/child.dip":              {status: 1, stderr: "child.dip is an input"},
		"compile warned.dip warned.dot --to json --out-dir out":        {status: 2, stderr: "would both write"},
		"compile warned.dip flows/main.dip":                            {status: 2, stderr: "need --out-dir"},
		"compile warned.dip -o picture.png":                            {status: 2, stderr: "no format has the suffix"},
		"compile warned.dip --to svgg":                                 {status: 2, stderr: `did you mean "svg"?`},
		"compile flows/parts/child.dip -o warned.dip/under-a-file.dot": {status: 1, stderr: "cannot write"},
	}.hold(t)
	if textOf(t, "flows/parts/child.dip") != oneAgent {
		t.Error("a child was overwritten")
	}
}

func TestBadInputTouchesNoOutput(t *testing.T) {
	inProject(t, "-- out.dot --\nold\n-- huge.dip --\n-- folder.dip/x --\n")
	if err := os.Truncate("huge.dip", textfile.MaxSize+1); err != nil {
		t.Fatal(err)
	}
	cases := map[string]string{"huge.dip": "limit of 64 MiB", "absent.dip": "cannot read absent.dip", "folder.dip": "holds no workflow"}
	for name, c := range map[string]struct{ text, want string }{
		"empty.dip":  {"", "has no workflow"},
		"binary.dip": {"\x7fELF\x00\x1b[2J", "NUL byte"},
		"latin.dip":  {"workflow Caf\xe9\n", "not valid UTF-8"},
		"mac.dip":    {strings.ReplaceAll(oneAgent, "\n", "\r"), "lone carriage return"},
		"cut.dip":    {oneAgent[:strings.Index(oneAgent, "prompt")+3], `expected ":"`},
		"cut.dot":    {"digraph { a -> ", "cut.dot:1:"},
		"deep.dot":   {"digraph {" + strings.Repeat("{", 5000), "1000 levels"},
		"deep.dip":   {oneAgent + "  edges\n    A -> A when " + strings.Repeat("not ", 5000) + "a = b", "1000 levels"},
		"cycle.dip":  {calling("cycle.dip"), "cycle detected: cycle.dip → cycle.dip"},
	} {
		saveFile(t, name, c.text)
		cases[name] = c.want
	}
	for name, want := range cases {
		got := invoke("compile --flatten -o out.dot --depfile out.d " + name)
		if got.status != 1 || !strings.Contains(got.stderr, want) || strings.Contains(got.stderr, "\x1b") || textOf(t, "out.dot") != "old\n" || exists("out.d") {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestFilesAsUsersSaveThem(t *testing.T) {
	t.Chdir(t.TempDir())
	for text, warning := range map[string]string{
		"\uFEFF" + oneAgent: "", strings.ReplaceAll(oneAgent, "\n", "\r\n"): "", strings.TrimSpace(oneAgent): "",
		strings.ReplaceAll(oneAgent, "  ", "\t"):                                "",
		"\xff\xfe" + strings.Join(strings.Split(oneAgent, ""), "\x00") + "\x00": "GEN020",
	} {
		saveFile(t, "saved.dip", text)
		if got := invoke("fmt saved.dip"); got.stdout != oneAgent || !strings.Contains(got.stderr, warning) {
			t.Errorf("%q: %+v", text, got)
		}
	}
}

func TestFmtWrite(t *testing.T) {
	inProject(t, compilable)
	lossy := strings.Replace(oneAgent, "    prompt", "    working_dir: .\n    prompt", 1)
	saveFile(t, "lossy.dip", lossy)
	saveFile(t, "old.dip", strings.Replace(oneAgent, "    prompt", "    fallback_target: A\n    prompt", 1))
	if err := os.Symlink("warned.dip", "link.dip"); err != nil {
		t.Skip(err)
	}
	expectations{
		"fmt --write link.dip":          {},
		"fmt --write lossy.dip":         {status: 1, stderr: "is left as it is"},
		"fmt --check --migrate old.dip": {status: 1, stderr: "not canonically formatted"},
		"fmt --migrate old.dip":         {stdout: "dip 2\n\nworkflow One\n  start: A\n  exit: A\n\n  agent A\n    fallback_retry_target: A\n"},
	}.hold(t)
	if target, _ := os.Readlink("link.dip"); target != "warned.dip" || !strings.Contains(textOf(t, "warned.dip"), "command:\n") || textOf(t, "lossy.dip") != lossy {
		t.Error("the link was replaced, its target left, or a value lost")
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestAFailedWriteIsAFailure(t *testing.T) {
	var stderr bytes.Buffer
	if status := Run([]string{"fmt", "-"}, strings.NewReader(oneAgent), fullDisk{}, &stderr); status != 1 || !strings.Contains(stderr.String(), "no space left") {
		t.Error(status, &stderr)
	}
}

func TestWatchRecompilesWhatDependsOnAChange(t *testing.T) {
	inProject(t, compilable)
	ctx, stop := context.WithCancel(t.Context())
	var stderr bytes.Buffer
	ended := make(chan int)
	go func() {
		ended <- runContext(ctx, strings.Fields("compile --watch flows --out-dir out"), nil, &stderr, &stderr)
	}()
	await := func(name, text string) {
		for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
			if data, _ := os.ReadFile(filepath.FromSlash(name)); strings.Contains(string(data), text) {
				return
			}
		}
		t.Errorf("%s never held %q", name, text)
	}
	await("out/main.dot", "echo ran")
	await("out/parts/child.dot", "Go.")
	saveFile(t, "flows/my $cript.sh", "echo again\n")
	await("out/main.dot", "echo again")
	saveFile(t, "flows/parts/new.dip", oneAgent)
	await("out/parts/new.dot", "Go.")
	stop()
	if status := <-ended; status != 0 || strings.Count(stderr.String(), "child.dip: done") != 1 {
		t.Error(status, &stderr)
	}
}
