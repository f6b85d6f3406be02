package dipgen_test

import (
	"context"
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"dipgen"
	"dipgen/ir"
)

// script is a host whose nodes answer from a table.
type script map[string]string

func (s script) Handler(node *ir.NodeSpec) (dipgen.Handler, error) {
	return func(context.Context) (string, error) { return s[node.Name.Text], nil }, nil
}

func ExampleRunner() {
	graphs, found := dipgen.LoadBlueprints(os.DirFS("examples"), "claims.rag", dipgen.Host{Registry: "registry.json"})
	if found.HasErrors() {
		fmt.Println(found)
		return
	}
	runner, found := dipgen.NewRunner(graphs[0], script{"assess": "covered", "sign_off": "pay"})
	if runner == nil {
		fmt.Println(found)
		return
	}
	fmt.Println(runner.Run(context.Background()))
	// Output: [assess sign_off reply] <nil>
}

func TestGeneratedBlueprintsLoadOnlyOnceApproved(t *testing.T) {
	files := fstest.MapFS{
		"plan.rag":      {Data: []byte("graph plan { start a node a {} }")},
		"registry.json": {Data: []byte(`{"version": 1}`)},
	}
	host := dipgen.Host{Registry: "registry.json", Generated: true}
	graphs, found := dipgen.LoadBlueprints(files, "plan.rag", host)
	if graphs != nil || found[0].Code != "E-rag-review-required" {
		t.Fatal(graphs, found)
	}

	digest := found[0].Message[strings.Index(found[0].Message, "sha256:"):]
	files["approvals.json"] = &fstest.MapFile{Data: fmt.Appendf(nil, `[{"graph_id": "plan", "digest": %q, "reviewer": "ops"}]`, digest)}
	host.Approvals = "approvals.json"
	graphs, found = dipgen.LoadBlueprints(files, "plan.rag", host)
	if len(graphs) != 1 {
		t.Fatal(found)
	}

	files["plan.rag"].Data = []byte(`graph plan { start a node a { prompt "" } }`)
	graphs, _ = dipgen.LoadBlueprints(files, "plan.rag", host)
	if graphs != nil {
		t.Error("an approval outlives a change")
	}
}

type steerable struct{ script }

func (steerable) EnforcesSteering(*ir.NodeSpec) bool { return true }

func TestASteeredNodeRunsOnlyWithASteeringEnforcer(t *testing.T) {
	files := fstest.MapFS{"g.rag": {Data: []byte(`graph g { start a node a { kind subagent agent "x" steering {} } }`)}}
	graphs, _ := dipgen.LoadBlueprints(files, "g.rag", dipgen.Host{})
	if runner, _ := dipgen.NewRunner(graphs[0], script{}); runner != nil {
		t.Error("a plain factory is accepted")
	}
	if runner, found := dipgen.NewRunner(graphs[0], dipgen.SteeringEnforcer(steerable{})); runner == nil {
		t.Error(found)
	}
}
