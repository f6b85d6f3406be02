package cli

import (
	"bytes"
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

func (c *compileCommand) writeDepfile(targets []*target) error {
	rules, err := depfile(targets)
	for _, t := range targets {
		err = cmp.Or(err, refuseOverwriting(c.Depfile, t.read))
	}
	if err != nil {
		return err
	}
	return writeReport(c.Depfile, rules)
}

// depfile returns a Make rule for each target, as `cc -MD -MP` writes them.
func depfile(targets []*target) ([]byte, error) {
	var out bytes.Buffer
	var read []string
	for _, t := range targets {
		var made []string
		for _, output := range t.outputs {
			made = append(made, output.path)
		}
		for _, path := range slices.Concat(made, t.read) {
			if strings.ContainsAny(filepath.ToSlash(path), "\n\r\t;=|%\\") {
				return nil, fmt.Errorf("a depfile cannot name %q: Make would read it as a rule of its own", path)
			}
		}
		fmt.Fprintf(&out, "%s: %s\n", makeWords(made...), makeWords(t.read...))
		read = append(read, t.read...)
	}
	// An empty rule for each file keeps Make going once it is deleted.
	slices.Sort(read)
	for _, path := range slices.Compact(read) {
		fmt.Fprintf(&out, "%s:\n", makeWords(path))
	}
	return out.Bytes(), nil
}

func makeWords(paths ...string) string {
	escape := strings.NewReplacer(" ", `\ `, "#", `\#`, ":", `\:`, "$", "$$")
	words := make([]string, len(paths))
	for i, path := range paths {
		words[i] = escape.Replace(filepath.ToSlash(path))
	}
	return strings.Join(words, " ")
}
