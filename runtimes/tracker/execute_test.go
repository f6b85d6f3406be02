package tracker_test

import "testing"

func TestAgents(t *testing.T) {
	hold(t, []rule{
		{name: "no prompt", nodes: "agent B > label: x", edges: "A -> B | B -> Z on fail | B -> Z", want: "AB crashed"},
		{name: "the start and the exit need none, and cannot fail", nodes: "agent A > label: x | agent Z > label: x", edges: "A -> Z", scenario: "A.outcome=fail; Z.outcome=crash", want: "AZ success"},
		{name: "a reply is not read", edges: "A -> Z", scenario: "A.last_response=STATUS: fail", want: "AZ success"},
		{name: "but with auto_status", nodes: "agent A > auto_status: true", edges: "A -> Z", scenario: "A.last_response=No.\n## **Status: FAIL**", want: "A failed"},
		{name: "the last verdict", nodes: "agent A > auto_status: true", edges: "A -> Z", scenario: "A.last_response=STATUS: fail\nSTATUS: retry\nSTATUS: odd\nfail|STATUS: fail\nSTATUS: success", want: "AAZ success"},
		{name: "none in a fence", nodes: "agent A > auto_status: true", edges: "A -> Z", scenario: "A.last_response=```\nSTATUS: retry\n```\nSTATUS: fail\n```\nSTATUS: success\n```", want: "A failed"},
		{name: "its own response", edges: "A -> C | " + asks("C", "ctx.response.A = a"), scenario: "A.last_response=a; C.last_response=c", want: "ACBZ success"},
		{name: "its own copy of a key", edges: "A -> C | " + asks("C", "ctx.node.A.last_response = a"), scenario: "A.last_response=a; C.last_response=c", want: "ACBZ success"},
		{name: "nor another's response", edges: asks("A", "ctx.response.Z = a or ctx.node.Z.k = a or ctx.parallel.results = a"), scenario: "A.response.Z=a; A.node.Z.k=a; A.parallel.results=a", want: "AZ success"},
		{name: "it sets no tool's key", edges: asks("A", "ctx.tool_stdout = a"), scenario: "A.tool_stdout=a", want: "AZ success"},
		{name: "a scenario's outcome beats the reply", nodes: "agent A > auto_status: true", edges: "A -> Z", scenario: "A.outcome=success; A.last_response=STATUS: fail", want: "AZ success"},
		{name: "an indented fence", nodes: "agent A > auto_status: true", edges: "A -> Z", scenario: "A.last_response=  ```\nSTATUS: fail", want: "AZ success"},
	})
}

