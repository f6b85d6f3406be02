package editor

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dipgen/backends/dip"
	backend "dipgen/backends/dot"
	"dipgen/driver"
	"dipgen/internal/dump"
	"dipgen/internal/testing/ragtest"
	"dipgen/ir"
	"dipgen/ir/diagram"
	"dipgen/ir/irtest"
	"dipgen/lower"
	"dipgen/passes/compare"
	"dipgen/passes/load"
)

func TestRename(t *testing.T) {
	// Each of want is in the result, or else in the refusal.
	for _, c := range []struct {
		file, place, name string
		want              []string
	}{
		{"tea.dip", "agent Pl|an", "Think", []string{"#Think", "node.Think.", "retry_target: Think", `label: "Plan"`, "Plan well", "done.md"}},
		{"tea.dip", "tool Bo|il", "烧 水", []string{`tool "烧 水"`, `"烧 水" -> Fan`}},
		{"tea.dip", "tool Bo|il", "else", []string{`"else" -> Fan`}},
		{"tea.dip", "writes: rec|ipe", "steps", []string{"reads: steps", "${ctx.steps}", `ctx.steps != "ctx.recipe"`}},
		{"tea.dip", "le|af:", "herb", []string{"herb: enum", "${inputs.herb}"}},
		{"tea.dip", "Join -> Done => Jo|in -> ", "Meet", []string{"fan_in Meet", "Meet -> \n"}},
		{"tea.dip", "agent Pl|an", "Boil", []string{"is taken"}},
		{"tea.dip", "agent Pl|an", "two words", []string{"only a plain word"}},
		{"tea.dip", "agent Pl|an", "a.b", []string{"would mean something else"}},
		{"tea.dip", "last_res|ponse", "x", []string{"the runtime's own"}},
		{"tea.dot", "st|art [", "begin", []string{"start_node=begin;\n  graph [", "begin -> Plan"}},
		{"tea.dot", "Po|ur [", "node", []string{`"node" [label="node"]`}},
		{"tea.dot", "Pl|an [", "Think", []string{"#Think {", `retry_target="Think"`, "retry_target=Think", `[label="Plan"]`}},
		{"tea.dot", "context.rec|ipe", "steps", []string{"$context.steps", "context.steps=weak"}},
		{"tea.dot", "Bo|il [", "START", []string{"would mean something else"}},
		{"tea.rag", "node pl|an", "think", []string{"plan -> think", "send think", "join [think]", "node plan { next"}},
		{"tea.rag", "rec|ipe:", "steps", []string{"steps: string", `{ steps "used"`}},
		{"tea.rag", "node po|ur", "END", []string{"is taken"}},
		{"tea.rag", "node po|ur", "a-b", []string{"would mean something else"}},
	} {
		d, cursor := sample(t, c.file, c.place)
		edits, err := d.Rename(cursor, c.name)
		got := fmt.Sprint(err, d.edited(edits).File().Text, edits)
		for _, want := range c.want {
			if !strings.Contains(got, want) {
				t.Errorf("%s at %q to %q: want %q in:\n%s", c.file, c.place, c.name, want, got)
			}
		}
	}
}

func TestRenameFollowsMustPassRules(t *testing.T) {
	for path, text := range map[string]string{
		"a.dip": "# dipgen:require Ship after Test\nworkflow W\n  start: Test\n  exit: Ship\n  agent Test\n  agent Ship\n  edges\n    Test -> Ship\n",
		"a.dot": "/* dipgen:require Ship after \"Test\" */\ndigraph { start -> Test -> Ship -> exit }",
		"a.rag": "// dipgen:require Ship after Test\ngraph g { start Test node Test { next Ship } node Ship { next END } }",
	} {
		d := open(path, text)
		for _, cursor := range []int{strings.Index(text, "Test"), strings.LastIndex(text, "Test")} {
			edits, err := d.Rename(cursor, "Try")
			if got := d.edited(edits).File().Text; err != nil || got != strings.ReplaceAll(text, "Test", "Try") {
				t.Errorf("%s at %d: %v\n%s", path, cursor, err, got)
			}
		}
	}
}

