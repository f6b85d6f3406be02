package dipx

import (
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Root is the directory of a bundle that holds all its files.
const Root = "workflows/"

const (
	maxPathBytes      = 1024
	maxPathComponents = 16
)

// IsWorkflow reports whether a bundle's file is a workflow, rather than an asset.
func IsWorkflow(path string) bool { return strings.HasSuffix(path, ".dip") }

// CheckPath refuses a path that is not canonical, or that would name another
// file, or none, on some operating system. Nothing is ever repaired.
func CheckPath(path string, workflow bool) error {
	if problem := pathProblem(path, workflow); problem != "" {
		return &Error{Fault: UnsafePath, Path: path, Detail: problem}
	}
	return nil
}

func pathProblem(path string, workflow bool) string {
	components := strings.Split(path, "/")
	switch {
	case len(path) > maxPathBytes || len(components) > maxPathComponents:
		return "longer than 1024 bytes or 16 components"
	case !utf8.ValidString(path) || !norm.NFC.IsNormalString(path):
		return "not UTF-8 in NFC"
	case strings.ContainsFunc(path, func(r rune) bool { return r < ' ' || r == 0x7F || r == '\\' }):
		return "holds a backslash or a control character"
	}
	for _, component := range components {
		stem, _, _ := strings.Cut(component, ".")
		switch {
		case component == "" || component == "." || component == "..":
			return `has an empty, "." or ".." component`
		case component != strings.Trim(component, " ") || strings.HasSuffix(component, ".") || strings.HasSuffix(stem, " "):
			return "has a space or a dot that Windows drops"
		case isDevice(strings.ToUpper(stem)):
			return "names a Windows device"
		}
	}
	switch {
	case !strings.HasPrefix(path, Root):
		return "not under " + Root
	case workflow && !IsWorkflow(path):
		return "does not end in .dip"
	}
	return ""
}

func isDevice(stem string) bool {
	numbered := len(stem) == 4 && (stem[:3] == "COM" || stem[:3] == "LPT") && '0' <= stem[3] && stem[3] <= '9'
	return numbered || slices.Contains([]string{"CON", "PRN", "AUX", "NUL"}, stem)
}
