package cli

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"dipgen/cmd/dipgen/internal/cli/templates"
)

type newCommand struct {
	Template string `arg:"" help:"One of: {choices}."`
	Name     string `placeholder:"NAME" help:"The workflow's name. The default is the template's."`
	Write    string `placeholder:"FILE" help:"Write this file instead of standard output."`
	Force    bool   `help:"Replace that file if it exists."`
}

func (c *newCommand) run(e *env) int {
	if !utf8.ValidString(c.Name) || strings.ContainsFunc(c.Name, unicode.IsControl) {
		return e.usage("the name %q is not one line of text", c.Name)
	}
	text, ok := templates.Text(c.Template, cmp.Or(c.Name, c.Template))
	if !ok {
		return e.fail(fmt.Errorf("unknown template %q; the templates are: %s", c.Template, strings.Join(templates.Names, ", ")))
	}
	if c.Write == "" {
		return e.print([]byte(text), nil)
	}
	if err := writeNew(c.Write, []byte(text), c.Force); err != nil {
		return e.fail(err)
	}
	return exitOK
}