// withName gives a node of w another name, without the help of any syntax.
func withName(w *ir.Workflow, from, to string) {
	exact := func(name *string) {
		if *name == from {
			*name = to
		}
	}
	scoped := strings.NewReplacer("node."+from+".", "node."+to+".")
	rename := func(owner any, fields ir.Fields) {
		for _, field := range fields {
			switch value := field.Pointer(owner).(type) {
			case *string:
				*value = scoped.Replace(*value)
				if field.NamesNodes {
					exact(value)
				}
			case *[]string:
				for i := range *value {
					(*value)[i] = scoped.Replace((*value)[i])
					if field.NamesNodes {
						exact(&(*value)[i])
					}
				}
			case *map[string]string:
				for key, text := range *value {
					(*value)[key] = scoped.Replace(text)
				}
			case **ir.Condition:
				if *value != nil {
					*value = &ir.Condition{Raw: scoped.Replace((*value).Raw)}
				}
			}
		}
	}
	rename(w, ir.HeaderFields())
	rename(&w.Defaults, ir.DefaultsFields())
	exact(&w.Else)
	for _, key := range []string{"retry_target", "fallback_retry_target"} {
		if w.Vars[key] == from {
			w.Vars[key] = to
		}
	}
	for _, node := range w.Nodes {
		exact(&node.ID)
		rename(node, ir.NodeFields(node.Kind()))
		if parallel, ok := node.Config.(*ir.ParallelConfig); ok {
			for _, branch := range parallel.Branches {
				rename(branch, ir.BranchFields())
			}
		}
	}
	for _, edge := range w.Edges {
		exact(&edge.From)
		exact(&edge.To)
		rename(edge, ir.EdgeFields())
	}
	for i := range w.Stylesheet {
		if selector := &w.Stylesheet[i].Selector; selector.Kind == ir.SelectID {
			exact(&selector.Value)
		}
	}
}

// renameEveryNode checks that each rename gives the same workflow under the new name, and counts them.
func renameEveryNode(t *testing.T, d *Document) (count int) {
	t.Helper()
	for _, node := range d.workflow().Nodes {
		id, written := node.Source.Lookup("id")
		if !written {
			continue
		}
		const name = "Renamed_1"
		edits, err := d.Rename(int(id.Value.Start), name)
		if err != nil {
			t.Errorf("%s: %q: %v", d.unit.Path, node.ID, err)
			continue
		}
		want, got := d.reopen(d.File().Text).workflow(), d.edited(edits).workflow()
		withName(want, node.ID, name)
		for i, added := range want.Nodes {
			if _, written := added.Source.Lookup("id"); !written && i < len(got.Nodes) {
				withName(want, added.ID, got.Nodes[i].ID) // it takes whatever name is free
			}
		}
		if renamed := nodeNamed(got, name); renamed != nil && renamed.Label == name && node.Label == node.ID {
			renamed.Label = node.Label
		}
		if differences := compare.Workflows(want, got); differences != nil {
			t.Errorf("%s: %q: %.300q", d.unit.Path, node.ID, differences)
		}
		count++
	}
	return count
}

func TestRenamingAnyNodeGivesTheSameWorkflow(t *testing.T) {
	count := 0
	for seed := range uint64(30) {
		w := irtest.Workflow(seed, irtest.Options{Comments: true, Full: seed%4 == 0})
		text, _ := dip.Print(w)
		count += renameEveryNode(t, open(fmt.Sprint(seed, ".dip"), string(text)))
		text, err := backend.Compile(w)
		if err != nil {
			t.Fatal(err)
		}
		count += renameEveryNode(t, open(fmt.Sprint(seed, ".dot"), string(text)))
	}
	for _, name := range []string{"tea.dip", "tea.dot"} {
		d, _ := sample(t, name, "|")
		count += renameEveryNode(t, d)
	}
	if count < 150 {
		t.Errorf("only %d nodes were renamed", count)
	}
}

func TestRenamingAnyRagNodeKeepsItsLinks(t *testing.T) {
	shape := func(d *Document) (links []string) {
		drawn := diagram.OfBlueprints(d.unit.Blueprints)
		place := func(id string) int {
			return slices.IndexFunc(drawn.Nodes, func(node *diagram.Node) bool { return node.ID == id })
		}
		for _, edge := range drawn.Edges {
			links = append(links, fmt.Sprint(place(edge.From), place(edge.To)))
		}
		return append(links, fmt.Sprint(len(d.Diagnostics())))
	}
	for seed := range uint64(40) {
		d := open("a.rag", ragtest.Source(seed))
		for _, graph := range d.unit.Blueprints {
			for _, node := range graph.Nodes {
				edits, err := d.Rename(int(node.Name.Span.Start), "renamed_1")
				if after := d.edited(edits); err != nil || !slices.Equal(shape(d), shape(after)) || !strings.Contains(dump.Outline(after.unit.Blueprints), "renamed_1") {
					t.Fatalf("seed %d, node %s: %v\n%s", seed, node.Name.Text, err, after.File().Text)
				}
			}
		}
	}
}

// TestRenameInDirectories takes a list of them from $WORKFLOWS.
func TestRenameInDirectories(t *testing.T) {
	if os.Getenv("WORKFLOWS") == "" {
		t.Skip("WORKFLOWS names no directory")
	}
	files, nodes := 0, 0
	for _, root := range filepath.SplitList(os.Getenv("WORKFLOWS")) {
		err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if language := lower.BySuffix(path); err == nil && language != nil && !entry.IsDir() {
				u := driver.Open(load.Disk{}, path, "")
				files, nodes = files+1, nodes+renameEveryNode(t, &Document{unit: u, language: languageOf(u.Language)})
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	t.Logf("renamed %d nodes of %d files", nodes, files)
	if nodes == 0 {
		t.Fail()
	}
}