func TestTools(t *testing.T) {
	hold(t, []rule{
		{name: "output is trimmed on the right", nodes: "tool A > command: x", edges: asks("A", "ctx.tool_stdout = a"), scenario: "A.tool_stdout=a \n", want: "ABZ success"},
		{name: "and errors", nodes: "tool A > command: x", edges: asks("A", "ctx.tool_stderr = a"), scenario: "A.tool_stderr=a\n", want: "ABZ success"},
		{name: "it prints success by default", nodes: "tool A > command: x", edges: asks("A", "ctx.tool_stdout = success"), want: "ABZ success"},
		{name: "unless it fails", nodes: "tool A > command: x", edges: asks("A", "ctx.tool_stdout = success"), scenario: "A.outcome=fail", want: "AZ success"},
		{name: "the last marker's group", nodes: `tool A > command: x > marker_grep: "^is-([a-z]+)$"`, edges: "A -> Z on green | A -> F on red", scenario: "A.tool_stdout=is-red\nis-green\r\nbye", want: "AZ success"},
		{name: "a marker with no group", nodes: `tool A > command: x > marker_grep: "gr.en"`, edges: "A -> Z on green", scenario: "A.tool_stdout=all green now", want: "AZ success"},
		{name: "no marker", nodes: "tool A > command: x > marker_grep: green", edges: "A -> Z", scenario: "A.tool_stdout=blue", want: "A failed"},
		{name: "no line for a marker", nodes: `tool A > command: x > marker_grep: "x*"`, edges: "A -> Z", scenario: "A.tool_stdout=", want: "A failed"},
		{name: "a marker does not mend a failure", nodes: "tool A > command: x > marker_grep: green", edges: "A -> Z", scenario: "A.tool_stdout=green; A.outcome=fail", want: "A failed"},
		{name: "a marker given as such", nodes: "tool A > command: x > marker_grep: green", edges: "A -> Z on green", scenario: "A.tool_marker=green", want: "AZ success"},
		{name: "a bad pattern", nodes: `tool A > command: x > marker_grep: "("`, edges: "A -> Z", want: "A failed"},
		{name: "a marker outlives its tool", nodes: "tool A > command: x > marker_grep: a | tool C > command: x", edges: "A -> C | " + asks("C", "ctx.tool_marker = a"), scenario: "A.tool_stdout=a", want: "ACBZ success"},
		{name: "the last route line", nodes: "tool A > command: x > route_required: true", edges: asks("A", "ctx.tool_route = b"), scenario: "A.tool_stdout=_TRACKER_ROUTE=a\n  _TRACKER_ROUTE=b \n_TRACKER_ROUTE=\nbye", want: "ABZ success"},
		{name: "no route line", nodes: "tool A > command: x > route_required: true", edges: "A -> Z", want: "A failed"},
		{name: "every tool resets the route", nodes: "tool A > command: x | tool C > command: x", edges: "A -> C | " + asks("C", "ctx.tool_route = a"), scenario: "A.tool_route=a", want: "ACZ success"},
		{name: "a denied command", nodes: "tool C > command: source .env", edges: "A -> C | C -> Z on fail | C -> Z", want: "AC crashed"},
		{name: "a reply in a command", nodes: "tool C > command: echo ${ctx.last_response}", edges: "A -> C | C -> Z", want: "AC crashed"},
		{name: "a key that is not set", nodes: "tool C > command: echo ${ctx.tool_stdout}", edges: "A -> C | C -> Z", want: "ACZ success"},
		{name: "which only a tool sets", nodes: "conditional A > label: x | tool C > command: echo ${ctx.tool_stdout}", edges: "A -> C | C -> Z", want: "ACZ success"},
		{name: "until its second turn", nodes: "tool C > command: echo ${ctx.tool_stdout}", edges: "A -> C | C -> C on fail loop | C -> Z", scenario: "C.outcome=fail", want: "ACC crashed"},
		{name: "a declared key in a command", nodes: "agent A > writes: k | tool C > command: echo ${ctx.k}", edges: "A -> C | C -> Z", want: "AC crashed"},
		{name: "an input in a command", nodes: "inputs > mode: text >> default: fast | tool C > command: echo ${inputs.mode}", edges: "A -> C | C -> Z", want: "AC crashed"},
		{name: "an answer in a command", nodes: "human A > mode: freeform | tool C > command: echo ${ctx.human_response}", edges: "A -> C | C -> Z", scenario: "A.human_response=hello", want: "ACZ success"},
		{name: "an answer that makes it a denied one", nodes: "human A > mode: freeform | tool C > command: echo ${ctx.human_response}", edges: "A -> C | C -> Z", scenario: "A.human_response=a;eval b", want: "AC crashed"},
		{name: "a command that comes to nothing", nodes: "tool C > command: ${ctx.outcome}", edges: "A -> C | C -> Z", want: "AC crashed"},
		{name: "a command from the goal", nodes: "defaults > tool_commands_allow: tea | tool C > command: ${graph.goal}", edges: "A -> C | C -> Z", want: "ACZ success"},
		{name: "a required route that is there", nodes: "tool A > command: x > route_required: true", edges: "A -> Z", scenario: "A.tool_stdout=_TRACKER_ROUTE=a", want: "AZ success"},
		{name: "the last human's label is blanked", nodes: "human A > mode: choice | tool C > command: ${ctx.preferred_label}", edges: "A -> C | C -> Z", want: "AC crashed"},
	})
}

func TestWrites(t *testing.T) {
	hold(t, []rule{
		{name: "from JSON", nodes: "agent A > writes: k, n", edges: asks("A", "ctx.k = v"), scenario: `A.last_response={"k": "v", "n": 1}`, want: "ABZ success"},
		{name: "a value that is no string", nodes: "agent A > writes: k", edges: asks("A", `ctx.k = "[1,2]"`), scenario: `A.last_response={"k": [1, 2]}`, want: "ABZ success"},
		{name: "from a fence first", nodes: "agent A > writes: k", edges: asks("A", "ctx.k = v"), scenario: "A.last_response={\"k\": \"u\"} or\n```json\n{\"k\": \"v\"}\n```", want: "ABZ success"},
		{name: "from within prose", nodes: "agent A > writes: k", edges: asks("A", "ctx.k = v"), scenario: `A.last_response=not "{}" or [{"k": "u"}] or {this} ] but {"k": "v"}.`, want: "ABZ success"},
		{name: "one key takes plain text", nodes: "tool A > command: x > writes: k, k", edges: asks("A", "ctx.k = v"), scenario: "A.tool_stdout=v", want: "ABZ success"},
		{name: "several do not", nodes: "tool A > command: x > writes: k, n", edges: "A -> Z", scenario: "A.tool_stdout=v", want: "A failed"},
		{name: "a key is missing", nodes: "agent A > writes: k", edges: "A -> Z", scenario: `A.last_response={"n": 1}`, want: "A failed"},
		{name: "a scenario that gives a key", nodes: "agent A > writes: k, n", edges: asks("A", "ctx.k = v"), scenario: "A.k=v; A.last_response=Fine.", want: "ABZ success"},
		{name: "a scenario that gives nothing", nodes: "agent A > writes: k, n", edges: "A -> Z", want: "AZ success"},
		{name: "a call that breaks off has no keys to miss", nodes: "agent A > writes: k, n", edges: "A -> Z", scenario: `A.outcome=retry|success; A.last_response=Busy.|{"k": 1, "n": 2}`, want: "AAZ success"},
		{name: "a verdict of retry has", nodes: "agent A > writes: k, n > auto_status: true", edges: "A -> Z", scenario: "A.last_response=STATUS: retry", want: "A failed"},
		{name: "a reserved key", nodes: "agent A > writes: k, outcome", edges: "A -> Z", want: "A failed"},
		{name: "on a tool", nodes: "tool A > command: x > writes: tool_route", edges: "A -> Z", want: "A failed"},
		{name: "an input", nodes: "agent A > writes: inputs.mode", edges: "A -> Z", want: "A failed"},
		{name: "only an interview writes", nodes: "human A > mode: freeform > writes: human_response", edges: "A -> Z", want: "AZ success"},
		{name: "the default output stays", nodes: "tool A > command: x > writes: tool_stdout, k", edges: asks("A", "ctx.tool_stdout = success"), scenario: "A.k=v", want: "ABZ success"},
		{name: "not from outside a fence first", nodes: "agent A > writes: k", edges: asks("A", "ctx.k = u"), scenario: "A.last_response={\"k\": \"u\"}\n{\"k\": \"v\"}", want: "ABZ success"},
		{name: "null in a fence is no object", nodes: "agent A > writes: k", edges: asks("A", "ctx.k = v"), scenario: "A.last_response=```\nnull\n```\n{\"k\": \"v\"}", want: "ABZ success"},
		{name: "past an escaped quote", nodes: "agent A > writes: k", edges: asks("A", "ctx.k = v"), scenario: `A.last_response="a \" {} \\" {"k": "v"}`, want: "ABZ success"},
		{name: "an interview with a reserved key", nodes: "human A > mode: interview > writes: outcome", edges: "A -> Z", scenario: "A.outcome=fail", want: "A failed"},
	})
}

