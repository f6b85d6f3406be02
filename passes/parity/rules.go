package parity

import (
	"fmt"
	"strings"

	"dipgen/diag"
	"dipgen/internal/codes"
)

// Rules are those by which a proof refuses a conversion.
var Rules = []*codes.Rule{runDiffers, settingDiffers, undecided}

const exampleEnds = "digraph Brew {\n  start [shape=Mdiamond]\n  exit [shape=Msquare]\n"

var runDiffers = &codes.Rule{
	Code: "GEN270", Severity: diag.Error,
	Summary: "the output would not run as the source does",
	Trigger: "A pipeline is converted, and in some run the output does other work than the source, or ends otherwise, or has no budget for a loop that had one. The message shows the shortest such run.",
	Fix:     "Change the source so that it needs nothing that the target lacks. Or convert with `--allow-loss`, and mend the output.",
	Example: "// dipgen:runtime fabro\n" + exampleEnds + "  taste [prompt=\"Taste.\"]\n  steep [prompt=\"Steep.\"]\n  start -> taste\n  taste -> steep [condition=\"context.strength < 3\"]\n  taste -> exit\n  steep -> exit\n}\n",
}

var settingDiffers = &codes.Rule{
	Code: "GEN271", Severity: diag.Error,
	Summary: "the output would have another prompt, command, model or limit",
	Trigger: "A pipeline is converted for a runtime that has no way to say one of its settings, such as a time limit on an agent or a placeholder in a prompt.",
	Fix:     "Do without the setting in the source. Or convert with `--allow-loss`, and set what the target has in its place.",
	Example: "// dipgen:runtime fabro\n" + exampleEnds + "  boil [prompt=\"Boil.\", timeout=\"5m\"]\n  start -> boil -> exit\n}\n",
}

var undecided = &codes.Rule{
	Code: "GEN272", Severity: diag.Error,
	Summary: "the output could not be proved to run as the source does",
	Trigger: "A pipeline is converted, and it has too many different runs to compare, or a guard with a regular expression.",
	Fix:     "Convert with `--allow-loss`, and test the output with `dipgen test`.",
	Example: "// dipgen:runtime fabro\n" + exampleEnds + "  taste [prompt=\"Taste.\"]\n  steep [prompt=\"Steep.\"]\n  start -> taste\n  taste -> steep [condition=\"context.tea matches ^we+ak$\"]\n  taste -> exit\n  steep -> exit\n}\n",
}

// Losses returns the differences as the losses of a conversion. A setting that
// many nodes lose is one loss.
func (r Report) Losses() (losses diag.List) {
	first, more := map[string]int{}, map[int]int{}
	for _, d := range r.Differences {
		switch d.Kind {
		case Undecided:
			losses.Add(undecided.Lose(d.Span, "%s", d.Message))
		case RunDiffers, LoopUnbounded:
			loss := runDiffers.Lose(d.Span, "%s", d.Message)
			if len(d.Run) > 0 {
				loss.Help = "the shortest such run: " + d.Story()
			}
			losses.Add(loss)
		default:
			setting := d.Kind + d.PathA[strings.LastIndexByte(d.PathA, '.'):]
			if at, told := first[setting]; told && !strings.HasSuffix(setting, ".prompt") && !strings.HasSuffix(setting, ".command") {
				more[at]++
				continue
			}
			first[setting] = len(losses)
			losses.Add(settingDiffers.Lose(d.Span, "%s", d.Message))
		}
	}
	for at, count := range more {
		losses[at].Message += fmt.Sprintf(" (%d nodes in all)", count+1)
	}
	return losses
}

// Story returns the run that leads to a difference. Of a long one it shows both ends.
func (d Difference) Story() string {
	const shown = 8
	if run := d.Run; len(run) > 2*shown {
		return fmt.Sprintf("%s -> (%d more) -> %s", strings.Join(run[:shown], " -> "), len(run)-2*shown, strings.Join(run[len(run)-shown:], " -> "))
	}
	return strings.Join(d.Run, " -> ")
}
