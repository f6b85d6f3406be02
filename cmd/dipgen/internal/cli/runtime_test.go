package cli

import "testing"

const oneStep = "workflow W\n  start: A\n  exit: A\n  agent A\n    prompt: Go.\n"

func TestChoosingARuntime(t *testing.T) {
	const pipeline = "digraph W {\n  A [shape=Mdiamond]\n  Z [shape=Msquare]\n  A -> Z\n}\n"
	inProject(t, `
-- dipgen.toml --
runtime = "0.64"
[runtimes]
"new" = "tracker"
"new/simple/*.dip" = "dippin"
"*.dot" = "kilroy"
"forks" = "attractor"
-- plain.dip --
`+oneStep+`
-- new/a.dip --
`+oneStep+`
-- new/simple/a.dip --
`+oneStep+`
-- new/pinned.dip --
# dipgen:runtime tracker@0.64 until the upgrade
`+oneStep+`
-- forks/a.dip --
`+oneStep+`
-- a.dot --
`+pipeline+`
-- bad/misspelt.dip --
# dipgen:runtime traker
`+oneStep+`
-- bad/two.dip --
# dipgen:runtime 0.64
# dipgen:runtime dippin
`+oneStep+`
-- bad/empty.dip --
# dipgen:runtime
`+oneStep+`
-- worse/dipgen.toml --
runtime = "nope"
-- worse/a.dip --
`+oneStep)
	expectations{
		"verify plain.dip":                        {stdout: " tracker@0.64"},
		"verify new/a.dip":                        {stdout: " tracker@current"},
		"simulate new/simple/a.dip":               {stdout: `"workflow":"W","timestamp"`, stderr: "path: A\n"},
		"verify new/pinned.dip":                   {stdout: " tracker@0.64"},
		"verify --runtime current new/pinned.dip": {stdout: " tracker@current"},
		"verify --runtime 0.64 new/simple/a.dip":  {stdout: " tracker@0.64"},
		"verify forks/a.dip":                      {stdout: " tracker@0.64"},
		"verify a.dot":                            {stdout: " kilroy"},
		"verify --runtime 0.64 a.dot":             {stdout: " kilroy"},
		"verify --runtime tracker@0.64 a.dot":     {stdout: " tracker@0.64"},
		"verify --runtime kilroy forks":           {stdout: " tracker@0.64"},
		"lint --runtime kilroy plain.dip":         {status: 1, stderr: "kilroy does not run .dip files"},
		"lint --runtime traker plain.dip":         {status: 2, stderr: `did you mean "tracker"?`},
		"lint bad/misspelt.dip":                   {status: 1, stderr: `unknown runtime "traker"`},
		"lint bad/two.dip":                        {status: 1, stderr: "names two runtimes"},
		"lint bad/empty.dip":                      {status: 1, stderr: "names no runtime"},
		"lint worse/a.dip":                        {status: 1, stderr: "dipgen.toml:1:11"},
	}.hold(t)
}

func TestWhatCannotWorkStopsOnlyWhatIsRun(t *testing.T) {
	const loads = "workflow W\n  start: A\n  exit: Z\n  tool A\n    timeout: 1m\n    command: source .env\n  agent Z\n    prompt: Go.\n  edges\n    A -> Z\n"
	inProject(t, "-- w.dip --\n"+loads+"-- lifted.dip --\n# dipgen:ignore GEN160 run with --bypass-denylist\n"+loads+
		"-- loop.dot --\n// dipgen:runtime tracker\ndigraph W {\n  A [shape=Mdiamond]\n  H [shape=hexagon]\n  Z [shape=Msquare]\n  A -> H\n  H -> H [label=again]\n  H -> Z [label=done]\n}\n")
	expectations{
		"lint w.dip":                 {status: 1, stderr: "error[GEN160]"},
		"compile --to dip w.dip":     {status: 1, stderr: "error[GEN160]"},
		"compile --to mermaid w.dip": {stdout: "flowchart", stderr: "warning[GEN160]"},
		"simulate w.dip":             {stdout: `"reason":"crashed"`, stderr: "path: A\nwhy: tracker refuses"},
		"simulate lifted.dip":        {stdout: "pipeline_end", stderr: "path: A → Z"},
		"lint --ignore GEN166 w.dip": {status: 2, stderr: "cannot be ignored"},
		"simulate loop.dot":          {status: 1, stderr: "error[GEN171]"},
		"compile --to json loop.dot": {stdout: `"Name"`, stderr: "warning[GEN171]"},
	}.hold(t)
}

func TestAChildThatStopsFailsItsBranch(t *testing.T) {
	inProject(t, `
-- child.dip --
workflow Child
  start: Work
  exit: Done
  tool Work
    command: ./work
  conditional Done
    label: Done
  edges
    Work -> Done
-- w.dip --
workflow W
  start: Split
  exit: Done
  parallel Split -> Sub
  subgraph Sub
    ref: child.dip
  fan_in Join <- Sub
  agent Mend
    prompt: Mend it.
  conditional Done
    label: Done
  edges
    Split -> Mend  when ctx.outcome = fail
    Join -> Done
    Mend -> Done
`)
	expectations{
		"simulate w.dip --scenario Sub/Work.outcome=fail": {stdout: "pipeline_end", stderr: "Sub/Work → Mend"},
		"verify --format json w.dip":                      {stdout: `"Mend":1`},
	}.hold(t)
}

func TestTestsFollowTheRealRules(t *testing.T) {
	const gated = `workflow W
  start: Review
  exit: Done
  agent Review
    goal_gate: true
    prompt: Judge.
  subgraph Ship
    ref: ship.dip
  conditional Done
    label: Done
  edges
    Review -> Ship
    Ship -> Done
`
	suite := func(name, test string) string {
		return "-- " + name + ".dip --\n" + gated + "-- " + name + `.test.json --` + "\n" + `{"tests": [{"name": "t", ` + test + "}]}\n"
	}
	inProject(t, "-- ship.dip --\n"+oneStep+
		suite("simple", `"scenario": {"Review.outcome": "fail"}, "expect": {"status": "success"}`)+
		suite("pinned", `"runtime": "dippin", "scenario": {"Review.outcome": "fail"}, "expect": {"status": "success"}`)+
		suite("idle", `"scenario": {"Done.outcome": "fail"}, "expect": {"status": "success"}`)+
		suite("empty", `"expect": {}`)+
		suite("inner", `"scenario": {"Ship/A.outcome": "retry"}, "expect": {"status": "fail", "path_contains": ["Ship", "Ship/A", "Ship/A"]}`)+
		suite("lost", `"scenario": {"Ship/B.outcome": "fail"}, "expect": {"status": "success"}`))
	expectations{
		"test simple.dip": {status: 1, stdout: "passes only by the simplified rules of --runtime dippin. " +
			"After step 1, that run goes on to Ship; in a real one Review fails, and no route takes the failure"},
		"test --runtime dippin simple.dip": {stdout: "1 passed, 0 failed\n"},
		"test --runtime 0.64 pinned.dip":   {stdout: "1 passed, 0 failed\n"},
		"test idle.dip":                    {stdout: "runtime tracker@current", stderr: "conditional Done cannot be made to end so"},
		"test empty.dip":                   {status: 1, stdout: "FAIL", stderr: "expects nothing"},
		"test --runtime dippin empty.dip":  {stdout: "PASS"},
		"test inner.dip":                   {stdout: "PASS"},
		"test lost.dip":                    {status: 1, stdout: "FAIL", stderr: `no node "Ship/B"`},
	}.hold(t)
}
