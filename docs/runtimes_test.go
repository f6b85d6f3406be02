package docs_test

import (
	"cmp"
	"flag"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/lower/dot"
	"dipgen/runtimes"
	"dipgen/runtimes/stepper"
)

// The tables of runtimes.md come from the table of runtimes, and from running it.
func TestTheComparisonOfRuntimesIsCurrent(t *testing.T) {
	written := read(t, "runtimes.md")
	current := written
	for name, table := range map[string]string{"runtimes": runtimesTable(), "behaviour": behaviourTable(t), "settings": settingsTable(t)} {
		marked := regexp.MustCompile(`(?s)<!-- generated: ` + name + ` -->\n.*?<!-- end -->`)
		if !marked.MatchString(current) {
			t.Fatalf("runtimes.md has no place for the table %s", name)
		}
		current = marked.ReplaceAllLiteralString(current, "<!-- generated: "+name+" -->\n"+table+"<!-- end -->")
	}
	if flag.Lookup("update").Value.String() == "true" {
		write(t, "runtimes.md", current)
	} else if current != written {
		t.Error("runtimes.md is out of date; run `go test ./docs -update`")
	}
}

func tableRow(cells ...string) string { return "| " + strings.Join(cells, " | ") + " |\n" }

func tableHead(cells ...string) string {
	return tableRow(cells...) + strings.Repeat("|---", len(cells)) + "|\n"
}

func runtimesTable() string {
	table := tableHead("Name", "Reads", "What it is", "How its rules were checked")
	for _, runtime := range runtimes.Table {
		table += tableRow("`"+runtime.String()+"`", "."+strings.Join(runtime.Languages, ", ."), runtime.Doc, runtime.Checked)
	}
	return table
}

var compared = []string{"tracker", "fabro", "kilroy", "attractor"}

func comparison(t *testing.T, cell func(*stepper.Runtime) string) (cells []string) {
	for _, name := range compared {
		runtime, err := runtimes.Named(name, nil)
		must(t, err)
		cells = append(cells, cell(runtime))
	}
	return cells
}

func settingsTable(t *testing.T) string {
	table := tableHead(append([]string{""}, compared...)...)
	for _, row := range []struct {
		name string
		cell func(*stepper.Runtime) string
	}{
		{"Its word for success", func(r *stepper.Runtime) string { return "`" + r.Word(stepper.Success) + "`" }},
		{"Its word for failure", func(r *stepper.Runtime) string { return "`" + r.Word(stepper.Fail) + "`" }},
		{"A tool's shell", func(r *stepper.Runtime) string { return r.Shell }},
		{"A tool's default timeout", func(r *stepper.Runtime) string {
			return strings.Replace(" "+fmt.Sprint(r.Defaults.ToolTimeout.Seconds(), " s"), " 0 s", " not stated", 1)[1:]
		}},
		{"An agent may set any key", func(r *stepper.Runtime) string { return map[bool]string{true: "yes", false: "no"}[r.OpenContext] }},
	} {
		table += tableRow(append([]string{row.name}, comparison(t, row.cell)...)...)
	}
	return table
}

// probe is a small pipeline of the tools a, b and c, and words for each way it can run.
type probe struct {
	question, edges, fails string
	answers                map[string]string
}

