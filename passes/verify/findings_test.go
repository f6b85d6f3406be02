package verify

import (
	"slices"
	"strings"
	"testing"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/passes/load"
	"dipgen/passes/resolve"
	"dipgen/runtimes/attractor"
	"dipgen/runtimes/kilroy"
	"dipgen/runtimes/stepper"
	"dipgen/runtimes/tinyagents"
	"dipgen/runtimes/tracker"
)

// sketch writes a workflow from a short form. Each line is a node with its fields
// after bars, or an edge. The first node is the start, and a tool Done is the exit
// unless the text has its own. Agents get a prompt unless they have one.
func sketch(text string) string {
	var start, nodes, edges string
	for line := range strings.Lines(strings.TrimSpace(text)) {
		fields := strings.Split(strings.TrimSpace(line), " ¦ ")
		kind, rest, _ := strings.Cut(fields[0], " ")
		if strings.HasPrefix(rest, "->") {
			edges += "    " + fields[0] + "\n"
			continue
		}
		if start == "" && kind != "defaults" && kind != "#" {
			start, _, _ = strings.Cut(rest, " ")
		}
		if kind == "agent" && !strings.Contains(line, "prompt:") {
			fields = append(fields, "prompt: Work.")
		}
		nodes += "  " + strings.Join(fields, "\n    ") + "\n"
	}
	if !strings.Contains(nodes, "tool Done\n") {
		nodes += "  tool Done\n    command: true\n"
	}
	return "workflow W\n  start: " + start + "\n  exit: Done\n" + nodes + "  edges\n" + edges
}

// variant is an edit of a workflow, and the findings that it then has. A finding is
// its severity, its code, and words of its message or help; semicolons part them.
type variant struct{ old, new, want string }

func expectFindings(t *testing.T, runtime *stepper.Runtime, text string, variants ...variant) {
	t.Helper()
	for _, v := range variants {
		if !strings.Contains(text, v.old) {
			t.Fatalf("the workflow lacks %q", v.old)
		}
		parent, child, _ := strings.Cut(strings.Replace(text, v.old, v.new, 1), "-- child.dip --")
		report := Workflow(t.Context(), open(t, runtime, sketch(parent), sketch(child)), Options{})
		expectReport(t, report, v)
	}
}

func expectReport(t *testing.T, report *Report, v variant) {
	t.Helper()
	found := report.Fold(report.Findings)
	wanted := strings.FieldsFunc(v.want, func(r rune) bool { return r == ';' })
	matches := len(found) == len(wanted) && len(report.Unknown) == 0
	for i := 0; matches && i < len(found); i++ {
		have := string(found[i].Severity) + " " + found[i].Code + " " + found[i].Message + " " + found[i].Help
		matches = !slices.ContainsFunc(strings.Fields(wanted[i]), func(word string) bool { return !strings.Contains(have, word) })
	}
	if !matches {
		t.Errorf("with %q for %q:\n got %v, unknown %v\nwant %s", v.new, v.old, found, report.Unknown, v.want)
	}
}

func TestAGateAndWhatIsBehindIt(t *testing.T) {
	expectFindings(t, tracker.Current, `
		agent Review ¦ goal_gate: true ¦ auto_status: true ¦ prompt: End with STATUS:success or STATUS:fail.
		agent Patch
		tool Done ¦ command: ./release.sh
		Review -> Done  on success
		Review -> Patch  on fail
		Patch -> Done`,
		variant{"", "", "warning VER003 Done Review"},
		variant{"./release.sh", "echo done", ""},
		variant{"Patch -> Done", "Patch -> Review  loop", ""},
	)
}

func TestWaysToSucceedWithoutAGate(t *testing.T) {
	expectFindings(t, tracker.Current, `
		defaults ¦ max_restarts: 2
		tool Setup ¦ command: ./setup >&2
		agent Review ¦ goal_gate: true
		Setup -> Review
		Review -> Done`,
		variant{"", "", ""},
		variant{"max_restarts: 2", "on_failure: Done", "warning VER003 Setup fails on_failure Review"},
		variant{"Setup -> Review", "Setup -> Done  when ctx.inputs.fast = yes and ctx.outcome = success\nSetup -> Review  when ctx.outcome = success", "hint VER003 Setup Review"},
		variant{"goal_gate: true", "goal_gate: true ¦ fallback_target: Done", "hint VER003 fallback_target stands failed"},
	)
}

