package shapes

import (
	"fmt"
	"strings"
)

// Suffixes are those of the languages that Stages writes.
var Suffixes = []string{".dip", ".dot", ".rag"}

// Stages returns one workflow in the language of a suffix: a row of stages, in each of
// which a judge can send the work back.
func Stages(suffix string, nodes int) []byte {
	form := stageForms[suffix]
	var declared, edges strings.Builder
	for i := range nodes / 2 {
		next := id("Work", i+1)
		if i == nodes/2-1 {
			next = form.end
		}
		names := strings.NewReplacer("WORK", id("Work", i), "JUDGE", id("Judge", i), "NEXT", next)
		declared.WriteString(names.Replace(form.nodes))
		edges.WriteString(names.Replace(form.edges))
	}
	return fmt.Appendf(nil, form.file, &declared, &edges)
}

var stageForms = map[string]struct{ file, nodes, edges, end string }{
	".dip": {
		file: "workflow Stages\n  start: Work0\n  exit: Done\n\n  defaults\n    model: claude-sonnet-4-6\n    provider: anthropic\n    max_restarts: 3\n\n" +
			"%s  conditional Done\n    label: Done\n\n  edges\n%s",
		nodes: "  agent WORK\n    prompt: Carry out step WORK.\n\n  agent JUDGE\n    auto_status: true\n    prompt: Judge the work and end with a STATUS line.\n\n",
		edges: "    WORK -> JUDGE\n    JUDGE -> NEXT  when ctx.outcome = success\n    JUDGE -> WORK  when ctx.outcome = fail  loop\n",
		end:   "Done",
	},
	".dot": {
		file: "digraph Stages {\n  max_node_visits=4\n  model_stylesheet=\"* { model: claude-sonnet-4-6; provider: anthropic; }\"\n" +
			"  start [shape=Mdiamond]\n  exit [shape=Msquare]\n%s  start -> Work0\n%s}\n",
		nodes: "  WORK [prompt=\"Carry out step WORK.\"]\n  JUDGE [prompt=\"Judge the work and end with a STATUS line.\"]\n",
		edges: "  WORK -> JUDGE\n  JUDGE -> NEXT [condition=\"outcome=succeeded\"]\n  JUDGE -> WORK\n",
		end:   "exit",
	},
	".rag": {
		file: "graph stages {\n  start Work0\n%s%s}\n",
		nodes: "  node WORK { kind agent model \"claude-sonnet-4-6\" prompt \"Carry out step WORK.\" next JUDGE }\n" +
			"  node JUDGE { kind agent model \"claude-sonnet-4-6\" prompt \"Judge the work.\" routes { good -> NEXT poor -> WORK } }\n",
		end: "END",
	},
}
