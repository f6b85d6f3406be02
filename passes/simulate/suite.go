package simulate

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/internal/files/strictjson"
	"dipgen/internal/files/textfile"
	"dipgen/runtimes"
)

// Rules are the faults of a test file or a scenario.
var Rules = []*codes.Rule{BadTest}

// BadTest is the rule for a test that cannot mean what it says.
var BadTest = &codes.Rule{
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
	Name        string            `json:"name"`
	Description string            `json:"description"`
	Runtime     text              `json:"runtime"` // if set, whose rules to follow
	Scenario    map[string]values `json:"scenario"`
	Branch      []text            `json:"branch"`
	Expect      struct {
		Status           string          `json:"status"`
		Visited          []text          `json:"visited"`
		NotVisited       []text          `json:"not_visited"`
		PathContains     []text          `json:"path_contains"`
		ImmediatelyAfter map[string]text `json:"immediately_after"`
	} `json:"expect"`
}

type text = strictjson.Located[string]

// values is a scenario's value for each visit: a list, or one string for all.
type values struct {
	list []string
	at   text
}

func (v *values) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	if v.at.Start = strictjson.NextValue(in); in.PeekKind() == '[' {
		return json.UnmarshalDecode(in, &v.list)
	}
	v.list = []string{""}
	return json.UnmarshalDecode(in, &v.list[0])
}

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
	if found := suite.faults(); len(found) > 0 {
		return nil, found
	}
	return suite, nil
}

func (s *Suite) faults() diag.List {
	var found diag.List
	for _, c := range s.Tests {
		if _, err := runtimes.Named(cmp.Or(c.Runtime.Value, "current"), nil); err != nil {
			found.Add(BadTest.At(c.Runtime.Span(s.file), "%v", err))
		}
		if c.Runtime.Value != "" && len(c.Branch) > 0 {
			found.Add(BadTest.At(c.Branch[0].Span(s.file), "branch does not go with runtime, which runs every branch"))
		}
		for key, value := range c.Scenario {
			if len(value.list) == 0 {
				found.Add(BadTest.At(value.at.Span(s.file), "the list for %q is empty", key))
			} else if len(value.list) > 1 && !strings.Contains(key, ".") && c.Runtime.Value == "" {
				found.Add(BadTest.At(value.at.Span(s.file), "a list gives a value for each visit of one node, so its key must be NODE.%s", key))
			}
		}
	}
	found.SortByPosition()
	return found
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
			report(id, value.at)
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