func TestHumans(t *testing.T) {
	const two = "A -> B label: go | A -> C label: stop | B -> Z | C -> Z"
	hold(t, []rule{
		{name: "a choice by label", nodes: "human A > mode: choice", edges: two, scenario: "A.preferred_label=stop", want: "ACZ success"},
		{name: "the first by default", nodes: "human A > mode: choice", edges: two, want: "ABZ success"},
		{name: "or its default", nodes: "human A > default: stop", edges: two, want: "ACZ success"},
		{name: "by target", nodes: "human A > mode: choice", edges: "A -> B | A -> C | B -> Z | C -> Z", scenario: "A.preferred_label=C", want: "ACZ success"},
		{name: "choice is what is set", nodes: "human A > mode: choice", edges: "A -> Z when ctx.preferred_label = halt | A -> B label: go | A -> C label: stop choice: halt | B -> Z | C -> Z", scenario: "A.preferred_label=stop", want: "AZ success"},
		{name: "of equal options, the one with a choice", nodes: "human A > mode: choice", edges: "A -> B label: go | A -> C label: go choice: k | A -> D label: go choice: n | B -> Z | C -> Z", scenario: "A.preferred_label=go", want: "ACZ success"},
		{name: "or else the first", nodes: "human A > mode: choice", edges: "A -> C label: go | A -> B label: go | B -> Z | C -> Z", want: "ACZ success"},
		{name: "a true guard beats the answer", nodes: "human A > mode: choice", edges: "A -> Z label: go | A -> B on success | B -> Z", scenario: "A.preferred_label=go", want: "ABZ success"},
		{name: "the answer beats a false guard", nodes: "human A > mode: choice", edges: "A -> B label: go | A -> C when ctx.k = v label: stop | B -> Z | C -> Z", scenario: "A.preferred_label=stop", want: "ACZ success"},
		{name: "the label is blanked for the next node", nodes: "human A > mode: choice", edges: "A -> C label: go | " + asks("C", "ctx.preferred_label = go"), want: "ACZ success"},
		{name: "but for the human's own copy", nodes: "human A > mode: choice", edges: "A -> C label: go | " + asks("C", "ctx.node.A.preferred_label = go"), want: "ACBZ success"},
		{name: "a choice sets no response", nodes: "human A > mode: choice", edges: asks("A", "ctx.human_response = Z"), scenario: "A.human_response=Z", want: "AZ success"},
		{name: "a choice with no edges", nodes: "human Z > mode: choice", edges: "A -> Z", want: "AZ crashed"},
		{name: "a choice cannot fail", nodes: "human A > mode: choice", edges: "A -> Z", scenario: "A.outcome=fail", want: "AZ success"},
		{name: "typed, in any case", nodes: "human A > mode: freeform", edges: two, scenario: "A.human_response= STOP ", want: "ACZ success"},
		{name: "typed, by choice", nodes: "human A > mode: freeform", edges: "A -> B label: go | A -> C label: stop choice: halt | B -> Z | C -> Z", scenario: "A.human_response=Halt", want: "ACZ success"},
		{name: "typed, never by target", nodes: "human A > mode: freeform", edges: "A -> B | A -> C | B -> Z | C -> Z", scenario: "A.human_response=C", want: "ABZ success"},
		{name: "a response lasts past a tool", nodes: "human A > mode: freeform | tool C > command: x", edges: "A -> C | " + asks("C", "ctx.human_response = a"), scenario: "A.human_response=a", want: "ACBZ success"},
		{name: "an agent uses it up", nodes: "human A > mode: freeform", edges: "A -> C | " + asks("C", "ctx.human_response = a"), scenario: "A.human_response=a", want: "ACZ success"},
		{name: "not by asking for a retry", nodes: "human A > mode: freeform | agent C > retry_target: D | conditional D > label: x", edges: "A -> C | C -> D | " + asks("D", "ctx.human_response = a"), scenario: "A.human_response=a; C.outcome=retry", want: "ACDBZ success"},
		{name: "it stays under response.ID", nodes: "human A > mode: freeform", edges: "A -> C | " + asks("C", "ctx.response.A = a"), scenario: "A.human_response=a", want: "ACBZ success"},
		{name: "Yes", nodes: "human A > mode: yes_no", edges: "A -> B | A -> C label: Yes | B -> Z | C -> Z", want: "ACZ success"},
		{name: "No fails", nodes: "human A > mode: yes_no", edges: "A -> Z", scenario: "A.preferred_label=No", want: "A failed"},
		{name: "a failure is a No", nodes: "human A > mode: yes_no", edges: asks("A", "ctx.preferred_label = No"), scenario: "A.outcome=fail", want: "ABZ success"},
		{name: "an interview's answers", nodes: "human A > mode: interview > answers_key: said", edges: asks("A", "ctx.said = a"), scenario: "A.human_response=a", want: "ABZ success"},
		{name: "a cancelled interview", nodes: "human A > mode: interview", edges: "A -> Z", scenario: "A.outcome=fail", want: "A failed"},
		{name: "a timeout with no default", nodes: "human A > timeout: 5m", edges: asks("A", `ctx.human_response startswith "timed out"`), scenario: "A.outcome=fail", want: "ABZ success"},
		{name: "a timeout that must fail", nodes: "human A > timeout: 5m > default: Z > timeout_action: fail", edges: "A -> Z", scenario: "A.outcome=fail", want: "A failed"},
		{name: "a timeout with a default cannot", nodes: "human A > timeout: 5m > default: Z", edges: "A -> Z", scenario: "A.outcome=fail", want: "AZ success"},
		{name: "a default that is no option", nodes: "human A > timeout: 5m > default: sto", edges: two, scenario: "A.preferred_label=sto", want: "ABZ success"},
		{name: "a default that is a target", nodes: "human A > mode: freeform > timeout: 5m > default: C", edges: "A -> B | A -> C | B -> Z | C -> Z", scenario: "A.human_response=C", want: "ACZ success"},
		{name: "giving up", nodes: "human A > mode: choice", edges: "A -> B label: go | A -> Z label: Abandon | B -> Z", scenario: "A.preferred_label=Abandon", want: "AZ success", current: "AZ abandoned"},
		{name: "stays so through a retry of the exit", nodes: "human A > mode: choice", edges: "A -> Z label: reject", scenario: "Z.outcome=retry|success", want: "AZZ success", current: "AZZ abandoned"},
		{name: "only straight into the exit", nodes: "human A > mode: choice", edges: "A -> B label: reject | B -> Z label: reject", want: "ABZ success"},
		{name: "No is the label too", nodes: "human A > mode: yes_no", edges: asks("A", "ctx.preferred_label = No"), scenario: "A.preferred_label=No", want: "ABZ success"},
		{name: "a No, although it could time out", nodes: "human A > mode: yes_no > timeout: 5m", edges: asks("A", "ctx.preferred_label = No"), scenario: "A.outcome=fail; A.preferred_label=No", want: "ABZ success"},
		{name: "or if the scenario names no answer", nodes: "human A > mode: yes_no > timeout: 5m", edges: asks("A", "ctx.preferred_label = No"), scenario: "A.outcome=fail", want: "ABZ success"},
		{name: "an empty answer is the timeout", nodes: "human A > mode: yes_no > timeout: 5m", edges: asks("A", `ctx.human_response = "timed out (no default)"`), scenario: "A.outcome=fail; A.preferred_label=", want: "ABZ success"},
		{name: "if there is one", nodes: "human A > mode: yes_no", edges: asks("A", "ctx.preferred_label = No"), scenario: "A.outcome=fail; A.preferred_label=", want: "ABZ success"},
		{name: "what a timeout that must fail says", nodes: "human A > timeout: 5m > timeout_action: fail", edges: asks("A", `ctx.human_response = "timed out"`), scenario: "A.outcome=fail", want: "ABZ success"},
		{name: "a timeout's default is the response", nodes: "human A > timeout: 5m > default: odd", edges: asks("A", "ctx.human_response = odd"), scenario: "A.preferred_label=odd", want: "ABZ success"},
		{name: "but not a default that is picked", nodes: "human A > timeout: 5m > default: Z", edges: asks("A", "ctx.human_response = Z"), scenario: "A.preferred_label=Z", want: "AZ success"},
		{name: "a typed default is matched as typed", nodes: "human A > mode: freeform > timeout: 5m > default: STOP", edges: two, scenario: "A.human_response=STOP", want: "ACZ success"},
		{name: "and any other typed answer", nodes: "human A > mode: freeform > timeout: 5m > default: go", edges: "A -> B | A -> C | B -> Z | C -> Z", scenario: "A.human_response=C", want: "ABZ success"},
		{name: "the response beats the label if it is typed", nodes: "human A > mode: freeform", edges: two, scenario: "A.human_response=stop; A.preferred_label=go", want: "ACZ success"},
		{name: "and the label if it is picked", nodes: "human A > mode: choice", edges: two, scenario: "A.human_response=go; A.preferred_label=stop", want: "ACZ success"},
		{name: "an empty answer picks no bare edge", nodes: "human A > mode: freeform", edges: "A -> C | A -> B | B -> Z | C -> Z", want: "ABZ success"},
		{name: "an interview has no default", nodes: "human A > mode: interview > default: stop", edges: two, want: "ABZ success"},
		{name: "a cancelled interview keeps its answers", nodes: "human A > mode: interview", edges: "A -> C when ctx.human_response = a | A -> Z | " + asks("C", "ctx.interview_answers = b"), scenario: "A.outcome=fail; A.human_response=a; A.interview_answers=b", want: "ACBZ success"},
	})
}

