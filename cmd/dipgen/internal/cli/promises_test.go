package cli

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/sebdah/goldie/v2"
)

// Every command and flag is a promise. A line may be added to the golden file,
// and never changed or removed.
func TestTheCommandLineIsPinned(t *testing.T) {
	var listing bytes.Buffer
	var list func(name string, node *kong.Node)
	list = func(name string, node *kong.Node) {
		fmt.Fprint(&listing, name)
		for _, argument := range node.Positional {
			fmt.Fprint(&listing, " ", argument.ShortSummary())
		}
		fmt.Fprintln(&listing)
		for _, flag := range node.Flags {
			if flag.Name != "help" && flag.Name != "format" {
				fmt.Fprintln(&listing, strings.TrimRight(fmt.Sprintf("  %s %s", flag, flag.Enum), " "))
			}
		}
		for _, child := range node.Children {
			list(name+" "+child.Name, child)
		}
	}
	for _, c := range commands {
		parser, _ := c.parser(c.new())
		list(c.name, parser.Model.Node)
		fmt.Fprintf(&listing, "%s --format %s\n", c.name, strings.Join(c.formatNames(), ","))
	}
	goldie.New(t, goldie.WithFixtureDir("../../../../golden/promises")).Assert(t, "flags", listing.Bytes())
}