func TestARepairGateMayBeSkipped(t *testing.T) {
	expectFindings(t, tracker.Current, `
		tool Test ¦ command: make check >&2
		agent Mend ¦ goal_gate: true
		Test -> Done  when ctx.outcome = success
		Test -> Mend  when ctx.outcome = fail
		Mend -> Test  loop`,
		variant{"", "", ""},
	)
}

func TestAFallbackThatTheOldRuntimePassesOver(t *testing.T) {
	const text = `
		defaults ¦ on_failure: Done
		agent Build
		Build -> Done  on success`
	expectFindings(t, tracker.Current, text, variant{"", "", ""})
	expectFindings(t, tracker.V064, text, variant{"", "", "warning VER001 in spite of on_failure"})
}

func TestDeadEdges(t *testing.T) {
	expectFindings(t, tracker.Current, `
		agent Sort
		agent Redo
		Sort -> Redo  on fail
		Sort -> Done
		Redo -> Sort  loop`,
		variant{"", "", ""},
		variant{"on fail", "on retry", "warning VER006 retry Redo never runs"},
		variant{"on fail", "on maybe", "warning VER006 no outcome maybe"},
		variant{"on fail", "when ctx.preferred_label = Again", "warning VER006 only a human"},
		variant{"agent Sort\n", "agent Sort ¦ retry_target: Redo\nSort -> Redo  on retry\n", "hint VER006 retry"},
	)
}

func TestOneCauseIsOneFinding(t *testing.T) {
	expectFindings(t, tracker.Current, `
		conditional One ¦ label: One
		conditional Two ¦ label: Two
		agent Mend
		One -> Two  when ctx.outcome = success
		One -> Mend  when ctx.outcome = fail
		Two -> Done  when ctx.outcome = success
		Two -> Mend  when ctx.outcome = fail
		Mend -> Done`,
		variant{"", "", "warning VER006 One always succeeds same Two"},
	)
}

func TestWhatAToolPrints(t *testing.T) {
	expectFindings(t, tracker.Current, `
		tool Size ¦ command: if [ -s a ]; then printf "size-%s" "$(wc -c <a)"; else printf empty; fi
		agent Use
		Size -> Use  when ctx.tool_stdout startswith size-
		Size -> Done  when ctx.tool_stdout = empty
		Use -> Done`,
		variant{"", "", ""},
		variant{"tool Size", "tool Size ¦ marker_grep: '^(empty|size-.+)$'", ""},
		variant{"printf empty", "printf none", "warning VER001 none; warning VER006 never empty"},
		variant{`if [ -s a ]; then printf "size-%s" "$(wc -c <a)"; else printf empty; fi`, "./size", "hint VER001 any other"},
		variant{`if [ -s a ]; then printf "size-%s" "$(wc -c <a)"; else printf empty; fi`, "echo TODO", "hint GEN187 TODO"},
		variant{"else printf empty", "else ls; printf empty", "warning VER008 empty ls"},
	)
}

func TestAMarkerAgreesWithItsOutput(t *testing.T) {
	expectFindings(t, tracker.Current, `
		tool Test ¦ marker_grep: '^tests-(pass|fail|skip)$' ¦ command: if make check >&2; then echo tests-pass; else echo tests-fail; fi
		agent Mend
		Test -> Done  on pass
		Test -> Mend  on fail
		Mend -> Test  loop`,
		variant{"", "", ""},
		variant{"Test -> Done  on pass", "Test -> Done  on pass\nTest -> Mend  on skip", "warning VER006 never skip"},
		variant{"^tests-(pass|fail|skip)$", "^(pass|fail)$", "warning GEN186 Test"},
	)
}

