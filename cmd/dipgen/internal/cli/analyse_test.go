package cli

import (
	"regexp"
	"testing"
)

const looping = `
-- loop.dip --
workflow Loop
  start: Try
  exit: End
  defaults
    provider: house
    model: big
  agent Try
    auto_status: true
    prompt: Try <hard>.
  tool End
    timeout: 1s
    command: true
  edges
    Try -> End  on success
    Try -> Try  on fail  label: again  loop
-- loop.test.json --
{"tests": [{"name": "ends", "expect": {"visited": ["End"]}}]}
-- other/untested.dip --
` + oneAgent

func TestSimulateWritesDippinsEvents(t *testing.T) {
	inProject(t, looping)
	got := invoke("simulate --runtime dippin loop.dip")
	events := regexp.MustCompile(`,"timestamp":"\d{4}-[^"]+Z"`).ReplaceAllString(got.stdout, "")
	const want = `{"event":"pipeline_start","run_id":"sim-0001","workflow":"Loop"}
{"event":"node_enter","node":"Try","kind":"agent","model":"big","provider":"house","prompt":"Try \u003chard\u003e."}
{"event":"context_update","key":"outcome","value":"success"}
{"event":"node_exit","node":"Try","status":"success","duration_ms":0}
{"event":"edge_traverse","from":"Try","to":"End","condition":"ctx.outcome = success"}
{"event":"node_enter","node":"End","kind":"tool","command":"true"}
{"event":"context_update","key":"tool_stdout","value":"success"}
{"event":"context_update","key":"outcome","value":"success"}
{"event":"node_exit","node":"End","status":"success","duration_ms":0}
{"event":"pipeline_end","status":"success","nodes_visited":2}
`
	if events != want || got.stderr != "simulation complete: success (2 nodes visited)\npath: Try → End\n" {
		t.Errorf("%s%s", events, got.stderr)
	}
	expectations{
		"simulate --runtime dippin loop.dip --scenario outcome=fail":     {status: 1, stderr: "simulation error: simulation exceeded 500 steps"},
		"simulate loop.dip --scenario outcome=fail --max-node-visits 1":  {stdout: `"key":"_loop_break","value":"Try"`, stderr: "Try → Try → End"},
		"simulate loop.dip --scenario Tyr.outcome=fail":                  {status: 1, stderr: `did you mean "Try"?`},
		"simulate loop.dip --scenario Tyr.outcome=fail --runtime dippin": {stdout: "pipeline_end", stderr: `did you mean "Try"?`},
		"simulate loop.dip --scenario outcome=fail":                      {stdout: `"reason":"out_of_restarts"`, stderr: "why: the loop from Try has no restart left\nruntime: tracker@current"},
		"simulate loop.dip --runtime 0.64 --max-node-visits 1":           {status: 2, stderr: "tracker@0.64 never does"},
		"simulate loop.dip -all-paths":                                   {stdout: "}\n\n{\"event\":\"pipeline_start\",\"run_id\":\"sim-path-002\"", stderr: "---\n\n2 path(s) enumerated"},
		"simulate loop.dip --all-paths --format dot":                     {status: 2, stderr: "marks one path"},
		"--format dot simulate loop.dip":                                 {stdout: `label="[2] End"`},
		"simulate loop.dip --all-paths --max-node-visits 2":              {status: 2, stderr: "usage"},
	}.hold(t)
}

func TestTestFindsSuitesAndRefusesDoubtfulOnes(t *testing.T) {
	inProject(t, looping)
	expectations{
		"test . --junit out.xml":            {stdout: "loop.dip\n═══ Test Results"},
		"test --format json loop.test.json": {stdout: `"passed": 1,`},
		"test other":                        {status: 1, stderr: "no workflow there has a .test.json file"},
		"test other/untested.dip":           {status: 1, stderr: "cannot read other/untested.test.json"},
	}.hold(t)
	if report := textOf(t, "out.xml"); !regexp.MustCompile(`<testsuite name="loop.dip" tests="1" failures="0"`).MatchString(report) {
		t.Error(report)
	}
	for text, want := range map[string]string{
		`{"tests": []}`: "has no tests",
		`{"tests": [{"expect": {"visted": ["End"]}}]}`:           `did you mean "visited"?`,
		`{"tests": [{"expect": {"status": "a", "status": ""}}]}`: "is repeated",
		`{"tests": [{"scenario": {"n": 3}}]}`:                    "loop.test.json:1:",
	} {
		saveFile(t, "loop.test.json", text)
		expectations{"test loop.dip": {status: 1, stderr: want}}.hold(t)
	}
	saveFile(t, "other/renamed.test.json", "{}")
	expectations{"test other": {status: 1, stderr: "no workflow has the name of this test file"}}.hold(t)
}

func TestPricesComeFromTheConfigurationToo(t *testing.T) {
	inProject(t, looping+"-- run.jsonl --\n{\"node\": \"Try\", \"actual_cost\": 10}\n")
	expectations{"cost loop.dip": {stdout: `unknown, since the model "big" of Try has no price`}}.hold(t)
	saveFile(t, "dipgen.toml", "[[models]]\nprovider = \"house\"\nid = \"big\"\nusd_in = 1000\nusd_out = 0\n")
	expectations{
		"cost loop.dip":                   {stdout: "nothing fails: $6.01"},
		"cost --runtime dippin loop.dip":  {stdout: "$12.01   $30.03  $200.20"},
		"feedback loop.dip run.jsonl":     {stdout: "⚠ Try (3.0x): the prediction is much higher"},
		"feedback loop.dip loop.dip":      {status: 1, stderr: "error: line 1: "},
		"doctor loop.dip":                 {stdout: "  Grade: A  Score: 100/100\n"},
		"unused --format json .":          {stdout: `{"file":"loop.dip","report":{"unused_nodes":null,`},
		"diff loop.dip loop.dip -o x.dot": {status: 2, stderr: "diff draws with"},
	}.hold(t)
}

func TestATestFileNamesItsWorkflowInEitherLanguage(t *testing.T) {
	inProject(t, `-- flow.dot --
digraph Flow { Start [shape=Mdiamond]; Done [shape=Msquare]; Start -> Done }
-- flow.test.json --
{"tests": [{"name": "straight through", "expect": {"status": "success"}}]}
`)
	expectations{"test flow.test.json": {stdout: "straight through"}}.hold(t)
}
