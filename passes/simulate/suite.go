package simulate

import (
	"maps"
	"slices"

	"dipgen/diag"
	"dipgen/internal/strictjson"
	"dipgen/internal/textfile"
)

// Rules are the faults of a test file or a scenario.
var Rules = []*diag.Rule{BadTest}

// BadTest is the rule for a test that cannot mean what it says.
var BadTest = &diag.Rule{
	Code: "GEN030", Severity: diag.Error,
	Summary: "a scenario test is malformed",
	Trigger: "A .test.json file is not JSON, has no tests, has an unknown or repeated key, or names a node that the workflow lacks. Such a test would check less than it seems to.",
	Fix:     "Correct the key or the name.",
	Example: "workflow Brew\n  start: Boil\n  exit: Boil\n\n  agent Boil\n    prompt: Boil water.\n\n" +
		"-- example.test.json --\n" + `{"tests": [{"name": "boils", "expect": {"visted": ["Boil"]}}]}` + "\n",
}

// Suite is a .test.json file.
type Suite struct {
	Tests []Case `json:"tests"`

	file *diag.File
}

// Case is one run and what is expected of it.
type Case struct {
	Name        string          `json:"name"`
	Description string          `json:"description"`
	Scenario    map[string]text `json:"scenario"`
	Branch      []text          `json:"branch"`
	Expect      struct {
		Status           string          `json:"status"`
		Visited          []text          `json:"visited"`
		NotVisited       []text          `json:"not_visited"`
		PathContains     []text          `json:"path_contains"`
		ImmediatelyAfter map[string]text `json:"immediately_after"`
	} `json:"expect"`
}

type text = strictjson.Located[string]

// ReadSuite reads a test file. The suite is nil after an error.
func ReadSuite(name string, data []byte) (*Suite, diag.List) {
	file, found := textfile.Decode(name, data)
	if found.HasErrors() {
		return nil, found
	}
	suite := &Suite{file: file}
	if found := strictjson.Decode(file, BadTest, suite); found != nil {
		return nil, found
	}
	if len(suite.Tests) == 0 {
		return nil, diag.List{BadTest.At(file.Span(0, 0), "the file has no tests")}
	}
	return suite, nil
}

// unknownNodes returns a finding for each node that a case names and the workflow lacks.
func (s *Suite) unknownNodes(c *Case, names *Names) diag.List {
	var found diag.List
	report := func(id string, at text) {
		finding := BadTest.At(at.Span(s.file), "the workflow has no node %q", id)
		if near := names.Nearest(id); near != "" {
			finding = finding.WithHelp("did you mean %q?", near)
		}
		found.Add(finding)
	}
	for key, value := range c.Scenario {
		if id, unknown := names.UnknownNode(key); unknown {
			report(id, value)
		}
	}
	mentions := slices.Concat(c.Branch, c.Expect.Visited, c.Expect.NotVisited, c.Expect.PathContains)
	for _, first := range slices.Sorted(maps.Keys(c.Expect.ImmediatelyAfter)) {
		next := c.Expect.ImmediatelyAfter[first]
		mentions = append(mentions, text{Value: first, Start: next.Start}, next)
	}
	for _, mention := range mentions {
		if names.graph.Lookup(mention.Value) == nil {
			report(mention.Value, mention)
		}
	}
	found.SortByPosition()
	return found
}
