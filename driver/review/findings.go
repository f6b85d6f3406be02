package review

import (
	"path/filepath"
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/driver"
	"dipgen/driver/baseline"
	"dipgen/internal/codes"
	"dipgen/passes"
	"dipgen/passes/diff"
)

// findingChanges takes the old version's findings for a baseline of the new one's.
func findingChanges(old, now *passes.Unit, renames diff.Renames) (gained, lost diag.List) {
	before, after := identities(old, renames), identities(now, renames)
	isNew, isGone := baseline.Match(before, after)
	reworded, gainedCodes := map[[2]string]bool{}, map[string]bool{}
	for i, d := range now.Diagnostics {
		if isNew[i] {
			gained.Add(d)
			reworded[[2]string{d.Code, after[i].At}], gainedCodes[d.Code] = true, true
		}
	}
	for i, d := range old.Diagnostics {
		// A search shows one run for each question, so a new finding can hide an old one of its kind.
		lookedFor := now.Verified != nil && now.Verified.Complete && !gainedCodes[d.Code] || !foundByRuns(old, d)
		if isGone[i] && lookedFor && !reworded[[2]string{d.Code, before[i].At}] {
			lost.Add(d)
		}
	}
	return now.Verified.Fold(gained), old.Verified.Fold(lost)
}

// foundByRuns reports whether a finding comes from a pass that needs a valid workflow.
func foundByRuns(u *passes.Unit, d diag.Diagnostic) bool {
	return slices.ContainsFunc(u.Ran, func(record passes.Record) bool {
		return (record.Pass.Name == "verify" || record.Pass.Name == "runtime") &&
			slices.ContainsFunc(record.Pass.Rules, func(rule *codes.Rule) bool { return rule.Code == d.Code })
	})
}

// identities names findings in terms that outlast a move of the file, and renames.
func identities(u *passes.Unit, renames diff.Renames) []baseline.Finding {
	moved := []string{u.Path, ""}
	if dir := filepath.Dir(u.Path); dir != "." {
		moved = append(moved, dir+string(filepath.Separator), "")
	}
	unplaced := strings.NewReplacer(moved...)
	named := driver.Identify(u, u.Diagnostics)
	for i := range named {
		f := &named[i]
		f.At, f.Message = renames.InWords(f.At), string(u.Diagnostics[i].Severity)+" "+unplaced.Replace(f.Message)
		if !renames.Any() {
			continue
		}
		for j, place := range f.Also {
			f.Also[j] = renames.InWords(place)
		}
		slices.Sort(f.Also)
		f.Message = renames.InWords(f.Message)
	}
	return named
}