func TestAFailedToolOnTheRouteForSuccess(t *testing.T) {
	expectFindings(t, tracker.Current, `
		tool Test ¦ command: set -e; cd app; if make check >log; then printf green; else printf red; fi
		tool Ship ¦ command: git push
		tool Stop ¦ command: exit 1
		Test -> Stop  when ctx.tool_stdout = red
		Test -> Ship
		Ship -> Done
		Stop -> Done`,
		variant{"", "", "warning GEN183 Test Ship"},
		variant{"Test -> Ship\n", "Test -> Ship  when ctx.tool_stdout not contains red\n", "warning GEN183 Test Ship"},
		variant{"set -e; cd app; ", "", ""},
		variant{"Test -> Ship\n", "Test -> Stop  when ctx.outcome = fail\nTest -> Ship\n", ""},
		variant{"Test -> Stop  when ctx.tool_stdout = red\n\t\tTest -> Ship", "Test -> Ship  when ctx.tool_stdout = green\nTest -> Stop", ""},
	)
}

func TestWhichRouteIsMeantForSuccess(t *testing.T) {
	expectFindings(t, tracker.Current, `
		tool Scan ¦ command: ./scan
		agent Look
		tool Next ¦ command: ./next
		Scan -> Look  when ctx.tool_stdout contains CVE
		Scan -> Next
		Look -> Done
		Next -> Done`,
		variant{"", "", ""},
		variant{"./next", "./deploy.sh", "warning GEN183 Scan Next"},
		variant{"Look -> Done", "Look -> Scan  loop", "warning GEN183 Scan Next"},
		variant{"./scan", "set -e; ./scan >log; grep -q CVE log && printf CVE || printf clean", "warning GEN183 Scan Next"},
		variant{"tool_stdout contains CVE", "tool_stderr contains error", "warning GEN183 Scan Next"},
	)
	expectFindings(t, tracker.Current, `
		tool Test ¦ command: pytest
		agent Mend
		Test -> Done  when ctx.tool_stdout contains passed
		Test -> Mend
		Mend -> Test  loop`,
		variant{"", "", "warning GEN183 Test Done"},
		variant{"pytest", "pytest >log && echo passed", ""},
		variant{"contains passed", "contains passed and ctx.outcome = success", ""},
	)
}

func TestAMarkerThatALogCutsOff(t *testing.T) {
	expectFindings(t, tracker.Current, `
		tool Test ¦ command: if make check >log; then echo green; else echo red; cat log || true; fi
		agent Mend
		Test -> Mend  when ctx.tool_stdout contains red  label: again
		Test -> Done
		Mend -> Test  loop`,
		variant{"", "", "warning GEN183 cuts Done Mend"},
		variant{"echo red; cat log || true", "cat log; echo red", ""},
		variant{"cat log", "tail log", ""},
		variant{"make check >log; then echo green; else echo red; cat log", "./test >t.txt 2>&1; then echo green; else echo red; cat t.txt", "warning GEN183 cuts"},
		variant{"make check >log; then echo green; else echo red; cat log", `out=$(go test); then echo green; else echo red; echo "$out"`, "warning GEN183 cuts"},
	)
}

func TestErasedExpansions(t *testing.T) {
	expectFindings(t, tracker.V064, `
		tool Rename ¦ command: mv "$f" "${f%.txt}.md"
		Rename -> Done`,
		variant{"", "", "warning GEN180 ${f%.txt} Rename"},
		variant{"${f%.txt}", "${f%txt}", ""},
		variant{"${f%.txt}", "${params.name}", ""},
		variant{`command: mv "$f"`, "command: ¦   # unlike ${a.b} ¦   mv x y ¦   #", ""},
		variant{"tool Rename ¦ command:", "agent Rename ¦ prompt: Run", "warning GEN180 ${f%.txt} prompt agent"},
	)
}