func TestParallel(t *testing.T) {
	const fan = "parallel P -> C, D | fan_in J <- C, D"
	hold(t, []rule{
		{name: "any branch is enough", nodes: fan, edges: "A -> P | J -> Z", scenario: "C.outcome=fail", want: "AP(CD)JZ success"},
		{name: "none", nodes: fan, edges: "A -> P | J -> Z", scenario: "C.outcome=fail; D.outcome=retry", want: "AP(CD) failed"},
		{name: "none, with a guard, still joins", nodes: fan, edges: "A -> P | P -> Z when ctx.k = v | J -> Z", scenario: "C.outcome=fail; D.outcome=fail", want: "AP(CD)J failed"},
		{name: "all, at the join", nodes: fan + " > params: >> fan_in_policy: all", edges: "A -> P | J -> Z", scenario: "C.outcome=fail", want: "AP(CD)J failed"},
		{name: "a branch that is no node fails", nodes: "parallel P -> C, Gone | fan_in J <- C, Gone > params: >> fan_in_policy: all", edges: "A -> P | J -> Z", want: "AP(C)J failed"},
		{name: "all succeed", nodes: fan + " > params: >> fan_in_policy: all", edges: "A -> P | J -> Z", want: "AP(CD)JZ success"},
		{name: "all, at the fork, suggests no join", nodes: "parallel P -> C, D > params: >> fan_in_policy: all | fan_in J <- C, D", edges: "A -> P | P -> Z when ctx.k = v | J -> Z", scenario: "D.outcome=fail", want: "AP(CD)CJZ success"},
		{name: "a quorum", nodes: fan + " > params: >> fan_in_policy: quorum >> quorum: 1", edges: "A -> P | J -> Z", scenario: "C.outcome=fail", want: "AP(CD)JZ success"},
		{name: "a quorum missed", nodes: fan + " > params: >> fan_in_policy: quorum >> quorum: 2", edges: "A -> P | J -> Z", scenario: "C.outcome=fail", want: "AP(CD)J failed"},
		{name: "a quorum with no number", nodes: fan + " > params: >> fan_in_policy: quorum", edges: "A -> P | J -> Z", want: "AP(CD)J crashed"},
		{name: "an unknown policy", nodes: "parallel P -> C, D > params: >> fan_in_policy: most | fan_in J <- C, D", edges: "A -> P | J -> Z", want: "AP crashed"},
		{name: "a fallback on a branch", nodes: fan + " | agent D > fallback_target: Z", edges: "A -> P | J -> Z", want: "AP crashed"},
		{name: "a crash fails its branch alone", nodes: fan + " | tool D > command: eval x", edges: "A -> P | " + asks("J", `ctx.parallel.results contains "\"D\",\"status\":\"fail"`), want: "AP(CD)JBZ success"},
		{name: "a branch has no edges, retries or gates", nodes: fan + " | agent C > goal_gate: true", edges: "A -> P | C -> F on fail | F -> Z | J -> Z", scenario: "C.outcome=fail", want: "AP(CD)JZ success"},
		{name: "the later branch wins", nodes: fan, edges: "A -> P | " + asks("J", "ctx.last_response = d"), scenario: "C.last_response=c; D.last_response=d", want: "AP(CD)JBZ success"},
		{name: "a failed branch's keys are lost", nodes: fan, edges: "A -> P | " + asks("J", "ctx.last_response = c"), scenario: "C.last_response=c; D.last_response=d; D.outcome=fail", want: "AP(CD)JBZ success"},
		{name: "nothing is merged before the join", nodes: fan, edges: "A -> P | J -> Z | " + asks("P", "ctx.last_response = d"), scenario: "D.last_response=d", want: "AP(CD)JZ success"},
		{name: "keys are the join's own", nodes: fan, edges: "A -> P | " + asks("J", "ctx.node.J.last_response = d"), scenario: "D.last_response=d", want: "AP(CD)JBZ success"},
		{name: "never the branch's", nodes: fan, edges: "A -> P | " + asks("J", "ctx.node.D.last_response = d"), scenario: "D.last_response=d", want: "AP(CD)JZ success"},
		{name: "a branch sees the context", nodes: fan + " | tool C > command: x | tool D > command: echo ${ctx.last_response}", edges: "A -> P | " + asks("J", "ctx.parallel.results contains fail"), want: "AP(CD)JBZ success"},
		{name: "and not the other branches", nodes: fan + " | tool C > command: x | tool D > command: echo ${ctx.tool_stdout}", edges: "A -> P | " + asks("J", "ctx.parallel.results contains fail"), want: "AP(CD)JZ success"},
		{name: "agents as branches use up a response", nodes: fan + " | human A > mode: freeform", edges: "A -> P | " + asks("J", "ctx.human_response = a"), scenario: "A.human_response=a", want: "AP(CD)JZ success"},
		{name: "tools do not", nodes: fan + " | human A > mode: freeform | tool C > command: x | tool D > command: x", edges: "A -> P | " + asks("J", "ctx.human_response = a"), scenario: "A.human_response=a", want: "AP(CD)JBZ success"},
		{name: "a human's pick stays in its branch", nodes: fan + " | human D > mode: choice", edges: "A -> P | " + asks("J", "ctx.node.J.preferred_label = J"), want: "AP(CD)JZ success"},
		{name: "the join is the last to list the first branch", nodes: fan + " | fan_in K <- C, D", edges: "A -> P | J -> Z | K -> Z", want: "AP(CD)KZ success"},
		{name: "a join before any fork", nodes: fan, edges: "A -> J on success | A -> P | J -> Z", want: "AJ crashed"},
		{name: "no edge is added beside a guarded one", nodes: fan, edges: "A -> C on success | A -> P | C -> J on fail | J -> Z", want: "AC no_route"},
		{name: "a fork as a branch hands its results to the next join", nodes: "parallel P -> Q | parallel Q -> C, D | fan_in J <- Q | fan_in K <- C, D > params: >> fan_in_policy: all", edges: "A -> P | J -> K | K -> Z", scenario: "D.outcome=fail", want: "AP(Q(CD))JK failed"},
		{name: "all, at the fork, when all succeed", nodes: "parallel P -> C, D > params: >> fan_in_policy: all | fan_in J <- C, D", edges: "A -> P | J -> Z", want: "AP(CD)JZ success"},
		{name: "a second join reads the same results", nodes: fan + " | fan_in K <- F", edges: "A -> P | J -> K | K -> Z", want: "AP(CD)JKZ success"},
		{name: "a quorum does not mend an unknown policy", nodes: fan + " > params: >> fan_in_policy: most >> quorum: 1", edges: "A -> P | J -> Z", want: "AP(CD)J crashed"},
		{name: "the first node as a branch", nodes: "agent C | parallel P -> C, D | fan_in J <- C, D", edges: "A -> P | J -> Z", want: "AP(CD)JZ success"},
	})
}

