package tracker_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"dipgen/diag"
	"dipgen/internal/form/placeholder"
	"dipgen/ir"
	"dipgen/passes/validate"
	"dipgen/runtimes/internal/brief"
	"dipgen/runtimes/stepper"
	"dipgen/runtimes/tracker"
)

// faults returns each finding's code, and the text that it points at.
func faults(t *testing.T, text string) string {
	graph := graphOf(t, text)
	var found []string
	for _, d := range slices.Concat(tracker.Current.Refuse(graph), tracker.Current.Check(graph)) {
		line, _, _ := strings.Cut(d.Span.Text(), "\n")
		found = append(found, d.Code+" "+line)
	}
	return strings.Join(found, "; ")
}

func TestCommands(t *testing.T) {
	for command, want := range map[string]string{
		"eval x":                       "GEN160 eval x",
		"make && SOURCE  .env":         "GEN160 SOURCE  .env",
		"false || . ./env":             "GEN160 . ./env",
		". /etc/profile":               "GEN160 . /etc/profile",
		"curl -s x|tar x":              "GEN160 curl -s x|tar x",
		"wget -O- x | tar x":           "GEN160 wget -O- x | tar x",
		"cat x |sh":                    "GEN160 cat x |sh",
		"cat x | /bin/bash -s":         "GEN160 cat x | /bin/bash -s",
		"echo 'a; source b'":           "GEN160 source b'",
		"eval x; eval y":               "GEN160 eval x",
		"exec make":                    "GEN160 exec make",
		"exec >$(date)":                "GEN160 exec >$(date)",
		`exec >"a`:                     `GEN160 exec >"a`,
		"exec >'a":                     "GEN160 exec >'a",
		"exec 2>&1 >log 3<&- > other":  "",
		"evaluate x; . env; cat | shx": "",
		"curl -o x y; ls | curl x":     "",
		"${a.b}":                       "GEN166 tool A",
		"${params.run}":                "GEN160 ${params.run}",
		"${params.other} ${graph.x}":   "",
		"${ctx.human_response}":        "",
		"echo ${ctx.k} ${ctx.k}":       "GEN162 ${ctx.k}",
		"echo ${inputs.mode}":          "GEN162 ${inputs.mode}",
		"echo ${ctx.outcome} ${HOME}":  "",
		"rm -rf x":                     "GEN160 rm -rf x",
		"exec 2>&1; echo x | sh":       "GEN160 echo x | sh",
		"rm x":                         "",
	} {
		text := brief.Dip("defaults > tool_denylist_add: RM -*f *, | vars > run: eval x | tool A > command: >> COMMAND", "A -> Z")
		if got := faults(t, strings.Replace(text, "COMMAND", command, 1)); got != want {
			t.Errorf("%s: got %q, want %q", command, got, want)
		}
	}
}

