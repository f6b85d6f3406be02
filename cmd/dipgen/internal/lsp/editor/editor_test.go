package editor

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"dipgen/diag"
	"dipgen/driver"
	"dipgen/lower"
	"dipgen/passes/load"
)

var project = load.FS{FS: fstest.MapFS{
	"cups.dip":           {Data: []byte("workflow Cups\n  start: A\n  exit: A\n  agent A\n    prompt: Set.\n")},
	"done.md":            {Data: []byte("Serve.\nRecall ${ctx.node.Plan.outcome}.\n")},
	"host/dipgen.toml":   {Data: []byte(`registry = "registry.json"`)},
	"host/registry.json": {Data: []byte(`{"version": 1, "models": ["large"], "tools": ["kettle"], "reducers": ["append"]}`)},
}}

func open(path, text string) *Document { return Open(project, path, text, lower.BySuffix(path)) }

// sample opens a file of testdata. The cursor is at the | of place, which is
// some of its text. With "OLD => NEW", that text is replaced first.
func sample(t *testing.T, name, place string) (*Document, int) {
	t.Helper()
	data, err := os.ReadFile("testdata/" + strings.TrimPrefix(name, "host/"))
	old, place, replaces := strings.Cut(place, " => ")
	if !replaces {
		old, place = strings.Replace(old, "|", "", 1), old
	}
	before, after, found := strings.Cut(string(data), old)
	if err != nil || !found {
		t.Fatalf("%s lacks %q (%v)", name, old, err)
	}
	return open(name, before+strings.Replace(place, "|", "", 1)+after), len(before) + strings.Index(place, "|")
}

func lines(spans []diag.Span) string {
	var places []string
	for _, span := range spans {
		if place := fmt.Sprint(span.Position().Line); strings.HasPrefix(span.FileName(), "tea.") {
			places = append(places, place)
		} else {
			places = append(places, span.FileName()+":"+place)
		}
	}
	return strings.Join(places, " ")
}

func TestDefinitionsAndReferences(t *testing.T) {
	for _, c := range []struct{ file, place, definitions, references string }{
		{"tea.dip", "start: Pl|an", "21", "done.md:2 5 18 21 31 38 49 51"},
		{"tea.dip", "<- Pour, |Cups", "40", "34 40 43"},
		{"tea.dip", "${ctx.rec|ipe}", "23", "23 37 38 49"},
		{"tea.dip", "inputs.leaf|", "9", "9 25"},
		{"tea.dip", "cups|.dip", "cups.dip:0", ""},
		{"tea.dip", "done|.md", "done.md:0", ""},
		{"tea.dip", "Pl|an well", "", ""},
		{"tea.dip", "Join -> Done => Jo|in ->", "43", "43 52"},
		{"tea.dot", "-> Pl|an ->", "6", "done.md:2 3 4 6 9 16 17"},
		{"tea.dot", "context.re|cipe=", "", "6 17"},
		{"tea.dot", "inputs.le|af", "6", "6"},
		{"tea.dot", "@do|ne", "done.md:0", ""},
		{"tea.dot", "cups.|dip", "cups.dip:0", ""},
		{"tea.rag", "start pl|an", "11", "7 11 16 24 28"},
		{"tea.rag", "node pl|an { next", "33", "32 33"},
		{"tea.rag", "{ rec|ipe", "3", "3 25"},
		{"tea.rag", `"cu|ps"`, "31", "23 31"},
		{"tea.rag", "  state P|ot", "2", "2 8"},
		{"tea.rag", "ready -> pour => ready -> po|ur ->", "21", "17 21 28"},
	} {
		d, cursor := sample(t, c.file, c.place)
		if definitions, references := lines(d.Definitions(cursor)), lines(d.References(cursor, true)); definitions != c.definitions || references != c.references {
			t.Errorf("%s at %q: defined at %q and named at %q, want %q and %q", c.file, c.place, definitions, references, c.definitions, c.references)
		}
	}
}