func TestManagedChildren(t *testing.T) {
	const manager, routes = "manager_loop S > subgraph_ref: child.dip", "A -> S | S -> F on fail | S -> Z | F -> Z"
	plain := [2]string{"", "A -> Z"}
	hold(t, []rule{
		{name: "a failure with no route fails the manager", nodes: manager, edges: routes, scenario: "S/A.outcome=fail", want: "AS(A)FZ success", child: plain},
		{name: "so does a crash", nodes: manager, edges: routes, scenario: "S/A.outcome=crash", want: "AS(A)FZ success", child: plain},
		{name: "and a failed exit", nodes: manager, edges: routes, scenario: "S/Z.outcome=fail", want: "AS(AZ)FZ success", child: plain},
		{name: "and a retry_target that is no node", nodes: manager, edges: routes, scenario: "S/A.outcome=retry", want: "AS(A)FZ success", child: [2]string{"agent A > retry_target: Gone", "A -> Z"}},
		{name: "a success with no route stops the run", nodes: manager, edges: routes, scenario: "S/A.outcome=success", want: "AS(A) crashed", child: [2]string{"", "A -> Z on fail"}},
		{name: "so does a failure that no guard takes", nodes: manager, edges: routes, scenario: "S/A.outcome=fail", want: "AS(A) crashed", current: "AS(A)FZ success", child: [2]string{"", "A -> Z on success"}},
		{name: "its status", nodes: manager, edges: "A -> S | " + asks("S", "ctx.stack.child.status = failed"), scenario: "S/A.outcome=fail", want: "AS(A)BZ success", child: plain},
		{name: "without going into it", nodes: manager, edges: "A -> S | " + asks("S", "ctx.stack.child.status = success"), want: "ASBZ success"},
		{name: "its exit status", nodes: manager, edges: "A -> S | " + asks("S", "ctx.stack.child.exit_status = fail"), scenario: "S/A.outcome=fail", want: "AS(A)BZ success", child: plain},
		{name: "which a subgraph does not set", nodes: "subgraph S > ref: child.dip", edges: "A -> S | " + asks("S", "ctx.stack.child.status = success"), want: "ASZ success"},
		{name: "it inherits attributes", nodes: manager + " | defaults > model: big", edges: routes, scenario: "S/A.outcome=success", want: "AS(ABZ)Z success", child: [2]string{"", asks("A", "graph.llm_model = big")}},
		{name: "values are not erased from its commands", nodes: manager, edges: routes, scenario: "S/A.outcome=success", want: "AS(AC)FZ success", child: [2]string{"tool C > command: echo ${ctx.last_response}", "A -> C | C -> Z"}},
	})
}