func TestVerdicts(t *testing.T) {
	expectFindings(t, tracker.Current, `
		agent Judge ¦ auto_status: true ¦ prompt: End with STATUS:success or STATUS:fail.
		agent Redo ¦ auto_status: true
		Judge -> Done  on success
		Judge -> Redo  on fail
		Redo -> Judge  loop`,
		variant{"", "", ""},
		variant{"Judge ¦ auto_status: true", "Judge", "warning GEN181 Judge never read auto_status"},
		variant{"auto_status: true ¦ prompt: End with STATUS:success or STATUS:fail.", "prompt: Return fail if it is wrong.", "warning GEN181 Judge STATUS"},
		variant{"End with STATUS:success or STATUS:fail.", "Is it good?", "warning GEN181 Judge never asks"},
		variant{"End with STATUS:success or STATUS:fail.", "Run git status: is it clean?", "warning GEN181 Judge never asks"},
		variant{"STATUS:fail", "STATUS:rejected", "warning GEN181 Judge rejected succeeds"},
		variant{"prompt: End with STATUS:success", "goal_gate: true ¦ prompt: End with STATUS:pass", "warning GEN181 Judge pass fails"},
		variant{"auto_status: true ¦ prompt: End with STATUS:success or STATUS:fail.", "prompt: Is it good?", "warning GEN181 edges Judge auto_status"},
		variant{"Judge -> Done  on success\n\t\tJudge -> Redo  on fail", "Judge -> Redo  when ctx.last_response contains again\nJudge -> Done", "warning GEN181 says fail Done"},
	)
	expectFindings(t, tracker.Current, `
		agent Read ¦ prompt: Reply APPROVED or REJECTED.
		agent Redo
		Read -> Done  when ctx.last_response contains APPROVED
		Read -> Redo
		Redo -> Read  loop`,
		variant{"", "", ""},
		variant{"contains APPROVED", "contains LGTM", "warning GEN181 LGTM never asks"},
		variant{"Reply APPROVED or REJECTED.", "Reply as rules.md says.", ""},
		variant{"when ctx.last_response contains APPROVED", "on success", "warning GEN181 edges Read"},
	)
}

func TestSlots(t *testing.T) {
	expectFindings(t, tracker.Current, `
		tool Test ¦ command: make test
		tool Sweep ¦ command: rm -f scratch
		agent Explain ¦ prompt: Explain ${ctx.tool_stdout}.
		Test -> Sweep
		Sweep -> Explain
		Explain -> Done`,
		variant{"", "", "warning GEN182 Sweep tool_stdout ctx.node.Test.tool_stdout"},
		variant{"${ctx.tool_stdout}", "${ctx.node.Test.tool_stdout}", ""},
		variant{"rm -f scratch", "git diff", ""},
		variant{"rm -f scratch", "echo out/report.txt", ""},
		variant{"make test", "make test >log", "warning GEN182 Sweep prints nothing"},
		variant{"rm -f scratch", "echo all is swept", "warning GEN182 Sweep"},
		variant{"rm -f scratch\n\t\tagent Explain ¦ prompt: Explain", "git diff\nagent Explain ¦ prompt: Explain these tests:", "warning GEN182 Sweep Test"},
	)
	expectFindings(t, tracker.Current, `
		agent Read ¦ prompt: Reply APPROVED or REJECTED.
		agent Note ¦ prompt: Take notes.
		agent Redo
		Read -> Note
		Note -> Redo  when ctx.last_response contains REJECTED
		Note -> Done
		Redo -> Read  loop`,
		variant{"", "", "warning GEN182 REJECTED Read Note ctx.node.Read.last_response"},
		variant{"Take notes.", "Say if it was rejected.", ""},
	)
	expectFindings(t, tracker.Current, `
		human Ask ¦ mode: freeform
		agent Plan
		agent Build
		agent Sum ¦ prompt: Sum up.
		Ask -> Plan
		Plan -> Build
		Build -> Sum
		Sum -> Done`,
		variant{"Sum up.", "${ctx.human_response}", "warning GEN182 Plan ctx.node.Ask.human_response"},
		variant{"agent Plan", "agent Plan ¦ prompt: ${ctx.human_response}", ""},
		variant{"Sum up.", "Use the output of Plan, ${ctx.last_response}", "warning GEN182 Build Plan"},
		variant{"Sum up.", "Use the output of Build, ${ctx.last_response}", ""},
	)
}

