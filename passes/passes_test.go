package passes

import (
	"slices"
	"testing"

	"dipgen/passes/load"
)

func TestEachPassStandsBelowThoseThatItNeeds(t *testing.T) {
	var above []string
	for _, pass := range Table {
		for _, need := range pass.Needs {
			if !slices.Contains(above, need) {
				t.Errorf("%s needs %s, which is not above it", pass.Name, need)
			}
		}
		if slices.Contains(above, pass.Name) || pass.Doc == "" {
			t.Errorf("%s is repeated or has no description", pass.Name)
		}
		above = append(above, pass.Name)
	}
}

func TestRunAddsWhatIsNeededAndRepeatsNothing(t *testing.T) {
	ran := func(text string, calls ...string) (names []string) {
		u := &Unit{Loader: &load.Loader{Files: load.Disk{}}, Source: load.Parse("test.dip", []byte(text), nil)}
		for _, name := range calls {
			u.Run(name)
		}
		for _, record := range u.Ran {
			names = append(names, record.Pass.Name)
		}
		return names
	}
	if got := ran("workflow W\n  goal: g\n", "optimize", "unused"); !slices.Equal(got, []string{"load", "forecast", "cost", "optimize", "coverage", "unused"}) {
		t.Error(got)
	}
	if got := ran("workflow", "validate"); got != nil {
		t.Errorf("%v ran on a file that does not parse", got)
	}
}

func TestEveryPassSaysWhichIRItTakes(t *testing.T) {
	for _, pass := range Table {
		if pass.Takes == 0 {
			t.Errorf("%s would never run", pass.Name)
		}
	}
}