func TestWhatTheContextCarries(t *testing.T) {
	const interview = "human H > mode: interview"
	hold(t, []rule{
		{name: "a guard gets a tool's output in a fence", nodes: "tool A > command: x", edges: "A -> C | " + asks("C", `ctx.last_response = "${ctx.tool_stdout}"`), scenario: "A.tool_stdout=a; C.last_response=a", want: "ACZ success"},
		{name: "unless there is none", nodes: "tool A > command: x", edges: "A -> C | " + asks("C", `ctx.last_response = "${ctx.tool_stdout}"`), scenario: "A.tool_stdout=", want: "ACBZ success"},
		{name: "an interview with no questions takes a typed answer", nodes: interview, edges: "A -> H | H -> B | H -> Z label: go | B -> Z", scenario: "A.last_response=Done.; H.human_response=go", want: "AHZ success"},
		{name: "answers to questions pick no edge", nodes: interview, edges: "A -> H | H -> B | H -> Z label: go | B -> Z", scenario: "A.last_response=Which one?; H.human_response=go", want: "AHBZ success"},
		{
			name: "a fan_in joins a child's branches", nodes: "subgraph S > ref: child.dip | fan_in J <- C", edges: "A -> S | S -> J | J -> Z", scenario: "S/A.outcome=success",
			want: "AS(AP(CD)JZ)JZ success", child: [2]string{"parallel P -> C, D | fan_in J <- C, D", "A -> P | J -> Z"},
		},
	})
}

