package skip

import (
	"slices"

	"dipgen/passes/verify/model"
)

// detours are the ways in which a workflow deals with failures, by node.
type detours struct {
	handles []bool // it takes over from a node that has failed
	quits   []bool // its failure leads straight to an exit
}

func newDetours(m *model.Model) *detours {
	return &detours{make([]bool, len(m.Nodes)), make([]bool, len(m.Nodes))}
}

// detours leaves out a failure that goes back, or goes on like a success.
func (p *paths) detours() *detours {
	onSuccess := map[[2]int]bool{}
	for i := range p.Moves {
		if move := &p.Moves[i]; !move.Failed() {
			onSuccess[[2]int{move.Node, move.To.Node}] = true
		}
	}
	d := newDetours(p.Model)
	for i := range p.Moves {
		switch move, to := &p.Moves[i], p.Moves[i].To.Node; {
		case move.Target == model.None || !move.Failed() || move.Unlikely || onSuccess[[2]int{move.Node, to}]:
		case p.Nodes[to].Exit:
			d.quits[move.Node] = true
		case p.first[to] > p.first[move.Node]:
			d.handles[to] = true
		}
	}
	return d
}

func (d *detours) any() bool {
	return d != nil && (slices.Contains(d.handles, true) || slices.Contains(d.quits, true))
}

// from returns the detours without the one that a node itself is.
func (d *detours) from(origin int) *detours {
	own := &detours{slices.Clone(d.handles), d.quits}
	own.handles[origin] = false
	return own
}

// isOn reports whether a move is part of a detour. There is none in nil.
func (p *paths) isOn(d *detours, move *model.Move) bool {
	return d != nil && (d.handles[move.Node] || d.quits[move.Node] && move.Failed() && move.Target != model.None && p.Nodes[move.To.Node].Exit)
}

// carried returns the old version's detours in terms of the new one.
func (c *comparison) carried(old *detours) *detours {
	if old == nil {
		return nil
	}
	now := newDetours(c.after.Model)
	for v := range old.handles {
		if counterpart := c.counterpartOf(v); counterpart != model.None {
			now.handles[counterpart], now.quits[counterpart] = old.handles[v], old.quits[v]
		}
	}
	return now
}

// nameDetour tells a skip how the old version could have the same loss, if it could.
func (c *comparison) nameDetour(skip *Skip, l loss) {
	excluded := c.before.excluded
	if !excluded.any() {
		return
	}
	path, decided := c.oldRun(l, nil)
	v := model.None
	if !decided { // so the stronger claim is not made
		v = max(slices.Index(excluded.handles, true), slices.Index(excluded.quits, true))
	}
	for _, move := range path {
		if c.before.isOn(excluded, move) {
			v = move.Node
		}
	}
	if v != model.None && excluded.handles[v] {
		skip.OnlyThrough = c.newID(c.before.Nodes[v].ID)
	} else if v != model.None {
		skip.OnlyOnFailure = c.newID(c.before.Nodes[v].ID)
	}
}
