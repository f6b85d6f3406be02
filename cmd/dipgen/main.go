// Command dipgen compiles, checks and draws the graphs that drive AI agents.
package main

import (
	"os"

	"dipgen/cmd/dipgen/internal/cli"
	_ "dipgen/cmd/dipgen/internal/skipgraphviz" // only the workers that draw need it
)

func main() {
	os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
