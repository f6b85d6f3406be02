// Package shop shows the forms that one token cannot tell apart.
package shop

const size = 4

type (
	Row          [size]int
	Pair[K, V any] struct {
		Key   K
		Cells [size]V `json:"cells"`
		*Row
	}
	Named[V any] = Pair[string, V]
)

func sum(rows []Row, _ Named[int]) (total int) {
next:
	for _, row := range []Row{{1}, rows[0]} {
		if n := len(row[1:]); n > size {
			continue next
		}
	}
	return total /* a comment with
	a line break ends the statement */
}
