package cost

import "testing"

func TestAnAmountClaimsNoMoreThanIsKnown(t *testing.T) {
	for amount, want := range map[Amount]string{
		{}: "$0.00", {USD: 0.006}: "$0.0060", {USD: 1e-7}: "under $0.0001", {USD: 12.345}: "$12.35", {USD: 12345.6}: "$12,346",
		{Unknown: "why"}: "unknown", {USD: 1.2, Unknown: "why"}: "$1.20+", {Unbounded: true}: "no bound",
	} {
		if got := amount.String(); got != want {
			t.Errorf("%#v is %s, not %s", amount, got, want)
		}
	}
	for usd, want := range map[float64]string{
		0.211: "$0.22", 0.21: "$0.21", 5.04: "$5.10", 99.1: "$100", 1001: "$1,100", 999_999: "$1 million", 107_781_155_022.05: "$110 billion", 3e20: "$3e+20",
	} {
		if got := AtMost(usd); got != want {
			t.Errorf("at most %v is %s, not %s", usd, got, want)
		}
	}
}
