package lint

import (
	"path"
	"strings"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/ir"
)

var pathsWithoutTools = &rule{codes.Rule{
	Code: "DIP141", Severity: diag.Warning,
	Summary: "writable paths are set where there are no tools",
	Trigger: "One agent or branch has both `writable_paths` and `tool_access: none`.",
	Fix:     "Remove `writable_paths`, or `tool_access` if the agent must write.",
	Example: oneStep + `
  agent Work
    tool_access: none
    writable_paths: docs/**
    prompt: Update the manual.
`,
}, func(c *checker) {
	for site := range sitesOf(c.workflow) {
		if len(site.WritablePaths) > 0 && accessOf(site.Site) == "none" {
			c.report(site.source.Field("writable_paths"), "%s has writable_paths, but no tools to write with", site).
				related(site.source.Field("tool_access"), "its tools are taken away here")
		}
	}
}}

var unsafePath = &rule{codes.Rule{
	Code: "DIP142", Severity: diag.Warning,
	Summary: "a writable path leaves the workspace or is cut in two",
	Trigger: "An entry of `writable_paths` is absolute, starts with `~` or climbs out with `..`; or its braces do not pair, as when a comma splits `*.{a,b}`.",
	Fix:     "Use paths inside the workspace, and one entry for each alternative.",
	Example: oneStep + `
  agent Work
    writable_paths: ../docs/**
    prompt: Update the manual.
`,
}, func(c *checker) {
	for site := range sitesOf(c.workflow) {
		for entry, span := range items(site.source, "writable_paths", site.WritablePaths) {
			if escapes(entry) {
				c.report(span, "%s has the writable path %s, which escapes the workspace", site, quote(entry)).
					help("use a relative path that stays inside the workspace")
			} else if strings.Count(entry, "{") != strings.Count(entry, "}") {
				c.report(span, "%s has the writable path %s, which is half of a brace group", site, quote(entry)).
					help("the list is split at every comma, so write *.a, *.b for *.{a,b}")
			}
		}
	}
}}

// escapes judges a path by the rules of every system, since any may run the workflow.
func escapes(entry string) bool {
	cleaned := path.Clean(strings.ReplaceAll(entry, `\`, "/"))
	letter := entry[0] | 0x20
	hasDrive := len(entry) > 1 && entry[1] == ':' && 'a' <= letter && letter <= 'z'
	return cleaned[0] == '/' || entry[0] == '~' || hasDrive || cleaned == ".." || strings.HasPrefix(cleaned, "../")
}

var unknownPathsMode = &rule{codes.Rule{
	Code: "DIP163", Severity: diag.Error,
	Summary: "unknown writable_paths_mode",
	Trigger: "A `writable_paths_mode` is not exactly `require` or `prefer`.",
	Fix:     "Use require or prefer, in lower case.",
	Example: oneStep + `
  agent Work
    writable_paths: docs/**
    writable_paths_mode: strict
    prompt: Update the manual.
`,
}, func(c *checker) {
	modes := c.closedSet(ir.BranchFields(), "writable_paths_mode")
	for site := range sitesOf(c.workflow) {
		if modes.refuses(site.WritablePathsMode) {
			modes.refuse(site.String(), site.source, site.WritablePathsMode)
		}
	}
}}

var modeWithoutPaths = &rule{codes.Rule{
	Code: "DIP164", Severity: diag.Hint,
	Summary: "writable_paths_mode has no paths to act on",
	Trigger: "An agent or a branch sets `writable_paths_mode`, and gets no `writable_paths`, of its own or from the other.",
	Fix:     "Add `writable_paths`, or remove the mode.",
	Example: oneStep + `
  agent Work
    writable_paths_mode: require
    prompt: Update the manual.
`,
}, func(c *checker) {
	pathsByBranch := map[string]bool{}
	for site := range sitesOf(c.workflow) {
		if site.branch != nil && len(site.WritablePaths) > 0 && site.WritablePathsMode == "" {
			pathsByBranch[site.branch.Target] = true
		}
	}
	for site := range sitesOf(c.workflow) {
		if site.WritablePathsMode == "" || len(site.WritablePaths) > 0 {
			continue
		}
		if site.branch == nil && !pathsByBranch[site.node.ID] || site.branch != nil && !hasPaths(c.graph.Lookup(site.branch.Target)) {
			c.report(site.source.Field("writable_paths_mode"), "%s sets writable_paths_mode, but has no writable_paths", site)
		}
	}
}}

func hasPaths(node *ir.Node) bool {
	if node == nil {
		return false
	}
	agent, ok := node.Config.(*ir.AgentConfig)
	return ok && len(agent.WritablePaths) > 0
}

var unenforcedPaths = &rule{codes.Rule{
	Code: "DIP165", Severity: diag.Hint,
	Summary: "writable paths may not be enforced",
	Trigger: "An agent or a branch has `writable_paths_mode: prefer`.",
	Fix:     "Use `require` if the agent must never write elsewhere.",
	Example: oneStep + `
  agent Work
    writable_paths: docs/**
    writable_paths_mode: prefer
    prompt: Update the manual.
`,
}, func(c *checker) {
	for site := range sitesOf(c.workflow) {
		if site.WritablePathsMode == "prefer" {
			c.report(site.source.Field("writable_paths_mode"), "%s only prefers its writable_paths: it runs without the write jail on a host that lacks Landlock ABI 3", site)
		}
	}
}}