func TestCompletion(t *testing.T) {
	// In want, -X must be absent, and "" means that nothing is offered.
	for _, c := range []struct{ file, place, typed, want string }{
		{"tea.dip", "timeout: 5m => ti|", "ti", "timeout: outputs: -marker_grep: -model: -Plan"},
		{"tea.dip", "reads: recipe => fidelity: summary:|", "summary:", "summary:high -true"},
		{"tea.dip", "reads: recipe => model: claude-|", "claude-", "claude-opus-4-6 -gpt-5.2"},
		{"tea.dip", "reads: recipe => reads: a, |", "", "recipe"},
		{"tea.dip", "on_failure: Done => on_failure: |", "", "Plan Join -model:"},
		{"tea.dip", "options: green, black => |", "", "required: -type:"},
		{"tea.dip", "leaf: enum => leaf: |", "", "secret"},
		{"tea.dip", "parallel Fan -> Pour, Cups => parallel Fan -> Pour, |", "", "Cups"},
		{"tea.dip", "parallel Fan -> Pour, Cups => pa|", "pa", "parallel agent requires: -goal:"},
		{"tea.dip", "Join -> Done => Join ->|", "", "Done -on"},
		{"tea.dip", "Join -> Done => Boil -> Done |", "", "on when label: -Done"},
		{"tea.dip", "Join -> Done => Boil -> Done on |", "", "hot cold -success"},
		{"tea.dip", "Join -> Done => Plan -> Done on s|", "s", "success fail -hot"},
		{"tea.dip", "Join -> Done => Plan -> Done when ctx.|", "ctx.", "ctx.recipe ctx.outcome inputs.leaf"},
		{"tea.dip", "Join -> Done => Plan -> Done when inputs.leaf = |", "", "green black"},
		{"tea.dip", "Plan well. => 茶${ctx.r|", "ctx.r", "ctx.recipe inputs.leaf graph.goal -ctx.r"},
		{"tea.dip", "Plan well. => ${ctx.node.|}", "", "Plan"},
		{"tea.dip", "Plan well. => ${ctx.node.Plan.r|}", "r", "recipe"},
		{"tea.dip", "Plan we|ll.", "", ""},
		{"tea.dip", `Join -> Done => Plan -> Done label: "Carry on |`, "", ""},
		{"tea.dip", `Join -> Done => Plan -> Done label: "Go when it boils" |`, "", "on when -ctx.outcome"},
		{"tea.dip", "# Makes |", "", ""},
		{"tea.dip", "#Pl|an", "#Pl", "#Plan *"},
		{"tea.dip", "llm_model: |", "", "claude-opus-4-6"},
		{"tea.dot", `retry_target="Plan" => ti|`, "ti", "timeout= -llm_model= -marker_grep="},
		{"tea.dot", `label="Pour" => llm_model=|`, "", `"claude-opus-4-6"`},
		{"tea.dot", `label="Pour" => llm_model=claude-|`, "claude-", `"claude-opus-4-6" -shape=`},
		{"tea.dot", `label="Pour" => llm_model = claude-op|`, "claude-op", `"claude-opus-4-6" -shape=`},
		{"tea.dot", `label="Pour" => shape="he|"`, "he", "hexagon"},
		{"tea.dot", `retry_target="Pl|an"`, "Pl", "Plan Done"},
		{"tea.dot", "Cups -> Done => Cups -> Do|", "Do", "Done -Do"},
		{"tea.dot", `[label="Plan"] => [|`, "", "condition= -shape="},
		{"tea.dot", `label="Plan" => condition="context.tool_marker=|"`, "", "hot cold"},
		{"tea.dot", `label="Plan" => condition="|"`, "", "outcome context.recipe"},
		{"tea.dot", `label="Pour" => prompt="${|"`, "", "ctx.recipe inputs.leaf"},
		{"tea.dot", "{ llm_model: |", "", "claude-opus-4-6"},
		{"tea.dot", "// Makes |", "", ""},
		{"tea.rag", "kind agent => ki|", "ki", "kind routes -node"},
		{"tea.rag", "kind agent => kind |", "", "subagent router -kind"},
		{"tea.rag", `model "claude-opus-4-6" => |`, "", "model"},
		{"tea.rag", "ready -> pour => ready -> |", "", "plan pour END"},
		{"tea.rag", "start plan\n  state Pot\n  input { leaf string } => start |", "", "plan pour -END"},
		{"tea.rag", "next END => next |", "", "plan END -pour"},
		{"tea.rag", "update { |", "", "recipe"},
		{"tea.rag", `model "cl|aude`, "cl", "claude-opus-4-6"},
		{"tea.rag", `prompt "pl|an`, "", ""},
		{"host/tea.rag", `model "claude-opus-4-6" => model |`, "", `"large"`},
		{"host/tea.rag", `kind agent => tools ["|`, "", "kettle"},
		{"host/tea.rag", "input { leaf string } => channel notes |", "", "append"},
	} {
		d, cursor := sample(t, c.file, c.place)
		completion := d.Complete(cursor)
		var texts []string
		for _, item := range completion.Items {
			texts = append(texts, strings.TrimSpace(item.Text))
		}
		if typed := d.File().Text[cursor-completion.Typed : cursor]; c.want == "" && texts != nil || c.want != "" && typed != c.typed {
			t.Errorf("%s at %q: replaces %q by %q", c.file, c.place, typed, texts)
		}
		for word := range strings.FieldsSeq(c.want) {
			if text, absent := strings.CutPrefix(word, "-"); slices.Contains(texts, text) == absent {
				t.Errorf("%s at %q: want %s, got %q", c.file, c.place, word, texts)
			}
		}
	}
}

