package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"dipgen/backends"
	"dipgen/cmd/dipgen/internal/report"
	"dipgen/cmd/dipgen/internal/report/reviewtext"
	"dipgen/cmd/dipgen/internal/report/textreport"
	"dipgen/diag"
	"dipgen/driver/review"
	"dipgen/lower"
	"dipgen/passes"
	"dipgen/passes/diff"
	"dipgen/passes/load"
)

type diffCommand struct {
	Paths []string `arg:"" optional:"" name:"path" sep:"none" help:"The old version and the new one or, with --since, files and directories."`
	Since string   `placeholder:"REF" help:"Compare each workflow with what it was when the work left this git branch or commit."`
	readFlags
	To     string `group:"Pictures" placeholder:"FORMAT" help:"Draw the changes: {choices}."`
	Output string `group:"Pictures" short:"o" placeholder:"FILE" help:"Write the picture here; its suffix implies the format."`
	layoutFlags
	hostFlags
}

const markdownFormat = "markdown"

func (c *diffCommand) run(e *env) int {
	picture := backends.Named(c.To)
	if c.To == "" {
		picture = backends.ForFile(c.Output)
	}
	if (c.To != "" || c.Output != "") && (picture == nil || picture.Draw == nil) {
		return e.usage("diff draws with --to svg, html, mermaid or ascii")
	}
	switch err := cmp.Or(c.check(c.Paths...), c.checkLayout(picture != nil)); {
	case err != nil:
		return e.usage("%v", err)
	case c.Since == "" && len(c.Paths) != 2:
		return e.usage("name the old version and the new one, or give --since with a git branch or commit")
	case c.Since == "":
		return c.compareFiles(e, picture)
	case slices.Contains(c.Paths, "-"):
		return e.usage("--since compares files, not standard input")
	}
	return c.compareWithGit(e, picture)
}

func (c *diffCommand) compareFiles(e *env, picture *backends.Backend) int {
	old, now := c.open(e, c.input(c.Paths[0])), c.open(e, c.input(c.Paths[1]))
	var faults, leftOut diag.List
	for _, u := range []*passes.Unit{old, now} {
		if u.Language.IR == lower.Blueprints {
			u.Run("validate") // a Blueprint with errors has no one meaning
		} else if u.Run("load") {
			leftOut.Add(u.Sift(u.Resolved().LeftOut())...)
		}
		faults.Add(u.Diagnostics...)
	}
	if faults.HasErrors() {
		return e.report(faults)
	}
	if old.Language.IR != now.Language.IR {
		return e.fail(errors.New("a .rag file can only be compared with another; `dipgen compile --to rag` converts a workflow"))
	}
	if now.Runtime.Simulator && picture == nil && e.format != markdownFormat {
		return e.printAsDippin(old, now, append(faults, leftOut...))
	}
	if status := e.report(leftOut); status != exitOK {
		return status
	}
	r := review.Compare(e.ctx, old, now, nil)
	switch {
	case picture != nil:
		return c.draw(e, picture, r)
	case e.json() && r.GraphEdits != nil: // these keys are TinyAgents'
		encoder := json.NewEncoder(e.stdout)
		encoder.SetEscapeHTML(false) // as in Blueprint JSON
		encoder.SetIndent("", "  ")
		_ = encoder.Encode(r.GraphEdits) // Run notices a failure
	case e.json():
		report.WriteJSON(e.stdout, reviewtext.DocumentOf(r))
	default:
		e.printReviews([]*review.Review{r})
	}
	return exitOK
}

// printAsDippin lists the edits alone, with no rename, in Dippin's layout.
func (e *env) printAsDippin(old, now *passes.Unit, found diag.List) int {
	if status := e.report(found); status != exitOK {
		return status
	}
	old.Run("cost")
	now.Run("cost")
	changes := diff.Trees(old.Resolved(), now.Resolved(), diff.Options{})
	changes.SetCost(old.Cost, now.Cost)
	e.present(now, changes, func() { textreport.Diff(e.stdout, changes) })
	return exitOK
}

func (c *diffCommand) compareWithGit(e *env, picture *backends.Backend) int {
	since := review.Since{Ref: c.Since, Paths: c.Paths, Files: load.Disk{}, Hosting: e.hosting, From: c.From}
	since.Hosting.AllowRead, since.Hosting.Runtime = c.AllowRead, c.Runtime
	reviews, err := since.Reviews(e.ctx)
	switch {
	case err != nil:
		return e.fail(err)
	case picture != nil:
		return c.drawOnly(e, picture, reviews)
	case e.json():
		for _, r := range reviews {
			report.WriteJSONLine(e.stdout, reviewtext.DocumentOf(r))
		}
	case len(reviews) == 0:
		fmt.Fprintln(e.stdout, reviewtext.NoChange)
	default:
		e.printReviews(reviews)
	}
	if slices.ContainsFunc(reviews, (*review.Review).Broken) {
		return exitFindings
	}
	return exitOK
}

func (e *env) printReviews(reviews []*review.Review) {
	if e.format == markdownFormat {
		fmt.Fprint(e.stdout, reviewtext.Comment(reviews))
	} else {
		reviewtext.Text(e.stdout, reviews, e.stdoutIsTerminal && os.Getenv("NO_COLOR") == "")
	}
}

func (c *diffCommand) drawOnly(e *env, picture *backends.Backend, reviews []*review.Review) int {
	var paths []string
	for _, r := range reviews {
		paths = append(paths, r.Path())
	}
	switch {
	case len(reviews) == 0:
		return e.fail(fmt.Errorf("no workflow has changed since %s, so there is nothing to draw", c.Since))
	case len(reviews) > 1:
		return e.usage("a picture shows one workflow, so name one of these: %s", strings.Join(paths, ", "))
	case reviews[0].Broken():
		return e.report(reviews[0].Gained)
	case !reviews[0].Compared():
		return e.fail(fmt.Errorf("%s has no two versions to compare; `dipgen compile --to %s` draws one", paths[0], picture.Name))
	}
	return c.draw(e, picture, reviews[0])
}

func (c *diffCommand) draw(e *env, picture *backends.Backend, r *review.Review) int {
	output, err := picture.Draw(e.ctx, r.Picture(), c.layout())
	if err == nil && c.Output == "" {
		return e.print(output, nil)
	}
	if err == nil {
		err = refuseOverwriting(c.Output, r.Old.Loader.Dependencies())
	}
	if err == nil {
		err = writeBeside(r.New, c.Output, output)
	}
	if err != nil {
		return e.fail(err)
	}
	return exitOK
}
