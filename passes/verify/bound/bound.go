// Package bound works out what no run of a workflow exceeds: how often each node
// runs, and what that can cost. It is the compiler's inside, not an API.
package bound

import (
	"fmt"
	"math/bits"
	"strconv"

	"dipgen/diag"
	"dipgen/passes/cost"
	"dipgen/passes/verify/internal/words"
	"dipgen/passes/verify/model"
)

// Count is the most times that something can happen.
type Count int64

// Unbounded stands for no limit, and for one past 2⁵³, which JSON cannot carry.
const Unbounded Count = 1 << 53

func (c Count) String() string {
	if c == Unbounded {
		return "unbounded"
	}
	return strconv.FormatInt(int64(c), 10)
}

func countOf(n int) Count { return min(Count(n), Unbounded) }

func (c Count) plus(other Count) Count { return min(c+other, Unbounded) }

func (c Count) times(other Count) Count {
	high, low := bits.Mul64(uint64(c), uint64(other))
	if high != 0 || low >= uint64(Unbounded) {
		return Unbounded
	}
	return Count(low)
}

// Bound is what no run exceeds. It may be too high, and is never too low.
type Bound struct {
	Nodes  []Node // by vertex
	Reason string // why a count is Unbounded, or why there are none
	// Ends says that every run is proved to end. A count may still overflow.
	Ends bool
	// Endless holds, for each part of the workflow that no budget limits, the moves
	// that go round in it.
	Endless [][]*model.Move

	Cost       *float64 // in USD
	CostReason string   // why it is nil
	Loop       *Loop    // the one that adds most to the cost
	// Uncut is the cost if no budget ends a run, and CutBy the budget that makes Cost less.
	Uncut cost.Amount
	CutBy string
}

// Amount returns the cost, or why there is none.
func (b Bound) Amount() cost.Amount {
	if b.Cost == nil {
		return cost.Amount{USD: b.Uncut.USD, Unknown: b.CostReason, Unbounded: b.Uncut.Unbounded}
	}
	return cost.Amount{USD: *b.Cost}
}

// Node limits one node.
type Node struct {
	ID     string
	Visits Count // arrivals; a node's retries of itself are none
	Runs   Count // attempts
	// Product explains Runs, which is at most the product of its factors. The
	// outermost loop comes first, and the node's own retries last.
	Product []Factor
}

// Factor is one level of the loops around a node.
type Factor struct {
	Times Count
	// Name and Span are those of the edge, field or limit that adds most to it.
	Name string
	Span diag.Span
}

// Loop is a way back to earlier nodes.
type Loop struct {
	Name  string // the edge or field that closes it
	Span  diag.Span
	Turns Count
}

// Limit is a cap on a node's visits that its author declares, and no runtime knows of.
type Limit struct {
	Node   string
	Visits int
	Reason string
	Span   diag.Span
}

func (l Limit) String() string {
	text := fmt.Sprintf("%s has at most %d %s", l.Node, l.Visits, words.Plural(l.Visits, "visit", "visits"))
	if l.Reason != "" {
		text += " (" + l.Reason + ")"
	}
	return text
}