func TestHover(t *testing.T) {
	for _, c := range []struct{ file, place, want string }{
		{"tea.dip", "-> Pl|an on", "model: `claude-opus-4-6`, from the stylesheet\n- provider: `anthropic`\n- cost: about $0."},
		{"tea.dip", "ag|ent Pour", "`claude-sonnet-4-6`, from the defaults"},
		{"tea.dip", "marker_|grep", "last match in the output"},
		{"tea.dip", "ctx.reci|pe", "written by: `Plan`"},
		{"tea.dip", "inputs.le|af", "options: `green, black`"},
		{"tea.dip", "label: \"Plan 🍵\" => label: \"`<b>`\"|", "label: `` `<b>` ``"},
		{"tea.dot", "-> Pl|an ->", "from the stylesheet\n- provider: `anthropic`\n- cost: about $0."},
		{"tea.dot", "tool_com|mand", "which `sh -c` runs"},
		{"tea.rag", "start pl|an", "model: `claude-opus-4-6`\n- cost: $"},
		{"tea.rag", "rou|tes", "A successor for each label"},
	} {
		d, cursor := sample(t, c.file, c.place)
		if got, _ := d.Hover(cursor); !strings.Contains(got, c.want) {
			t.Errorf("%s at %q: want %q in:\n%s", c.file, c.place, c.want, got)
		}
	}
}

func outlineText(symbols []Symbol) string {
	var parts []string
	for _, s := range symbols {
		if s.Children != nil {
			s.Name += "[" + outlineText(s.Children) + "]"
		}
		parts = append(parts, s.Name)
	}
	return strings.Join(parts, ", ")
}

func TestOutlineAndFolds(t *testing.T) {
	for file, want := range map[string][2]string{
		"tea.dip": {
			"Tea[inputs[leaf], defaults, Plan, Boil, Fan, Pour, Cups, Join, Done, edges[Plan -> Boil, Boil -> Fan (Plan), Boil -> Plan, Join -> Done]]",
			"1-2 3-52 8-10 9-10 12-15 17-19 21-26 24-26 28-32 36-38 40-41 45-46 48-52",
		},
		"tea.dot": {
			"Tea[start, Plan, Boil, cluster_table[Pour, Cups], Done, start -> Plan -> Boil, Boil -> Plan, Boil -> Pour (Plan), Pour -> Cups -> Done]",
			"2-20 3-4 7-10 11-14",
		},
		"tea.rag": {"Pot[recipe], tea[leaf, plan[plan -> plan, ready -> pour], pour], cups[plan]", "2-4 6-29 11-19 15-18 21-26 31-34"},
	} {
		d, _ := sample(t, file, "|")
		var folds []string
		for _, fold := range d.Folds() {
			folds = append(folds, fmt.Sprintf("%d-%d", fold.Span.Position().Line, fold.Span.EndPosition().Line))
		}
		if got := [2]string{outlineText(d.Outline()), strings.Join(folds, " ")}; got != want {
			t.Errorf("%s:\n got %q\nwant %q", file, got, want)
		}
	}
}

