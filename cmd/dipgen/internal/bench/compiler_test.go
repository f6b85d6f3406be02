package bench

import "testing"

func BenchmarkValidate(b *testing.B) { scaling(b, []string{"chain", "diamonds", "loops"}, "validate") }
func BenchmarkFmt(b *testing.B)      { scaling(b, []string{"chain", "diamonds", "loops"}, "fmt") }
