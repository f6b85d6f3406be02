// Package dipgentest runs the command inside a test of another folder, such as
// the manual's, which cannot import the command's own packages.
package dipgentest

import (
	"io"

	"dipgen/cmd/dipgen/internal/cli"
)

// Run runs dipgen with the arguments after its name, and returns the exit status.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	return cli.Run(args, stdin, stdout, stderr)
}