func TestHighlights(t *testing.T) {
	for _, c := range []struct {
		file, place, text string
		class             Class
	}{
		{"tea.dip", "|agent Plan", "agent", Keyword},
		{"tea.dip", "|Plan well", "Plan well.", String},
		{"tea.dip", "inputs.|leaf", "leaf", Input},
		{"tea.dip", "timeout: |5m", "5m", Number},
		{"tea.dot", "|tool_command", "tool_command", Property},
		{"tea.dot", "#|Plan", "Plan", Node},
		{"tea.rag", "|// Makes", "// Makes 茶 🍵.", Comment},
		{"tea.rag", "kind |agent", "agent", Constant},
	} {
		d, cursor := sample(t, c.file, c.place)
		if want := (Stretch{d.File().Span(cursor, cursor+len(c.text)), c.class}); !slices.Contains(d.Highlights(), want) {
			t.Errorf("%s: %q is not of class %d", c.file, c.text, c.class)
		}
	}
}

func TestEveryActionRemovesItsFinding(t *testing.T) {
	for _, c := range []struct{ file, place, code, titles string }{
		{"tea.dip", "Plan well. => Plan ${to|pic}.", "DIP106", "Ignore DIP106 here; Ignore DIP106 in this file"},
		{"tea.dip", "when ctx.recipe => when |outcome", "DIP120", "mend; Ignore DIP120 here; Ignore DIP120 in this file"},
		{"tea.dip", "Join -> Done => Join -> |Nowhere", "DIP003", ""},
		{"tea.dot", "Bo|il [", "DIP111", "Ignore DIP111 here; Ignore DIP111 in this file"},
		{"tea.rag", "kind agent => kind |cook", "W-rag-unknown-kind", "Ignore W-rag-unknown-kind here; Ignore W-rag-unknown-kind in this file"},
	} {
		d, cursor := sample(t, c.file, c.place)
		fires := func(d *Document) bool {
			return slices.ContainsFunc(d.Diagnostics(), func(found diag.Diagnostic) bool { return found.Code == c.code })
		}
		var titles []string
		for _, action := range d.Actions(cursor, cursor) {
			if action.Finding.Code != c.code {
				continue
			}
			if action.Mends {
				action.Title = "mend"
			}
			titles = append(titles, action.Title)
			if fires(d.edited(action.Edits)) {
				t.Errorf("%s: %s leaves %s", c.file, action.Title, c.code)
			}
		}
		if got := strings.Join(titles, "; "); got != c.titles || !fires(d) {
			t.Errorf("%s at %q: offers %q for %v", c.file, c.place, got, d.Diagnostics())
		}
	}
}

func TestFormat(t *testing.T) {
	const head = "workflow W\n  start: A\n  exit: A\n\n  agent A\n"
	for _, c := range []struct{ file, text, want string }{
		{"a.dip", head + "      label:    Go\n", head + "    label: Go\n"},
		{"a.dip", head + "      prompt_file:    absent.md\n", head + "    prompt_file: absent.md\n"},
		{"a.dip", head + "    label: \"Go\" on\n", "refused"},
		{"a.dip", head + "    label: Go\n   nonsense\n", "refused"},
		{"a.rag", "graph g { start a node a {} }", "graph g {\n  start a\n\n  node a {}\n}\n"},
		{"a.rag", "graph g { start a node a { ? } }", "refused"},
		{"a.dot", "digraph {  \n// c\na [\nprompt=\"x\n y\"\n    ]\n   }", "digraph {\n  // c\n  a [\n    prompt=\"x\n y\"\n  ]\n}\n"},
		{"a.dot", "digraph {\na -> \n}", "refused"},
	} {
		for _, end := range []string{"\n", "\r\n"} {
			if end != "\n" && !strings.Contains(c.text, "\n") {
				continue
			}
			text := strings.ReplaceAll(c.text, "\n", end)
			edits, err := open(c.file, text).Format()
			got := driver.ApplyEdits(text, edits)
			if err != nil {
				got = "refused"
			}
			if got != strings.ReplaceAll(c.want, "\n", end) {
				t.Errorf("%q became %q (%v)", text, got, err)
			}
		}
	}
}

func TestIgnoringAWarningDoesNotLetFormatDropText(t *testing.T) {
	const text = "workflow W\n  start: A\n  exit: A\n  agent A\n    label: \"Go\" on\n"
	d := open("a.dip", text)
	d = open("a.dip", "# dipgen:ignore "+d.Diagnostics()[0].Code+"\n"+text)
	d.Diagnostics()
	if edits, err := d.Format(); err == nil {
		t.Errorf("formatted with %v", edits)
	}
}
