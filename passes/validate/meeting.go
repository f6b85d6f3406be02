package validate

import "dipgen/ir"

// meeting returns the nearest node that every branch of a parallel node leads
// to, or "" if there is none. Each branch costs a search of the graph, so after
// a screenful of them it stops helping.
func (c *checker) meeting(node *ir.Node) string {
	const mostSearches = 100
	parallel, ok := node.Config.(*ir.ParallelConfig)
	if !ok || len(parallel.Targets) < 2 || c.searches+len(parallel.Targets) > mostSearches {
		return ""
	}
	c.searches += len(parallel.Targets)
	reachedBy := make([]int, c.Len())
	for _, target := range parallel.Targets {
		seen := make([]bool, c.Len())
		for queue := []int{c.Vertex(target)}; len(queue) > 0; queue = queue[1:] {
			v := queue[0]
			if v < 0 || seen[v] {
				continue
			}
			seen[v] = true
			reachedBy[v]++
			if reachedBy[v] == len(parallel.Targets) {
				return c.ID(v)
			}
			for _, arc := range c.Out(v) {
				if !arc.Loop() {
					queue = append(queue, arc.To)
				}
			}
		}
	}
	return ""
}
