package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"dipgen/backends"
	"dipgen/cmd/dipgen/internal/report"
	"dipgen/cmd/dipgen/internal/report/textreport"
	"dipgen/driver"
	"dipgen/lower"
	"dipgen/passes"
	"dipgen/passes/diff"
	"dipgen/passes/rag/ragdiff"
)

type diffCommand struct {
	Old string `arg:"" help:"The earlier version."`
	New string `arg:"" help:"The later version."`
	readFlags
	To     string `group:"Pictures" placeholder:"FORMAT" help:"Draw the changes: {choices}."`
	Output string `group:"Pictures" short:"o" placeholder:"FILE" help:"Write the picture here; its suffix implies the format."`
	layoutFlags
	hostFlags
}

func (c *diffCommand) run(e *env) int {
	picture := backends.Named(c.To)
	if c.To == "" {
		picture = backends.ForFile(c.Output)
	}
	if (c.To != "" || c.Output != "") && (picture == nil || picture.Draw == nil) {
		return e.usage("diff draws with --to svg, html, mermaid or ascii")
	}
	if err := cmp.Or(c.check(c.Old, c.New), c.checkLayout(picture != nil)); err != nil {
		return e.usage("%v", err)
	}
	old, now := c.open(e, c.input(c.Old)), c.open(e, c.input(c.New))
	for _, u := range []*passes.Unit{old, now} {
		if u.Language.IR == lower.Blueprints {
			u.Run("validate") // a Blueprint with errors has no one meaning
		}
		if u.Run("cost") && u.Language.IR == lower.Workflows {
			u.Diagnostics.Add(u.Sift(u.Resolved().LeftOut())...)
		}
	}
	status := e.report(slices.Concat(old.Diagnostics, now.Diagnostics))
	switch {
	case status != exitOK:
		return status
	case old.Language.IR != now.Language.IR:
		return e.fail(errors.New("a .rag file can only be compared with another; `dipgen compile --to rag` converts a workflow"))
	case picture != nil:
		return c.draw(e, picture, old, now)
	case old.Language.IR == lower.Blueprints:
		e.printRagDiff(old, now)
	default:
		changes := diff.Trees(old.Resolved(), now.Resolved(), old.Cost, now.Cost)
		e.present(now, changes, func() { textreport.Diff(e.stdout, changes) })
	}
	return exitOK
}

func (c *diffCommand) draw(e *env, picture *backends.Backend, old, now *passes.Unit) int {
	var changedCalls []string
	if old.Language.IR == lower.Workflows {
		changedCalls = diff.Trees(old.Resolved(), now.Resolved(), old.Cost, now.Cost).ChangedCalls
	}
	output, err := picture.Draw(e.ctx, diff.Picture(driver.Diagram(old), driver.Diagram(now), changedCalls...), c.layout())
	if err == nil && c.Output == "" {
		return e.print(output, nil)
	}
	if err == nil {
		err = refuseOverwriting(c.Output, old.Loader.Dependencies())
	}
	if err == nil {
		err = writeBeside(now, c.Output, output)
	}
	if err != nil {
		return e.fail(err)
	}
	return exitOK
}

func (e *env) printRagDiff(old, now *passes.Unit) {
	changes := ragdiff.CompareFiles(old.Blueprints, now.Blueprints)
	if e.json() {
		encoder := json.NewEncoder(e.stdout)
		encoder.SetEscapeHTML(false) // as in Blueprint JSON
		encoder.SetIndent("", "  ")
		_ = encoder.Encode(changes) // Run notices a failure
		return
	}
	for line := range strings.Lines(changes.Text()) {
		fmt.Fprintln(e.stdout, report.Printable(strings.TrimSuffix(line, "\n")))
	}
}
