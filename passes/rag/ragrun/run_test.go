package ragrun

import (
	"context"
	"errors"
	"strings"
	"testing"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/lower/rag"
)

func read(t *testing.T, text string) *ir.Blueprint {
	t.Helper()
	_, graphs, found := rag.Read(&diag.File{Text: text})
	if found.HasErrors() {
		t.Fatal(found)
	}
	return graphs[0]
}

var errBurnt = errors.New("burnt")

// answers is a factory whose node "taste" returns these labels in turn.
type answers []string

func (a answers) Handler(node *ir.NodeSpec) (Handler, error) {
	return func(context.Context) (label string, err error) {
		if node.Name.Text != "taste" {
			return "not read", nil
		}
		label, a = a[0], a[1:]
		if label == "burnt" {
			err = errBurnt
		}
		return label, err
	}, nil
}

func TestRun(t *testing.T) {
	b := read(t, `graph g { defaults { recursion_limit 5 } start brew
		node brew { sends [send pour] } brew -> taste
		node taste { routes { weak -> brew good -> pour vile -> END } }
		node pour {} }`)
	for _, test := range []struct {
		labels answers
		path   string
		err    error
	}{
		{answers{"vile"}, "brew taste", nil},
		{answers{"weak", "good"}, "brew taste brew taste pour", nil},
		{answers{"weak", "weak"}, "brew taste brew taste brew", ErrRecursionLimit},
		{answers{"odd"}, "brew taste", ErrUnknownRoute},
		{answers{"burnt"}, "brew taste", errBurnt},
	} {
		graph, found := Build(b, test.labels)
		if found != nil {
			t.Fatal(found)
		}
		if path, err := graph.Run(t.Context()); strings.Join(path, " ") != test.path || !errors.Is(err, test.err) {
			t.Errorf("%v: %v, %v", test.labels, path, err)
		}
	}
}

func TestAnEndlessRunStopsWithItsContext(t *testing.T) {
	graph, _ := Build(read(t, "graph g { start a node a { next a } }"), answers{})
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := graph.Run(ctx); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

type enforcer struct {
	answers
	enforces bool
}

func (e enforcer) EnforcesSteering(*ir.NodeSpec) bool { return e.enforces }

func TestASteeredNodeNeedsAFactoryThatEnforcesIt(t *testing.T) {
	b := read(t, `graph g { start a node a { kind subagent agent "x" steering {} } }`)
	for _, factory := range []Factory{answers{}, enforcer{}} {
		if graph, found := Build(b, factory); graph != nil || found[0].Code != "E-rag-steering-unenforceable" {
			t.Errorf("%T: %v", factory, found)
		}
	}
	if graph, found := Build(b, enforcer{enforces: true}); graph == nil {
		t.Error(found)
	}
}

type idle struct{}

func (idle) Handler(*ir.NodeSpec) (Handler, error) { return nil, nil }

func TestBuildRefuses(t *testing.T) {
	for _, test := range []struct {
		source  string
		factory Factory
		code    string
	}{
		{"graph g { start a node a { next b } }", answers{}, "E-rag-unknown-node"},
		{"graph g { start a node a {} }", idle{}, notRunnable.Code},
		{"graph g { start a node a {} defaults { recursion_limit 0 } }", answers{}, notRunnable.Code},
		{notRunnable.Example, answers{}, notRunnable.Code},
	} {
		if graph, found := Build(read(t, test.source), test.factory); graph != nil || found[0].Code != test.code {
			t.Errorf("%s: %v", test.source, found)
		}
	}
}
