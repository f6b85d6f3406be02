package cost

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"strconv"

	"github.com/dustin/go-humanize"
)

// Amount is a sum of money of which a part, or all, may not be known.
type Amount struct {
	USD float64
	// Unknown says what USD leaves out, if anything.
	Unknown string
	// Unbounded says that no sum is enough. Unknown then says why.
	Unbounded bool
}

// Known reports whether USD is the whole sum.
func (a Amount) Known() bool { return a.Unknown == "" && !a.Unbounded }

// Plus returns the sum of two amounts.
func (a Amount) Plus(other Amount) Amount {
	return Amount{a.USD + other.USD, cmp.Or(a.Unknown, other.Unknown), a.Unbounded || other.Unbounded}
}

// String never gives a sum for what is unknown: one that leaves something out ends in a plus.
func (a Amount) String() string {
	switch {
	case a.Unbounded:
		return "no bound"
	case a.Known():
		return Money(a.USD)
	case a.USD == 0:
		return "unknown"
	}
	return Money(a.USD) + "+"
}

// Explained is String, with the reason if the sum is not known.
func (a Amount) Explained() string {
	if a.Known() {
		return a.String()
	}
	return a.String() + ", since " + a.Unknown
}

// MarshalJSON gives usd as null unless it is the whole sum.
func (a Amount) MarshalJSON() ([]byte, error) {
	var form struct {
		USD       *float64 `json:"usd"`
		AtLeast   float64  `json:"at_least,omitempty"`
		Unbounded bool     `json:"unbounded,omitempty"`
		Reason    string   `json:"reason,omitempty"`
	}
	usd := significant(a.USD, 9) // without the noise of summing
	if a.Known() {
		form.USD = &usd
	} else {
		form.AtLeast, form.Unbounded, form.Reason = usd, a.Unbounded, a.Unknown
	}
	return json.Marshal(form)
}

func significant(value float64, digits int) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'g', digits, 64), 64)
	return rounded
}

// RoundUp rounds a worst case up to two figures, which is as much as an estimate can claim.
func RoundUp(usd float64) float64 {
	if usd <= 0 {
		return 0
	}
	unit := math.Pow(10, math.Floor(math.Log10(usd))-1)
	return significant(math.Ceil(significant(usd/unit, 9))*unit, 2)
}

// AtMost writes a worst case.
func AtMost(usd float64) string { return Money(RoundUp(usd)) }

// Money writes US dollars: with more places under a cent, with none for a large
// whole sum, and in words from a million on.
func Money(usd float64) string {
	switch {
	case 0 < usd && usd < 0.0001:
		return "under $0.0001"
	case 0 < usd && usd < 0.01:
		return fmt.Sprintf("$%.4f", usd)
	case usd >= 1e15:
		return fmt.Sprintf("$%.2g", usd)
	case usd >= 1e6:
		thousands := int(math.Log10(usd)) / 3
		return fmt.Sprintf("$%g %s", significant(usd/math.Pow(1000, float64(thousands)), 3), [...]string{2: "million", "billion", "trillion", "quadrillion"}[thousands])
	case math.Round(usd) >= 1000:
		return "$" + humanize.Comma(int64(math.Round(usd)))
	case usd >= 10 && usd == math.Trunc(usd):
		return fmt.Sprintf("$%.0f", usd)
	}
	return fmt.Sprintf("$%.2f", usd)
}