func TestChildren(t *testing.T) {
	hold(t, []rule{
		{name: "the scenario says how it ends", nodes: "subgraph S > ref: child.dip", edges: "A -> S | S -> F on fail | S -> Z | F -> Z", scenario: "S.outcome=fail", want: "ASFZ success"},
		{name: "and what it sets", nodes: "subgraph S > ref: child.dip", edges: "A -> S | " + asks("S", "ctx.last_response = a"), scenario: "S.last_response=a", want: "ASBZ success"},
		{name: "its context is merged", nodes: "subgraph S > ref: child.dip", edges: "A -> S | " + asks("S", "ctx.node.S.last_response = a"), scenario: "S/Z.last_response=a", want: "AS(AZ)BZ success", child: [2]string{"", "A -> Z"}},
		{name: "its nodes' own copies are not copied again", nodes: "subgraph S > ref: child.dip", edges: "A -> S | " + asks("S", "ctx.node.S.node.Z.last_response = a"), scenario: "S/Z.last_response=a", want: "AS(AZ)Z success", child: [2]string{"", "A -> Z"}},
		{name: "it never ends", nodes: "subgraph S > ref: child.dip", edges: "A -> S | S -> Z", scenario: "S/Z.outcome=retry", want: "AS(AZAZ) endless", current: "AS(AZAZ) failed", child: [2]string{"agent Z > params: >> max_retries: 0 >> fallback_retry_target: A", "A -> Z"}},
		{name: "it sees its parent's", nodes: "subgraph S > ref: child.dip", edges: "A -> S | S -> F on fail | S -> Z | F -> Z", scenario: "A.last_response=a; S/Z.outcome=success", want: "AS(ABZ)Z success", child: [2]string{"conditional A > label: x", asks("A", "ctx.last_response = a")}},
		{name: "its params", nodes: "subgraph S > ref: child.dip > params: >> want: w", edges: "A -> S | S -> F on fail | S -> Z | F -> Z", scenario: "S/A.last_response=w", want: "AS(ABZ)Z success", child: [2]string{"vars > want: v", asks("A", `ctx.last_response = "${params.want}"`)}},
		{name: "as attributes", nodes: "subgraph S > ref: child.dip > params: >> want: w", edges: "A -> S | S -> F on fail | S -> Z | F -> Z", scenario: "S/A.outcome=success", want: "AS(ABZ)Z success", child: [2]string{"vars > want: v", asks("A", "graph.params.want = w")}},
		{name: "which stay its own", nodes: "subgraph S > ref: child.dip", edges: "A -> S | " + asks("S", `ctx.last_response = "${params.want}"`), scenario: "S/Z.last_response=v", want: "AS(AZ)Z success", child: [2]string{"vars > want: v", "A -> Z"}},
		{name: "its inputs", nodes: "subgraph S > ref: child.dip > params: >> mode: slow", edges: "A -> S | S -> F on fail | S -> Z | F -> Z", scenario: "S/A.outcome=success", want: "AS(ABZ)Z success", child: [2]string{"inputs > mode: text >> default: fast", asks("A", "inputs.mode = slow")}},
		{name: "it inherits the attributes that it lacks", nodes: "subgraph S > ref: child.dip | defaults > model: big", edges: "A -> S | S -> F on fail | S -> Z | F -> Z", scenario: "S/A.outcome=success", want: "AS(ABZ)Z success", child: [2]string{"", asks("A", "graph.llm_model = big")}},
		{name: "and keeps its own", nodes: "subgraph S > ref: child.dip | defaults > model: big", edges: "A -> S | S -> F on fail | S -> Z | F -> Z", scenario: "S/A.outcome=success", want: "AS(AZ)Z success", child: [2]string{"defaults > model: small", asks("A", "graph.llm_model = big")}},
		{name: "which it leaves to its parent", nodes: "subgraph S > ref: child.dip | defaults > model: big", edges: "A -> S | " + asks("S", "graph.llm_model = small"), scenario: "S/A.outcome=success", want: "AS(AZ)BZ success", child: [2]string{"defaults > model: small", "A -> Z"}},
		{name: "its exit fails", nodes: "subgraph S > ref: child.dip", edges: "A -> S | S -> F on fail | S -> Z | F -> Z", scenario: "S/Z.outcome=fail", want: "AS(AZ)FZ success", child: [2]string{"", "A -> Z"}},
		{name: "it runs out of retries", nodes: "subgraph S > ref: child.dip", edges: "A -> S | S -> F on fail | S -> Z | F -> Z", scenario: "S/A.outcome=retry", want: "AS(AAA)FZ success", child: [2]string{"", "A -> Z"}},
		{name: "its gate is unmet", nodes: "subgraph S > ref: child.dip", edges: "A -> S | S -> F on fail | S -> Z | F -> Z", scenario: "S/A.outcome=fail", want: "AS(AZ)FZ success", child: [2]string{"agent A > goal_gate: true", "A -> Z on fail"}},
		{name: "a failure with no route stops the parent", nodes: "subgraph S > ref: child.dip", edges: "A -> S | S -> F on fail | S -> Z | F -> Z", scenario: "S/A.outcome=fail", want: "AS(A) crashed", child: [2]string{"", "A -> Z"}},
		{name: "so do spent restarts", nodes: "subgraph S > ref: child.dip", edges: "A -> S | S -> F on fail | S -> Z | F -> Z", scenario: "S/A.outcome=success", want: "AS(AA) crashed", child: [2]string{"defaults > max_restarts: 1", "A -> A on success loop | A -> Z"}},
		{name: "the answer at its exit", nodes: "subgraph S > ref: child.dip", edges: "A -> S | " + asks("S", "ctx.preferred_label = No"), scenario: "S/Z.preferred_label=No", want: "AS(AZ)BZ success", child: [2]string{"human Z > mode: yes_no", "A -> Z"}},
		{name: "its override shows in the parent's status", nodes: "subgraph S > ref: child.dip", edges: "A -> S | S -> F on fail | S -> Z | F -> Z", scenario: "S/Z.outcome=success", want: "AS(AZ)Z validation_overridden", child: [2]string{"human A > mode: choice", "A -> Z override: true"}},
		{name: "even if it then fails", nodes: "subgraph S > ref: child.dip", edges: "A -> S | S -> F on fail | S -> Z | F -> Z", scenario: "S/Z.outcome=fail", want: "AS(AZ)FZ validation_overridden", child: [2]string{"human A > mode: choice", "A -> Z override: true"}},
		{name: "but not if it stops with an error", nodes: "parallel P -> S, C | subgraph S > ref: child.dip | fan_in J <- S, C", edges: "A -> P | J -> Z", scenario: "S/Z.outcome=crash", want: "AP(S(AZ)C)JZ success", child: [2]string{"human A > mode: choice", "A -> Z override: true"}},
		{name: "values are erased from its commands", nodes: "subgraph S > ref: child.dip", edges: "A -> S | S -> F on fail | S -> Z | F -> Z", scenario: "S/A.outcome=success", want: "AS(ACZ)Z success", child: [2]string{"tool C > command: echo ${ctx.last_response}", "A -> C | C -> Z"}},
		{name: "lists go on from run to run", nodes: "subgraph S > ref: child.dip", edges: "A -> S | S -> S on fail loop | S -> Z", scenario: "S/Z.outcome=fail|success", want: "AS(AZ)S(AZ)Z success", child: [2]string{"", "A -> Z"}},
		{name: "its parent's vars are not its own", nodes: "subgraph S > ref: child.dip | vars > want: v", edges: "A -> S | S -> F on fail | S -> Z | F -> Z", scenario: "S/A.last_response=v", want: "AS(AZ)Z success", child: [2]string{"", asks("A", `ctx.last_response = "${params.want}"`)}},
		{name: "an input that it is not given", nodes: "subgraph S > ref: child.dip", edges: "A -> S | S -> F on fail | S -> Z | F -> Z", scenario: "S/A.outcome=success", want: "AS(ABZ)Z success", child: [2]string{"inputs > mode: text >> default: fast > more: text", asks("A", "inputs.mode = fast")}},
		{name: "a placeholder has its parent's own attribute", nodes: "subgraph S > ref: child.dip | defaults > model: big", edges: "A -> S | " + asks("S", `ctx.last_response = "${graph.llm_model}"`), scenario: "S/Z.last_response=big", want: "AS(AZ)BZ success", child: [2]string{"defaults > model: small", "A -> Z"}},
		{name: "an answer is erased from its commands", nodes: "subgraph S > ref: child.dip > params: >> run: ls | human A > mode: freeform", edges: "A -> S | S -> F on fail | S -> Z | F -> Z", scenario: "A.human_response=;eval a; S/A.outcome=success", want: "AS(AZ)Z success", child: [2]string{"tool A > command: ${params.run} ${ctx.human_response}", "A -> Z"}},
	})
}
