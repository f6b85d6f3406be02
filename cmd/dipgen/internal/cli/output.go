package cli

import (
	"fmt"
	"os"

	"dipgen/cmd/dipgen/internal/cli/outfile"
	"dipgen/lower"
	"dipgen/passes"
)

// lossFlags are those of every command that converts.
type lossFlags struct {
	AllowLoss bool `help:"Convert even if the output would run otherwise, drop a limit, lack text or not validate, and list what is lost."`
}

// refuseOverwriting returns an error if path is, by any name, a file that was read.
func refuseOverwriting(path string, read []string) error {
	output, err := os.Stat(path)
	if err != nil {
		return nil // there is nothing to lose
	}
	for _, name := range read {
		if input, err := os.Stat(name); err == nil && os.SameFile(input, output) {
			return fmt.Errorf("%s is an input, and is not overwritten", path)
		}
	}
	return nil
}

// writeBeside writes a file, unless it is one that the unit was read from.
func writeBeside(u *passes.Unit, path string, data []byte) error {
	if err := refuseOverwriting(path, u.Loader.Dependencies()); err != nil {
		return err
	}
	return writeReport(path, data)
}

// writeReport writes what is no workflow, and so must not take the place of one:
// a slip on the command line easily gives a flag an input for its value.
func writeReport(path string, data []byte) error {
	if info, err := os.Stat(path); err == nil && info.Size() > 0 && lower.BySuffix(path) != nil {
		return fmt.Errorf("%s is a workflow, and is not overwritten", path)
	}
	return outfile.Write(path, data)
}
