// Package baseline records the findings that a project has today, so that only
// new ones fail. It is part of the compiler's inside.
package baseline

import (
	"crypto/sha256"
	"encoding/hex"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Finding says which finding it is, in terms that outlast moved lines and formatting.
type Finding struct {
	Code    string `json:"code"`
	At      string `json:"at"` // such as "node Test" or "edge Test -> Ship"
	Message string `json:"message"`
	// Also lists its other places, so that a known fault is new in a new place.
	Also []string `json:"also,omitempty"`
}

var layoutMarks = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\blines? \d+(?:(?:, | and | to )\d+)*|[\s"'\\]+`) })

// key leaves out of the message what moves with the layout: line numbers, quotes and spaces.
func (f Finding) key() string {
	return f.Code + "\x00" + f.At + "\x00" + layoutMarks().ReplaceAllString(f.Message, "")
}

// Fingerprint is a short name for the finding, within its workflow.
func (f Finding) Fingerprint() string {
	sum := sha256.Sum256([]byte(f.key()))
	return hex.EncodeToString(sum[:12])
}

// Match pairs findings with the known ones, each of which excuses one. It says of
// each finding whether it is new, and of each known one whether it is gone.
func Match(known, found []Finding) (isNew, isGone []bool) {
	isNew, isGone = make([]bool, len(found)), make([]bool, len(known))
	waiting := map[string][]int{}
	for i, f := range known {
		key := f.key()
		waiting[key], isGone[i] = append(waiting[key], i), true
	}
	for i, f := range found {
		key := f.key()
		at := slices.IndexFunc(waiting[key], func(k int) bool { return isSubset(f.Also, known[k].Also) })
		isNew[i] = at < 0
		if at >= 0 {
			twins := waiting[key]
			isGone[twins[at]], twins[at] = false, twins[0]
			waiting[key] = twins[1:]
		}
	}
	return isNew, isGone
}

// isSubset takes sorted lists.
func isSubset(some, all []string) bool {
	return !slices.ContainsFunc(some, func(place string) bool {
		_, found := slices.BinarySearchFunc(all, place, strings.Compare)
		return !found
	})
}
