package bench

import "testing"

func BenchmarkCheck(b *testing.B) {
	scaling(b, []string{"chain", "wide", "router", "diamonds", "loops", "nested", "dataflow"}, "check")
}
