package svg

import (
	"math"

	"dipgen/ir"
)

type point struct{ x, y float64 }

func (p point) plus(q point) point       { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point      { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point    { return point{p.x * k, p.y * k} }
func (p point) direction(to point) point { return to.minus(p).unit() }

func (p point) unit() point {
	if length := math.Hypot(p.x, p.y); length > 0 {
		return p.times(1 / length)
	}
	return point{0, 1}
}

// shape is a convex outline about the origin.
type shape struct {
	corners []point // clockwise
	radius  float64 // of each corner
	trim    [][2]point
}

// slant is how far the sides of a shape lean, at most.
const slant = 12

// sideRoom returns what a kind's shape needs on each side of a plain box.
func sideRoom(kind ir.Kind) float64 {
	switch kind {
	case ir.Human, ir.Parallel, ir.FanIn, ir.Subgraph, ir.ManagerLoop:
		return slant * 2 / 3
	}
	return 0
}

// diamondAround returns the size of a diamond that holds a rectangle.
func diamondAround(inner point) point {
	height := max(inner.y+32, inner.y*1.9)
	return point{inner.x / (1 - inner.y/height), height}
}

// newShape returns the outline of a kind, within a box of that size. A hexagon is
// a person and a diamond a choice, as in the DOT that pipelines are written in.
func newShape(kind ir.Kind, size point) shape {
	x, y := size.x/2, size.y/2
	lean := min(slant, y*0.7)
	rectangle := []point{{-x, -y}, {x, -y}, {x, y}, {-x, y}}
	switch kind {
	case ir.Agent:
		return shape{corners: rectangle, radius: min(13, y*0.8)}
	case ir.Tool:
		return shape{corners: rectangle}
	case ir.Human:
		return shape{corners: []point{{lean - x, -y}, {x - lean, -y}, {x, 0}, {x - lean, y}, {lean - x, y}, {-x, 0}}, radius: 2}
	case ir.Conditional:
		return shape{corners: []point{{0, -y}, {x, 0}, {0, y}, {-x, 0}}, radius: 3}
	case ir.Parallel:
		return shape{corners: []point{{lean - x, -y}, {x - lean, -y}, {x, y}, {-x, y}}, radius: 3}
	case ir.FanIn:
		return shape{corners: []point{{-x, -y}, {x, -y}, {x - lean, y}, {lean - x, y}}, radius: 3}
	case ir.Subgraph:
		bar := x - lean/2
		return shape{corners: rectangle, radius: 2, trim: [][2]point{{{-bar, -y}, {-bar, y}}, {{bar, -y}, {bar, y}}}}
	case ir.ManagerLoop:
		cut := lean * 0.8
		return shape{corners: []point{{cut - x, -y}, {x - cut, -y}, {x, cut - y}, {x, y - cut}, {x - cut, y}, {cut - x, y}, {-x, y - cut}, {-x, cut - y}}}
	}
	return shape{corners: rectangle, radius: min(5, y*0.4)}
}

func (s shape) contains(p point) bool {
	for i, a := range s.corners {
		side, to := s.corners[(i+1)%len(s.corners)].minus(a), p.minus(a)
		if side.x*to.y < side.y*to.x {
			return false
		}
	}
	return true
}

// gap returns how far p must move in a direction to touch the shape. Graphviz
// ends an edge at the box around it.
func (s shape) gap(p, direction point) point {
	for distance := 0.0; distance <= 2*slant; distance++ {
		if step := direction.times(distance); s.contains(p.plus(step)) {
			return step
		}
	}
	return point{}
}
