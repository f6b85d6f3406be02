package simulate

import (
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
	Trigger: "A .test.json file is not JSON, has no tests, has an unknown or repeated key, names a node that the workflow lacks, or has a test that expects nothing. Such a test would check less than it seems to. An outcome that its node cannot have is a warning.",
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

	start int // in its file
}

func (c *Case) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	type fields Case // without this method
	start := strictjson.NextValue(in)
	err := json.UnmarshalDecode(in, (*fields)(c))
	c.start = int(start)
	return err
}

type text = strictjson.Located[string]

// values is a scenario's value for each visit: a list, or one string for all.
type values struct {
	list []string
	at   text
}

func (v *values) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	v.at.Start = strictjson.NextValue(in)
	if in.PeekKind() == '[' {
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
		if _, err := runtimes.Named(c.Runtime.Value, nil); err != nil && c.Runtime.Value != "" {
			found.Add(BadTest.At(c.Runtime.Span(s.file), "%v", err))
		}
		for key, value := range c.Scenario {
			if len(value.list) == 0 {
				found.Add(BadTest.At(value.at.Span(s.file), "the list for %q is empty", key))
			}
		}
	}
	found.SortByPosition()
	return found
}

// faultsOf finds what keeps a case from checking what it seems to.
func (s *Suite) faultsOf(c *Case, player *Player) diag.List {
	found := s.unknownNodes(c, player.Names)
	for key, value := range c.Scenario {
		at := value.at.Span(s.file)
		if idle := Idle(player.Machine, key, value.list); idle != "" {
			finding := BadTest.At(at, "%s", idle)
			finding.Severity = diag.Warning
			found.Add(finding)
		}
		if player.Runtime.Simulator && len(value.list) > 1 && !strings.Contains(key, ".") {
			found.Add(BadTest.At(at, "a list gives a value for each visit of one node, so its key must be NODE.%s", key))
		}
	}
	if c.expectsNothing() && !player.Runtime.Simulator { // Dippin passes it
		found.Add(BadTest.At(s.file.Span(c.start, c.start+1), "the test %q expects nothing, so it cannot fail", c.Name).
			WithHelp(`add "expect": {"status": "success"}, or the nodes that the run must visit`))
	}
	found.SortByPosition()
	return found
}

func (c *Case) expectsNothing() bool {
	expect := &c.Expect
	return expect.Status == "" && len(expect.Visited)+len(expect.NotVisited)+len(expect.PathContains)+len(expect.ImmediatelyAfter) == 0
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
		if !names.Has(mention.Value) {
			report(mention.Value, mention)
		}
	}
	return found
}
