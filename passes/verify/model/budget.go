package model

import "context"

// Budget limits the work of a series of searches, and stops them when their
// context is cancelled. Its unit is one state looked at.
type Budget struct {
	ctx       context.Context
	left      int
	perSearch int
	sinceLook int // the work since ctx was last looked at
	// Spent is all the work so far.
	Spent int
}

// Allow starts a new allowance. One search may take a quarter of it.
func (b *Budget) Allow(work int) { b.left, b.perSearch = work, work/4 }

// LimitSearch lowers what one search may take of the allowance.
func (b *Budget) LimitSearch(work int) { b.perSearch = min(b.perSearch, work) }

// Spend counts work, and reports whether more may be done.
func (b *Budget) Spend(work int) bool {
	const lookEvery = 4096
	b.left, b.Spent, b.sinceLook = b.left-work, b.Spent+work, b.sinceLook+work
	if b.sinceLook >= lookEvery {
		b.sinceLook = 0
		if b.Cancelled() {
			b.left = 0
		}
	}
	return b.left > 0
}

// Exhausted reports whether the allowance is used up.
func (b *Budget) Exhausted() bool { return b.left <= 0 }

// Cancelled reports whether the caller no longer wants an answer.
func (b *Budget) Cancelled() bool { return b.ctx.Err() != nil }

// UsualWork is an allowance that lets a series of searches cross the whole graph a
// few times, and do much more in a small one.
func (m *Model) UsualWork() int { return 120_000 + 8*len(m.Moves) }
