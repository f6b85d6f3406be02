package lint

import (
	"math/rand/v2"
	"testing"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/ir/irtest"
	"dipgen/lower/dip"

	printer "dipgen/backends/dip"
)

// anyChild answers every ref with one of a few workflows, so that they form cycles.
type anyChild struct {
	archive
	workflows []*ir.Workflow
}

func (a anyChild) Child(_ *ir.Workflow, ref string) *ir.Workflow {
	return a.workflows[len(ref)%len(a.workflows)]
}

// tangle makes names repeat and dangle, and keys meet.
func tangle(w *ir.Workflow, random *rand.Rand) {
	pick := func(names ...string) string { return names[random.IntN(len(names))] }
	id := func() string { return pick("A", "B", "C", "D", "E", "Ghost", "") }
	key := func() string { return pick("k", "l", "", "node.A.k", "ctx.node.Ghost.k", "node.") }
	w.Start, w.Exit, w.Else, w.Defaults.OnFailure = id(), id(), id(), id()
	for _, node := range w.Nodes {
		node.ID = pick("A", "B", "C", "D", "E")
		switch config := node.Config.(type) {
		case *ir.ParallelConfig:
			config.Targets = []string{id(), id()}
		case *ir.FanInConfig:
			config.Sources = []string{id(), id()}
		case *ir.AgentConfig:
			config.ToolAccess, config.Prompt = pick("", "none"), config.Prompt+"${"+key()+"}"
			node.Reads, node.Writes = []string{key(), key()}, []string{key()}
		}
	}
	for _, edge := range w.Edges {
		edge.From, edge.To = id(), id()
	}
}

func checkLocated(t *testing.T, w *ir.Workflow, files Files) diag.List {
	t.Helper()
	found := Check(ir.NewGraph(w), Environment{Files: files, HasProgram: func(string) bool { return false }, DipSource: true})
	for _, d := range found {
		spans := []diag.Span{d.Span}
		if d.Fix != nil {
			spans = append(spans, d.Fix.Edits[0].Span)
		}
		for _, span := range spans {
			if w.Source.Span.Located() && (!span.Located() || span.Start > span.End || int(span.End) > len(span.File.Text)) {
				t.Fatalf("%v has the span %+v", d, span)
			}
		}
	}
	return found
}

func TestLintSurvivesAnyGraph(t *testing.T) {
	fired, previous := map[string]bool{}, &ir.Workflow{}
	for seed := range uint64(200) {
		built := irtest.Workflow(seed, irtest.Options{})
		text, _ := printer.Print(built)
		read, _, _ := dip.Read(&diag.File{Name: "w.dip", Text: string(text)})
		cut, _, _ := dip.Read(&diag.File{Name: "w.dip", Text: string(text[:len(text)*int(seed%10)/10])})
		for _, w := range []*ir.Workflow{built, read, cut} {
			files := anyChild{workflows: []*ir.Workflow{w, previous, nil}}
			checkLocated(t, w, nil)
			tangle(w, rand.New(rand.NewPCG(seed, 1)))
			for _, d := range checkLocated(t, w, files) {
				fired[d.Code] = true
			}
		}
		previous = read
	}
	if len(fired) < len(Rules)*2/3 {
		t.Errorf("the workflows reach only %d of %d rules", len(fired), len(Rules))
	}
}

func FuzzCheck(f *testing.F) {
	for _, rule := range Rules {
		f.Add(rule.Example)
	}
	f.Fuzz(func(t *testing.T, text string) {
		w, _, _ := dip.Read(&diag.File{Name: "w.dip", Text: text})
		checkLocated(t, w, anyChild{workflows: []*ir.Workflow{w, nil}})
	})
}
