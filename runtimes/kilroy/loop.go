package kilroy

import (
	"strings"

	"dipgen/runtimes/internal/pipeline"
	"dipgen/runtimes/stepper"
)

// loop is a repetition that a node's attributes ask for.
type loop struct {
	back         *stepper.Jump
	count, most  int
	untilFile    bool
	whileFailing bool
}

func loopOf(node *pipeline.Node, begins map[string]int) (l loop, loops bool) {
	own := node.Attributes
	l = loop{
		count: max(number(own, "loop_count", 0), 0), most: max(number(own, "loop_max", 0), 0),
		untilFile:    own.Value("loop_until_file", "loop_until_file_contains") != "",
		whileFailing: strings.EqualFold(strings.TrimSpace(own.Value("loop_while_outcome")), "fail"),
	}
	begin, paired := node.Vertex, node.Shape() != loopBegin
	if node.Shape() == loopEnd {
		begin, paired = begins[pairName(node, "loop_id")]
	}
	if !paired || l.count == 0 && !l.untilFile && !l.whileFailing {
		return l, false
	}
	l.back = &stepper.Jump{To: begin}
	return l, true
}

// repeat returns the move of a loop that goes on or runs out, and false for one that is done.
func (l loop) repeat(t *pipeline.Turn) (stepper.Move, bool) {
	turns, limit := stepper.Fact{Kind: pipeline.Turns, Node: t.Node.Vertex}, l.count
	runsOut := l.most > 0 && (l.count == 0 || l.most <= l.count)
	if runsOut {
		limit = l.most
	}
	goesOn := limit == 0 || t.Spend(turns, limit-1)
	if !goesOn && runsOut {
		return stepper.End(stepper.OutOfVisits), true
	}
	outcome := t.Result.Outcome
	passed := l.whileFailing && (outcome == stepper.Success || outcome == stepper.Partial || outcome == degraded)
	if goesOn && !passed && (!l.untilFile || t.Choice(pipeline.UnfinishedKey, "true") != "") {
		return t.Go(stepper.By(stepper.ByRepeat, l.back)), true
	}
	t.Set(turns, 0)
	return stepper.Move{}, false
}
