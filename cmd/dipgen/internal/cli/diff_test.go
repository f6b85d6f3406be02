package cli

import (
	"strings"
	"testing"

	"dipgen/internal/testing/testrepo"
)

func TestDiffOfFilesAndWithGit(t *testing.T) {
	repo := testrepo.New(t, testrepo.Files{"ship.dip": oldWorkflow, "twin.dip": oldWorkflow, "review.md": "Review it.\n"})
	t.Chdir(repo.Dir)
	expectations{
		"diff --since HEAD":               {stdout: "No workflow has changed"},
		"diff --since HEAD --format json": {},
		"diff --since HEAD --to ascii":    {status: exitFindings, stderr: "nothing to draw"},
		"diff --since HEAD -":             {status: exitUsage, stderr: "not standard input"},
		"diff --since nowhere":            {status: exitFindings, stderr: `git knows no "nowhere"`},
		"diff ship.dip":                   {status: exitUsage, stderr: "or give --since"},
	}.hold(t)

	repo.Write(testrepo.Files{"review.md": "Skim it.\n", "twin.dip": strings.ReplaceAll(oldWorkflow, "Review", "Audit")})
	expectations{
		"diff --since HEAD ship.dip":                            {stdout: "~ Review: prompt\n        - Review it.\n        + Skim it.\n"},
		"diff --since HEAD --format markdown":                   {stdout: "### `twin.dip` (tracker@current)\n"},
		"diff --since HEAD --format json":                       {stdout: "}}\n{\"file\":\"twin.dip\",\"status\":\"changed\""},
		"diff --since HEAD --to ascii":                          {status: exitUsage, stderr: "name one of these: ship.dip, twin.dip"},
		"diff --since HEAD --to ascii twin.dip":                 {stdout: "was Review"},
		"diff ship.dip twin.dip":                                {stdout: "  Edits\n    ~ Review renamed to Audit\n"},
		"diff ship.dip twin.dip --runtime dippin":               {stdout: "─\n  + Audit\n  - Review\n"},
		"diff ship.dip twin.dip --runtime dippin --format json": {stdout: "\"workflow_changes\": [\n    {\n      \"field\": \"start\""},
	}.hold(t)

	repo.Write(testrepo.Files{"twin.dip": "workflow Ship\n  edges\n    A ->\n"})
	expectations{"diff --since HEAD": {status: exitFindings, stdout: "it cannot be read, so nothing is compared"}}.hold(t)
}