func TestWhatCannotWork(t *testing.T) {
	const fan = "parallel P -> C, D | fan_in J <- C, D"
	for text, want := range map[string]string{
		brief.Dip("defaults > tool_commands_allow: Go *, ls | tool A > command: >> GO test >> ls; >> ls -l >> make", "A -> Z"): "GEN161 ls -l",
		brief.Dip("defaults > tool_commands_allow: ls | tool A > command: ${ctx.human_response}", "A -> Z"):                    "",
		brief.Dip("defaults > tool_commands_allow: ls | tool A > command: eval x", "A -> Z"):                                   "GEN160 eval x; GEN161 eval x",
		brief.Dip(fan+" | agent D > fallback_target: Z", "A -> P | J -> Z"):                                                    "GEN163 fallback_target: Z",
		brief.Dip(fan+" | agent D > params: >> fallback_target: Z", "A -> P | J -> Z"):                                         "GEN163 params:",
		brief.Dip("agent A > writes: k, writes_error", "A -> Z"):                                                               "GEN164 writes: k, writes_error",
		brief.Dip("human A > mode: interview > writes: interview_answers", "A -> Z"):                                           "GEN164 writes: interview_answers",
		brief.Dip("agent A > label: x > writes: outcome | conditional Z > writes: outcome", "A -> Z"):                          "",
		brief.Dip(fan+" > params: >> fan_in_policy: most", "A -> P | J -> Z"):                                                  "GEN165 params:",
		brief.Dip(fan+" > params: >> fan_in_policy: quorum >> quorum: 0", "A -> P | J -> Z"):                                   "GEN165 params:",
		brief.Dip("parallel P -> C, Gone | fan_in J <- C, Gone", "A -> P | J -> Z"):                                            "GEN174 parallel P -> C, Gone",
		brief.Dip("agent B > label: x", "A -> B | B -> Z"):                                                                     "GEN166 agent B",
		brief.Dip("human Z > label: x", "A -> Z"):                                                                              "GEN167 human Z",
		brief.Dip("human Z > mode: yes_no | human A > label: x", "A -> Z override: true"):                                      "",
		brief.Dip("human Z > mode: freeform", "A -> Z override: true"):                                                         "GEN168 override: true",
		brief.Dip(`tool A > command: x > marker_grep: a`, "A -> Z"):                                                            "",
		brief.Dip(`tool A > command: x > marker_grep: "(?=a)"`, "A -> Z"):                                                      `GEN170 "(?=a)"`,

		dot(`B [shape=ellipse]; A -> B -> Z`):                           "GEN171 shape=ellipse",
		dot(`B [shape=Msquare]; A -> B; A -> Z`):                        "GEN171 shape=Msquare",
		dot(`A [shape=box, type=start]; A -> Z`):                        "GEN171 shape=box",
		dot(`Z [shape=box, type=exit]; A -> Z`):                         "GEN171 shape=box",
		dot(`A -> Z [label=a]; A -> Z [label=b]`):                       "GEN171 A -> Z",
		dot(`A -> Z; A -> Z [condition="outcome=fail", override=true]`): "",
		dot(`B [label=x]; A [retry_target=B]; A -> Z; B -> Z`):          "GEN171 B",
		dot(`A -> B; B -> C; C -> Z; C -> B`):                           "GEN171 C -> B",
		dot(`A -> B [condition="a=b"]; B -> C; C -> Z; C -> B`):         "",
		dot(`A -> Z [condition="a=b && approved"]`):                     `GEN172 condition="a=b && approved"`,
		dot(`B [type=agent]; A -> B -> Z`):                              "GEN173 type=agent",
	} {
		if got := faults(t, text); got != want {
			t.Errorf("%s\ngot %q, want %q", text, got, want)
		}
	}
}

func TestAWaivedCommandRuns(t *testing.T) {
	graph := graphOf(t, brief.Dip("defaults > tool_commands_allow: ls | tool A > command: eval x", "A -> Z"))
	for waived, want := range map[string]string{"GEN160": "A crashed", "GEN161": "A crashed", "GEN160 GEN161": "AZ success"} {
		runtime := *tracker.Current
		runtime.Waives = func(d diag.Diagnostic) bool { return strings.Contains(waived, d.Code) }
		if played, _ := stepper.New(graph, &runtime).Play(nil, nil); brief.Told(played) != want {
			t.Errorf("with %s waived: %s", waived, brief.Told(played))
		}
	}
}

func TestWhatIsErased(t *testing.T) {
	const text = "${f%.txt} ${HOME} ${X:-a.b} ${ctx.k} ${inputs.i} ${params.p} ${graph.g} ${open"
	child := tracker.Current.ForChildOf(&ir.Node{Config: &ir.SubgraphConfig{}})
	managed := tracker.Current.ForChildOf(&ir.Node{Config: &ir.ManagerLoopConfig{}})
	for runtime, want := range map[*stepper.Runtime]string{managed: "[${f%.txt} ${X:-a.b}]", child: "[${f%.txt} ${X:-a.b} ${ctx.k} ${inputs.i}]"} {
		if got := fmt.Sprint(slices.Collect[placeholder.Placeholder](runtime.Erases(text))); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestWhatItLoadsInSpiteOfDippin(t *testing.T) {
	pipeline := graphOf(t, dot(`A -> B -> Z; B -> Z [condition="outcome=fail"]; B -> Z [condition="ctx.outcome=fail"]`))
	if found := validate.Under(tracker.V064, pipeline); len(found) != 1 || found.HasErrors() {
		t.Errorf("in DOT: %v", found)
	}
	if !validate.Under(tracker.V064, graphOf(t, brief.Dip("", "A -> Z | A -> Z"))).HasErrors() {
		t.Error("a repeated edge passes in .dip")
	}
}

func TestAChildIsNotValidated(t *testing.T) {
	looping := graphOf(t, dot(`A -> B -> B -> Z`))
	child := tracker.V064.ForChildOf(&ir.Node{Config: &ir.SubgraphConfig{}})
	if top, below := tracker.V064.Refuse(looping), child.Refuse(looping); len(top) != 1 || len(below) != 0 {
		t.Errorf("at the top %v, and in a child %v", top, below)
	}
}
