package graphtext

import (
	"fmt"
	"maps"
	"path"
	"slices"

	"dipgen/codegraph"
)

// Indexed reports one update of the index.
func (p *Page) Indexed(report codegraph.IndexReport) {
	removed := ""
	if report.Removed > 0 {
		removed = fmt.Sprintf(", %d removed", report.Removed)
	}
	p.line("%s: %s parsed, %d reused%s", report.Branch, count(report.Parsed, "file"), report.Reused, removed)
}

// Collected reports what gc dropped.
func (p *Page) Collected(report codegraph.GCReport) {
	for _, branch := range report.Branches {
		p.item(0, "dropped "+branch.Name, inWorktree(branch))
	}
	p.line("dropped the facts of %s, which freed %s", count(report.Blobs, "file"), size(report.FreedBytes))
}

// Status describes the store.
func (p *Page) Status(status codegraph.Status) {
	p.line("store: %s (%s)", status.DB, size(status.DBSize))
	p.line("root: %s", status.Root)
	p.section("branches", len(status.Branches))
	for _, branch := range status.Branches {
		p.item(1, branch.Name, fmt.Sprintf("%.12s", branch.Commit), inWorktree(branch))
	}
	p.line("on %s:", status.Branch)
	p.languages(status.Languages)
	calls := status.Calls
	resolved := calls.Exact + calls.Inferred + calls.External
	if all := resolved + calls.Guessed + calls.Unknown; all > 0 {
		p.line("calls: %.1f%% of %d resolved (%d exact, %d inferred, %d leave the repository); %d guessed, %d unknown",
			float64(1000*resolved/all)/10, all, calls.Exact, calls.Inferred, calls.External, calls.Guessed, calls.Unknown)
	}
	if !status.CallsCounted {
		p.line("calls: not counted in a repository this large; --calls counts them")
	}
	p.otherLanguages(status.Problems)
	p.problems("skipped", status.Problems, true)
	p.problems("indexed despite a problem", status.Problems, false)
}

func (p *Page) languages(all []codegraph.LanguageCount) {
	if len(all) == 0 {
		p.item(1, "no source files")
	}
	for _, language := range all {
		p.item(1, fmt.Sprintf("%-10s", language.Language), count(language.Files, "file")+", "+count(language.Symbols, "symbol"))
	}
}

// otherLanguages has a line for each suffix, as there may be thousands of files.
func (p *Page) otherLanguages(all []codegraph.Problem) {
	bySuffix := map[string][]string{}
	for _, problem := range all {
		if suffix := path.Ext(problem.Path); problem.InOtherLanguage() {
			bySuffix[suffix] = append(bySuffix[suffix], problem.Path)
		}
	}
	p.section("in languages that dipgen does not read", len(bySuffix))
	for _, suffix := range slices.Sorted(maps.Keys(bySuffix)) {
		if paths := bySuffix[suffix]; len(paths) == 1 {
			p.item(1, paths[0])
		} else {
			p.item(1, fmt.Sprintf("%s and %d more named *%s", paths[0], len(paths)-1, suffix))
		}
	}
}

func (p *Page) problems(title string, all []codegraph.Problem, skipped bool) {
	listed := slices.DeleteFunc(slices.Clone(all), func(problem codegraph.Problem) bool { return problem.Skipped != skipped || problem.InOtherLanguage() })
	p.section(title, len(listed))
	for _, problem := range listed {
		p.item(1, problem.Path+": "+problem.Reason)
	}
}

func inWorktree(branch codegraph.Branch) string {
	if branch.Worktree == "" {
		return ""
	}
	return "as in " + branch.Worktree
}

func size(bytes int64) string {
	if bytes < 1<<20 {
		return fmt.Sprintf("%d KiB", bytes>>10)
	}
	return fmt.Sprintf("%.1f MiB", float64(bytes)/(1<<20))
}