func TestBranches(t *testing.T) {
	expectFindings(t, tracker.Current, `
		parallel Ask -> Check, Two
		agent Check ¦ writes: one
		agent Two ¦ writes: two
		fan_in Asked <- Check, Two
		agent Sum ¦ reads: one, two
		Asked -> Sum
		Sum -> Done`,
		variant{"", "", ""},
		variant{"reads: one, two", "prompt: ${ctx.one} ${ctx.two}", "warning VER004 one Asked same two"},
		variant{"reads: one, two", "prompt: ${ctx.node.Two.last_response}", "warning VER004 never branch"},
		variant{"reads: one, two", "prompt: ${ctx.last_response}", "warning GEN182 only one of Check Two"},
		variant{"writes: two", "writes: one, two", "warning VER005 both write one"},
		variant{"writes: one", "writes: one ¦ auto_status: true", "warning VER005 verdict Check"},
		variant{"writes: two", "writes: two ¦ auto_status: true", "hint VER005 verdict Two"},
		variant{"writes: two", "writes: two ¦ max_retries: 2", "hint VER005 ignores max_retries"},
		variant{"writes: two", "writes: two ¦ goal_gate: true", "warning VER005 ignores goal_gate"},
		variant{"Asked -> Sum", "Asked -> Sum  when ctx.outcome = success\nAsked -> Done  when ctx.outcome = fail", "warning VER006 route the failure of Ask"},
	)
}

func TestUnsetKeys(t *testing.T) {
	expectFindings(t, tracker.Current, `
		agent Draft ¦ reads: advice
		agent Weigh ¦ writes: advice
		Draft -> Weigh
		Weigh -> Draft  on fail  loop
		Weigh -> Done`,
		variant{"", "", ""},
		variant{"reads: advice", "prompt: ${ctx.advice}", "hint VER004 advice"},
		variant{"reads: advice", "prompt: ${ctx.advise}", "warning VER004 never advice?"},
	)
	expectFindings(t, tracker.Current, `
		agent Weigh ¦ writes: score, advice
		agent Explain ¦ prompt: ${ctx.advice}
		Weigh -> Explain  on fail
		Weigh -> Done
		Explain -> Done`,
		variant{"", "", "hint VER004 advice lacks"},
		variant{"score, advice", "advice", ""},
		variant{"writes: score, advice", "writes: advice ¦ prompt: ${ctx.advice}", "warning VER004 Weigh advice"},
		variant{"ctx.advice", "ctx.response.Weigh", ""},
		variant{"ctx.advice", "ctx.response.Wiegh", "warning VER004 response.Wiegh never"},
		variant{"ctx.advice", "ctx.response.Done", "warning VER004 response.Done never"},
	)
}

func TestAChildThatHidesItsFailure(t *testing.T) {
	expectFindings(t, tracker.Current, `
		subgraph Build ¦ ref: child.dip
		agent Mend
		Build -> Done  when ctx.outcome = success
		Build -> Mend  when ctx.outcome = fail
		Mend -> Done
		-- child.dip --
		defaults ¦ on_failure: Done
		agent Work
		tool Done ¦ command: echo over
		Work -> Done`,
		variant{"", "", "warning GEN185 Work on_failure success"},
		variant{"on_failure: Done", "max_restarts: 1", "warning GEN185 Work whole run"},
		variant{"Mend  when ctx.outcome = fail", "Mend", "warning GEN185 Mend success"},
		variant{"Mend  when ctx.outcome = fail", "Mend  when ctx.outcome != success", "warning GEN185 Mend success"},
		variant{"echo over", "test -f result\ntool Rare ¦ command: eval $x\nWork -> Rare  on fail\nRare -> Done", "warning GEN186 Build Rare eval"},
		variant{"echo over", "test -f result", ""},
		variant{"on_failure: Done\n\t\tagent Work", "max_restarts: 1\nagent Work ¦ goal_gate: true\nWork -> Done  on fail", ""},
	)
}

func TestWhatIsErasedInAChild(t *testing.T) {
	expectFindings(t, tracker.V064, `
		subgraph Build ¦ ref: child.dip
		Build -> Done
		-- child.dip --
		tool Test ¦ command: make test
		agent Explain ¦ prompt: Explain ${ctx.tool_stdout}.
		Test -> Explain
		Explain -> Done`,
		variant{"", "", "warning GEN180 Build child ${ctx.tool_stdout}"},
		variant{"${ctx.tool_stdout}", "${params.log}", ""},
	)
}

