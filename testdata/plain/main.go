// Command plain uses dipgen without dipgen/svg.
package main

import (
	"context"
	"fmt"
	"os"

	"dipgen"
)

func main() {
	fmt.Println(dipgen.Formats())
	program, _ := dipgen.Load(os.DirFS("examples"), "release.dip")
	for _, format := range []string{"svg", "html", "mermaid"} {
		output, found := program.Compile(context.Background(), format, dipgen.Options{})
		fmt.Println(format, output != nil)
		for _, d := range found.Errors() {
			fmt.Println(d.Message, d.Help)
		}
	}
}
