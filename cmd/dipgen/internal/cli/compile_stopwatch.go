package cli

import (
	"fmt"
	"strings"
	"time"

	"dipgen/passes"
)

// stopwatch gathers the lines of --time-passes.
type stopwatch struct {
	last time.Time
	laps strings.Builder
}

func (s *stopwatch) lap(name string) { s.add(name, time.Since(s.last)) }

func (s *stopwatch) addPasses(u *passes.Unit) {
	for _, record := range u.Ran {
		s.add(record.Pass.Name, record.Took)
	}
}

func (s *stopwatch) add(name string, took time.Duration) {
	fmt.Fprintf(&s.laps, "  %-10s %9.3f ms\n", name, took.Seconds()*1000)
	s.last = time.Now()
}
