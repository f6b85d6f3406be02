package cli

import (
	"fmt"
	"io"

	"github.com/alecthomas/kong"
)

func (c *command) help(options kong.HelpOptions, ctx *kong.Context) error {
	options.Compact = true
	if err := kong.DefaultHelpPrinter(options, ctx); err != nil {
		return err
	}
	fmt.Fprintln(ctx.Stdout, "\nExamples:")
	for _, example := range c.examples {
		fmt.Fprintf(ctx.Stdout, "  dipgen %s\n", example)
	}
	return nil
}

func printUsage(out io.Writer) {
	fmt.Fprintln(out, "dipgen compiles, checks and draws the graphs that drive AI agents.\n\nusage: dipgen <command> [flags] <files or directories>")
	for _, group := range groups {
		heading := "\n" + group + ":\n"
		for _, c := range commands {
			if c.group == group {
				fmt.Fprintf(out, "%s  %-20s%s\n", heading, c.name, c.summary)
				heading = ""
			}
		}
	}
	fmt.Fprintln(out, "\nStart with:\n  dipgen compile release.dip -o release.svg\n\n`dipgen help <command>` shows a command's flags and examples.")
}
