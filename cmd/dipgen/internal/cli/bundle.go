package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"strings"

	"dipgen/backends/dipx"
	"dipgen/cmd/dipgen/internal/report"
	"dipgen/driver"
	"dipgen/driver/bundle"
	"dipgen/passes/load"
)

// The bundle commands have exit statuses of their own.
const (
	exitUser      = 1
	exitIntegrity = 2
	exitIO        = 3
	exitCancelled = 4
)

// bundleFailure reports an error as Dippin's bundle commands do: one bare line.
func (e *env) bundleFailure(err error) int {
	if err == nil {
		return exitOK
	} else if errors.Is(err, bundle.ErrReported) {
		return exitUser
	}
	e.note("%v", err)
	fault, isFault := errors.AsType[*dipx.Error](err)
	switch {
	case !isFault || fault.Fault == dipx.NoManifest && fault.Cause != nil:
		return exitIO
	case fault.Fault == dipx.NoManifest || fault.Fault == dipx.EntryUnparsable || fault.Fault == dipx.ChildUnparsable:
		return exitUser
	}
	return exitIntegrity
}

func (e *env) readBundle(path string) (data []byte, err error) {
	in := io.NopCloser(e.stdin)
	if path != "-" {
		in, err = os.Open(path)
	}
	if err == nil {
		defer in.Close()
		data, err = io.ReadAll(io.LimitReader(in, dipx.MaxArchiveSize+1)) // one more, for dipx to refuse
	}
	if err != nil {
		return nil, &dipx.Error{Fault: dipx.NoManifest, Path: path, Cause: err}
	}
	return data, nil
}

type packCommand struct {
	Entry    string   `arg:"" help:"The entry workflow, a .dip file."`
	Output   string   `short:"o" placeholder:"FILE" help:"The bundle to write, or - for standard output. The default is the entry's name with .dipx."`
	DryRun   bool     `help:"Do everything but write."`
	NoInline bool     `help:"Keep each file's bytes, and pack prompts and scripts as assets (format 2)."`
	Include  []string `sep:"none" placeholder:"PATH" help:"With --no-inline, also pack this file or directory, relative to the entry. Repeat for more."`
	lossFlags
}

func (c *packCommand) run(e *env) int {
	stem, isDip := strings.CutSuffix(c.Entry, ".dip")
	switch {
	case !isDip:
		return e.usage("the entry must end in .dip; `dipgen compile --to dipx` takes other inputs")
	case c.Include != nil && !c.NoInline:
		return e.usage("--include needs --no-inline")
	case c.Output == "-" && e.stdoutIsTerminal && !c.DryRun:
		return e.usage("a bundle is binary: give -o FILE, or pipe it")
	}
	u := driver.Open(load.Disk{}, c.Entry, "")
	data, found, err := driver.Pack(u, bundle.Options{NoInline: c.NoInline, Include: c.Include}, c.AllowLoss)
	e.report(found)
	switch {
	case err != nil || c.DryRun:
		return e.bundleFailure(err)
	case c.Output == "-":
		_, err = e.stdout.Write(data)
		return e.bundleFailure(err)
	}
	return e.bundleFailure(writeBeside(u, cmp.Or(c.Output, stem+".dipx"), data))
}

type unpackCommand struct {
	Bundle string `arg:"" help:"The bundle."`
	Output string `short:"o" placeholder:"DIR" help:"The directory to make. The default is the bundle's name, in the current directory."`
	Force  bool   `help:"Replace the whole directory if it exists."`
}

func (c *unpackCommand) run(e *env) int {
	if c.Bundle == "-" && c.Output == "" {
		return e.usage("standard input needs -o")
	}
	data, err := e.readBundle(c.Bundle)
	if err != nil {
		return e.bundleFailure(err)
	}
	opened, _, err := bundle.Open(data)
	if err != nil {
		return e.bundleFailure(err)
	}
	disk, base := load.Disk{}, filepath.Base(c.Bundle)
	dir := cmp.Or(c.Output, strings.TrimSuffix(base, filepath.Ext(base)))
	if c.Force && (load.Within(disk.Real("."), disk.Real(dir)) || load.Within(disk.Real(c.Bundle), disk.Real(dir))) {
		return e.bundleFailure(&dipx.Error{Fault: dipx.UnsafePath, Path: dir, Detail: "--force would delete the current directory or the bundle"})
	}
	ctx, stop := signal.NotifyContext(e.ctx, os.Interrupt) // so that Ctrl-C leaves no half-made directory
	defer stop()
	err = opened.Extract(ctx, dir, c.Force)
	if errors.Is(err, context.Canceled) {
		e.note("interrupted; %s is as it was", dir)
		return exitCancelled
	}
	return e.bundleFailure(err)
}

type inspectCommand struct {
	Bundle   string `arg:"" help:"The bundle."`
	NoVerify bool   `help:"Read only the manifest."`
}

type inspection struct {
	dipx.Manifest
	Identity string `json:"identity"`
	Inputs   any    `json:"inputs,omitempty"`
	Status   struct {
		Valid         bool `json:"valid"`
		VerifySkipped bool `json:"verify_skipped"`
		Files         int  `json:"file_count"`
		Bytes         int  `json:"byte_total"`
		Version       int  `json:"format_version"`
	} `json:"status"`
}

func (c *inspectCommand) run(e *env) int {
	found, err := c.inspect(e)
	if err != nil {
		return e.bundleFailure(err)
	}
	if e.json() {
		report.WriteJSON(e.stdout, found)
		return exitOK
	}
	fmt.Fprintf(e.stdout, "format: %d\nentry:  %s\nidentity: %s\nfiles:\n", found.Version, report.Printable(found.Entry), found.Identity)
	for _, file := range found.Files {
		fmt.Fprintf(e.stdout, "  %-50s sha256:%s\n", report.Printable(file.Path), file.SHA256)
	}
	verdict := "VALID"
	if c.NoVerify {
		verdict = "UNVERIFIED"
	}
	fmt.Fprintf(e.stdout, "status: %s (%d files, %d bytes, format_version %d)\n", verdict, len(found.Files), found.Status.Bytes, found.Version)
	return exitOK
}

func (c *inspectCommand) inspect(e *env) (*inspection, error) {
	data, err := e.readBundle(c.Bundle)
	if err != nil {
		return nil, err
	}
	archive, err := dipx.Open(data)
	if err != nil {
		return nil, err
	}
	found := &inspection{Manifest: archive.Manifest, Identity: archive.Identity()}
	found.Status.Valid, found.Status.VerifySkipped = true, c.NoVerify
	found.Status.Files, found.Status.Version = len(found.Files), found.Version
	if c.NoVerify {
		return found, nil
	}
	opened, entry, err := bundle.Open(data)
	if err != nil {
		return nil, err
	}
	found.Status.Bytes, found.Inputs = opened.Size, report.Inputs(entry.Inputs)
	return found, nil
}
