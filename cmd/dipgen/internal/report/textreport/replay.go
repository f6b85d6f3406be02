package textreport

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"dipgen/cmd/dipgen/internal/report"
	"dipgen/passes/cost"
	"dipgen/passes/replay"
)

// Replay tells a real run.
func Replay(out io.Writer, run *replay.Run) {
	p := page{out}
	p.line("%s, after %s. %s", run.Headline(), report.Counted(run.Steps, "attempt"), costSentence(run.Cost))
	if run.Reason != "" && !run.Succeeded() {
		p.line("The log says: %s", run.Reason)
	}
	if run.Steps == 0 {
		return
	}
	p.line("")
	storyteller{p, len(strconv.Itoa(run.Story.Length())) + 2}.tell(run.Story, "", "", true)
	p.line("")
	p.tallies(run.Nodes)
	switch {
	case run.Parting != nil:
	case run.Doubt != "":
		p.line("")
		p.line("dipgen's model of %s agrees wherever it could be compared; %s.", run.Runtime, run.Doubt)
	default:
		p.line("")
		p.line("dipgen's model of %s takes the same steps.", run.Runtime)
	}
}

func costSentence(spent cost.Amount) string {
	switch {
	case spent.Known():
		return fmt.Sprintf("It cost %s.", spent)
	case spent.USD == 0:
		return fmt.Sprintf("Its cost is unknown: %s.", spent.Unknown)
	}
	return fmt.Sprintf("It cost more than %s: %s.", cost.Money(spent.USD), spent.Unknown)
}

type storyteller struct {
	page
	margin int // for the steps' numbers
}

func (t storyteller) say(number int, indent, text string) {
	label := ""
	if number > 0 {
		label = strconv.Itoa(number)
	}
	t.line("%*s  %s%s", t.margin, label, indent, text)
}

// tell writes a story that is within some branch, or none. The steps of a child or of a
// loop have no numbers.
func (t storyteller) tell(story replay.Story, indent, within string, numbered bool) {
	branch := within
	for len(story) > 0 {
		step, told, number, own := story[0], 1, 0, indent
		if numbered {
			number = step.Number
		}
		if step.Branch != within && step.Branch != branch {
			t.say(0, indent, "the branch from "+step.Branch+":")
		}
		branch = step.Branch
		if branch != within {
			own += "  "
		}
		switch {
		case step.LeftOut > 0:
			t.say(0, own, fmt.Sprintf("(%s more)", humanize.Comma(int64(step.LeftOut))))
		case step.Times > 0:
			t.say(number, own, loopHeading(step))
			t.tell(step.Turn, own+"  ", branch, false)
		case step.Uneventful():
			for told < len(story) && story[told].Uneventful() && story[told].Branch == branch {
				told++
			}
			t.say(number, own, passing(story[:told]))
		default:
			t.tellStep(step, number, own)
		}
		story = story[told:]
	}
}

func loopHeading(loop *replay.Step) string {
	heading := humanize.Comma(int64(loop.Times)) + " times"
	if loop.Cost.USD > 0 {
		heading += ", for " + loop.Cost.String()
	}
	return heading + ":"
}

// passing tells of nodes that succeed one after another.
func passing(steps replay.Story) string {
	var names []string
	for _, step := range steps {
		names = append(names, step.Node)
	}
	if len(names) == 1 {
		return names[0] + " succeeds"
	}
	return route(names) + " succeed"
}

func (t storyteller) tellStep(step *replay.Step, number int, indent string) {
	if step.Resumed {
		t.say(0, indent, "the run is stopped, and resumed")
	}
	t.say(number, indent, step.Node+" "+step.Predicate())
	indent += "  "
	var passed []string
	for i := range step.Members {
		if member := &step.Members[i]; member.Uneventful() {
			passed = append(passed, member.Node)
		} else {
			named := *member
			named.Node = "its branch " + member.Node
			t.tellStep(&named, 0, indent)
		}
	}
	switch {
	case len(passed) == 1:
		t.say(0, indent, "its branch "+passed[0]+" succeeds")
	case len(passed) > 8:
		t.say(0, indent, fmt.Sprintf("%d of its branches succeed", len(passed)))
	case len(passed) > 1:
		t.say(0, indent, "its branches "+strings.Join(passed, ", ")+" succeed")
	}
	if step.Child != nil {
		t.say(0, indent, "in its child:")
		t.tell(step.Child, indent+"  ", "", false)
	}
	for _, sentence := range []string{step.Misses(), step.Then} {
		if sentence != "" {
			t.say(0, indent, sentence)
		}
	}
}

// tallies lists the nodes, the dearest first.
func (p page) tallies(nodes []*replay.Tally) {
	const shown = 30
	nodes = slices.SortedStableFunc(slices.Values(nodes), func(a, b *replay.Tally) int { return cmp.Compare(b.Cost.USD, a.Cost.USD) })
	count := func(n int) string {
		if n == 0 {
			return ""
		}
		return humanize.Comma(int64(n))
	}
	var rows [][]string
	for _, node := range nodes[:min(len(nodes), shown)] {
		took, spent := "", ""
		if node.Took >= time.Second {
			took = node.Took.Round(time.Second).String()
		}
		if node.Cost != (cost.Amount{}) {
			spent = node.Cost.String()
		}
		rows = append(rows, []string{node.Node, count(node.Attempts), count(node.Failures), count(node.Turns), count(node.Input + node.Output), took, spent})
	}
	p.table([]string{"Node", "Attempts", "Failed", "Turns", "Tokens", "Time", "Cost"}, rows, 0)
	p.more(len(nodes) - shown)
}
