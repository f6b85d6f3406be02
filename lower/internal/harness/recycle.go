package harness

import "github.com/antlr4-go/antlr/v4"

// recycler hands the contexts of a finished statement to the next one. They
// would otherwise be two fifths of all that reading a file allocates.
type recycler struct {
	inUse []antlr.ParserRuleContext
	marks []int                       // where in inUse each open disposable rule begins
	spare [][]antlr.ParserRuleContext // by rule
}

func (r *recycler) enter(ctx antlr.ParserRuleContext, disposable bool) {
	if disposable {
		r.marks = append(r.marks, len(r.inUse))
	}
	if len(r.marks) > 0 {
		r.inUse = append(r.inUse, ctx)
	}
}

// leave ends the innermost disposable rule, whose contexts may be reusable.
func (r *recycler) leave(reusable bool) {
	mark := r.marks[len(r.marks)-1]
	for _, ctx := range r.inUse[mark:] {
		if rule := ctx.GetRuleIndex(); reusable {
			for len(r.spare) <= rule {
				r.spare = append(r.spare, nil)
			}
			r.spare[rule] = append(r.spare[rule], ctx)
		}
	}
	r.inUse, r.marks = r.inUse[:mark], r.marks[:len(r.marks)-1]
}

// endFile keeps the spare contexts for the next file. They point into this one's
// tokens, so those of a large file are let go.
func (r *recycler) endFile(tokens int) {
	const fewTokens = 10_000
	clear(r.inUse[:cap(r.inUse)])
	r.inUse, r.marks = r.inUse[:0], r.marks[:0]
	if tokens > fewTokens {
		r.spare = nil
	}
}

func (r *recycler) take(rule int) antlr.ParserRuleContext {
	if rule >= len(r.spare) || len(r.spare[rule]) == 0 {
		return nil
	}
	last := len(r.spare[rule]) - 1
	ctx := r.spare[rule][last]
	r.spare[rule] = r.spare[rule][:last]
	return ctx
}
