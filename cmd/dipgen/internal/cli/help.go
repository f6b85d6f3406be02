package cli

import (
	"fmt"
	"io"
	"strings"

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

// describe fills in a flag's {choices}. kong's own variables would be expanded
// again for every flag in every run.
func (c *command) describe(value *kong.Value) string {
	return strings.ReplaceAll(kong.DefaultHelpValueFormatter(value), "{choices}", strings.Join(c.valuesOf(value), ", "))
}

func printUsage(out io.Writer) {
	fmt.Fprintln(out, "dipgen finds the faults in an AI agent pipeline before it runs.\n\nusage: dipgen <command> [flags] <files or directories>")
	for _, group := range groups {
		heading := "\n" + group + ":\n"
		for _, c := range commands {
			if c.group == group {
				fmt.Fprintf(out, "%s  %-20s%s\n", heading, c.name, c.summary)
				heading = ""
			}
		}
	}
	fmt.Fprintln(out, "\nA first try:\n  dipgen new review-loop --write fix.dip\n  dipgen verify fix.dip\n  dipgen compile fix.dip -o fix.svg\n\n`dipgen help <command>` shows a command's flags and examples.")
}