func TestFiles(t *testing.T) {
	expectFindings(t, tracker.Current, `
		agent Plan ¦ prompt: Write the steps to work/plan.md.
		tool Use ¦ command: cat work/plan.md
		Plan -> Use
		Use -> Done`,
		variant{"", "", ""},
		variant{"cat work/plan.md", "cat work/plans.md", "warning GEN184 Use work/plans.md work/plan.md"},
		variant{"cat work/plan.md", "d=work; grep x $d/PLAN.md", "warning GEN184 work/PLAN.md"},
		variant{"cat work/plan.md", "cat work/plan.txt", "warning GEN184 work/plan.txt"},
		variant{"cat work/plan.md", "cat work/plan2.md work/plan.pdf README.md", ""},
		variant{"cat work/plan.md", "./split -o work/plans.md; cat work/plans.md", ""},
		variant{"cat work/plan.md", "cat work/planing.md", "warning GEN184 work/planing.md"},
		variant{"cat work/plan.md", "cat work/old/plan.md", "warning GEN184 work/old/plan.md"},
		variant{"tool Use ¦ command: cat work/plan.md", "agent Use ¦ prompt: Follow the output in work/plans.md.", "warning GEN184 work/plans.md"},
		variant{"cat work/plan.md", "date > work/$1.md; cat work/plans.md", ""},
	)
}

func TestEndlessRuns(t *testing.T) {
	expectFindings(t, tracker.V064, `
		agent Sign ¦ fallback_target: Tidy
		agent Tidy
		Sign -> Done  on success
		Sign -> Tidy  on fail
		Tidy -> Sign  loop`,
		variant{"", "", "error VER002 Sign Tidy"},
		variant{"agent Tidy", "human Tidy ¦ mode: choice", "hint VER002 person"},
		variant{"agent Tidy", "# dipgen:limit Tidy 3 it gives up\nagent Tidy", ""},
	)
}

func TestALoopWithNoCap(t *testing.T) {
	// Each turn takes a failure whose retries are spent.
	const text = `digraph g {
  start [shape=Mdiamond]; exit [shape=Msquare]
  node [shape=box, prompt="Work.", llm_provider=openai]
  work; mend; sum
  start -> work
  work -> sum [condition="outcome=success"]
  work -> mend [condition="outcome!=success"]
  mend -> work [condition="outcome=fail && context.failure_class=transient_infra"]
  mend -> sum
  sum -> exit [condition="outcome=success"]
}`
	source := load.Parse("g.dot", []byte(strings.Replace(text, " && context.failure_class=transient_infra", "", 1)), nil)
	for _, c := range []struct {
		runtime  *stepper.Runtime
		source   *load.Source
		severity diag.Severity
	}{
		{kilroy.Runtime, load.Parse("g.dot", []byte(text), nil), diag.Warning},
		{attractor.Runtime, source, diag.Warning},
		{attractor.Assumed, source, diag.Hint},
	} {
		report := Workflow(t.Context(), Input{Workflow: resolve.Tree(&load.Loader{}, c.source, ir.NewGraph(c.source.Workflow)), Runtime: c.runtime}, Options{})
		if len(report.Unknown) > 0 || !slices.ContainsFunc(report.Findings, func(d diag.Diagnostic) bool { return d.Code == endlessRun.Code && d.Severity == c.severity }) {
			t.Errorf("%s: got %v, unknown %v, want a %s", c.runtime, report.Findings, report.Unknown, c.severity)
		}
	}
}

func TestRagJoins(t *testing.T) {
	const text = `graph g {
  start pick
  node pick { routes { left -> a  right -> b } }
  node a { next both }
  node b { next both }
  node both { kind join sources [a, b] }
}`
	for _, v := range []variant{
		{"", "", "warning GEN188 both a b"},
		{"a { next both", "a { next b", ""},
		{"routes { left -> a  right -> b }", "sends [send a, send b]", ""},
		{"start pick", "start fan\nnode fan { sends [send pick] }", "warning GEN188 both a b"},
		{"start pick", "start fan\nnode fan { sends [send pick, send pick] }", ""},
		{"start pick", "start fan\nnode fan { sends [send a] next pick }", ""},
	} {
		source := load.Parse("g.rag", []byte(strings.Replace(text, v.old, v.new, 1)), nil)
		expectReport(t, Blueprints(source, tinyagents.Runtime, Options{}), v)
	}
}