func behaviourTable(t *testing.T) string {
	const fan = `fan [shape=component, parallel_targets="a,b", parallel_join=join]; join [shape=tripleoctagon]; start -> fan -> a -> join -> exit; fan -> b; `
	const onFailure = `[condition="outcome!=success && outcome!=succeeded"]`
	table := tableHead(append([]string{"When"}, compared...)...)
	for _, p := range []probe{
		{"a tool fails, and has one plain edge", `a [max_retries=0]; start -> a -> exit`, "a",
			map[string]string{"a: fail": "the run fails", "a exit: success": "the run goes on"}},
		{"a tool fails, and no retries are set", `start -> a -> exit; a -> b ` + onFailure + `; b -> exit`, "a",
			map[string]string{"a b exit: success": "it runs once", "a a a a b exit: success": "it runs four times"}},
		{"a tool with `max_retries=2` fails", `a [max_retries=2]; start -> a -> exit; a -> b ` + onFailure + `; b -> exit`, "a",
			map[string]string{"a b exit: success": "it runs once", "a a a b exit: success": "it runs three times"}},
		{"a diamond follows a failure", `a [max_retries=0]; d [shape=diamond]; start -> a; a -> d ` + onFailure + `; d -> exit; d -> b ` + onFailure + `; b -> exit`, "a",
			map[string]string{"a d exit: success": "it sees a success", "a d b exit: success": "it sees the failure"}},
		{"two conditions hold", `start -> b [condition="x!=1"]; start -> a [condition="y!=1"]; a -> c; b -> c; c -> exit`, "",
			map[string]string{"b c exit: success": "the first wins", "a c exit: success": "the best wins", "a b c exit: success": "both run"}},
		{"there are two plain edges", `start -> b; start -> a; a -> c; b -> c; c -> exit`, "",
			map[string]string{"a c exit: success": "the best wins", "a b c exit: success": "both run"}},
		{"a success has no edge to take", `start -> a; a -> exit [condition="x=1"]`, "",
			map[string]string{"a: fail": "the run fails", "a: success": "the run succeeds", "a exit: success": "it takes a false edge", "refused": "the file is refused"}},
		{"a branch has two nodes", fan + `b -> c -> join; fan -> join [condition="x=1"]`, "",
			map[string]string{"fan a b join exit: success": "only the first runs", "fan a b a join exit: success": "only the first runs", "fan a b join a join exit: success": "only the first runs", "fan a b c join exit: success": "both run"}},
		{"a goal gate fails every time", `a [goal_gate=true, retry_target=b, max_retries=0]; start -> b -> a; a -> exit ` + onFailure, "a",
			map[string]string{"b a exit: fail": "its retries run out", "b a b a b a: fail": "the third failure ends the run", "endless": "the run never ends"}},
		{"successes go round a loop", `start -> a -> b; b -> a [condition="x!=1"]; b -> exit`, "",
			map[string]string{strings.Repeat("a b ", 5) + "a b: fail": "five restarts end it", "endless": "it never ends"}},
		{"a looping node has `max_visits=3`", `a [max_visits=3]; start -> a -> b; b -> a [condition="x!=1"]; b -> exit`, "",
			map[string]string{"a b a b: fail": "it runs twice", strings.Repeat("a b ", 5) + "a b: fail": "ignored", "endless": "ignored"}},
		{"the graph has `max_node_visits=3`", `max_node_visits=3; start -> a -> b; b -> a [condition="x!=1"]; b -> exit`, "",
			map[string]string{"a b a b: fail": "a node runs twice", strings.Repeat("a b ", 5) + "a b: fail": "ignored", "endless": "ignored"}},
	} {
		table += tableRow(append([]string{p.question}, comparison(t, func(r *stepper.Runtime) string {
			run := p.run(t, r)
			if p.answers[run] == "" {
				t.Errorf("when %s, %s gives %q, for which there are no words", p.question, r, run)
			}
			return cmp.Or(p.answers[run], run)
		})...)...)
	}
	return table
}

func (p probe) run(t *testing.T, runtime *stepper.Runtime) string {
	text := `digraph g { start [shape=Mdiamond]; exit [shape=Msquare]; node [shape=parallelogram, tool_command="make"]; ` + p.edges + " }"
	_, workflow, _, _ := dot.Read(&diag.File{Text: text})
	graph, scenario := ir.NewGraph(workflow), stepper.Scenario{}
	if p.answers["refused"] != "" && runtime.Validate != nil && runtime.Validate(graph).HasErrors() {
		return "refused"
	}
	if p.fails != "" {
		scenario[p.fails+".outcome"] = []string{"fail"}
	}
	played, err := stepper.New(graph, runtime).Play(scenario, nil)
	must(t, err)
	if played.Status == stepper.StatusEndless {
		return "endless"
	}
	var ids []string
	for _, visit := range played.Visits[1:] {
		ids = append(ids, graph.ID(visit.Node))
		for _, branch := range visit.Branches {
			ids = append(ids, graph.ID(branch.Node))
		}
	}
	return strings.Join(ids, " ") + ": " + string(played.Status)
}
