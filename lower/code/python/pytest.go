package python

import (
	"slices"
	"strings"

	gen "dipgen/gen/python"
	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/syntax"
)

// marks are what pytest's decorators say of a function.
type marks struct {
	isFixture, isAutomatic bool
	fixtureName            string   // if it is not the function's
	parametrized           []string // the parameters that are given values, and so are no fixtures
}

func (l *lowering) noteMarks(m *marks, name string, decorator syntax.Node) {
	tokens := decorator.Span()
	switch name {
	case "fixture", "yield_fixture":
		m.isFixture = true
		for i := 0; i+2 < len(tokens); i++ {
			switch key, value := l.Text(&tokens[i]), &tokens[i+2]; {
			case tokens[i+1].Type != gen.PythonLexerASSIGN:
			case key == "autouse":
				m.isAutomatic = l.Text(value) != "False"
			case key == "name" && value.Type == gen.PythonLexerSTRING:
				m.fixtureName = l.content(value)
			}
		}
	case "parametrize":
		if strings.Contains(l.Source[decorator.Start():decorator.End()], "indirect") {
			return
		}
		names := decorator.FirstChild().FirstChild().Child(gen.PythonParserRULE_arguments).FirstChild().Span()
		for i := range names {
			if names[i].Type == gen.PythonLexerSTRING {
				m.parametrized = append(m.parametrized, strings.Fields(strings.ReplaceAll(l.content(&names[i]), ",", " "))...)
			}
		}
	}
}

// takesFixture reports whether pytest fills a parameter of a function by its name.
func (m *marks) takesFixture(function string, parameter fact.Binding) bool {
	isRun := m.isFixture || strings.HasPrefix(function, "test")
	return isRun && parameter.Flags == 0 && parameter.Name != "self" && !slices.Contains(m.parametrized, parameter.Name)
}

func (l *lowering) fixture(name string, pos int32) fact.ExprID {
	return l.AddIn(fact.SpaceFixtures, fact.Expr{Op: fact.OpName, Relation: fact.RelationCalls, Name: name, Pos: pos})
}

// isSetup reports whether unittest or pytest runs a function around tests, by its name.
func isSetup(name string) bool {
	switch name {
	case "setUp", "tearDown", "asyncSetUp", "asyncTearDown", "setUpClass", "tearDownClass", "setUpModule", "tearDownModule", "setUpTestData",
		"setup_method", "teardown_method", "setup_class", "teardown_class", "setup_module", "teardown_module", "setup_function", "teardown_function":
		return true
	}
	return strings.HasPrefix(name, "pytest_")
}
