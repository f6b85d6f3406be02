// Package templates holds the starting points that `dipgen new` writes.
package templates

import (
	"embed"
	"strings"

	"dipgen/internal/form/spelling"
)

//go:embed *.dip
var files embed.FS

// Names lists the templates, from the simplest.
var Names = []string{"minimal", "parallel", "conditional", "review-loop", "human-gate", "manager_loop"}

// Text returns a template as a workflow of the given name, or false if there is no such template.
func Text(template, name string) (string, bool) {
	data, err := files.ReadFile(template + ".dip")
	if err != nil {
		return "", false
	}
	_, body, _ := strings.Cut(string(data), "\n")
	return "workflow " + spelling.Name(name) + "\n" + body, true
}
