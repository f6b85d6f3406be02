package cli

import (
	"strings"

	"github.com/alecthomas/kong"

	"dipgen/backends"
	"dipgen/cmd/dipgen/internal/cli/templates"
	"dipgen/driver"
	"dipgen/runtimes"
)

// valuesOf returns what a flag or an argument may be, for help and completion.
func (c *command) valuesOf(value *kong.Value) []string {
	switch {
	case value.Enum != "":
		return value.EnumSlice()
	case value.Name == "format":
		return append([]string{"text", "json", "pretty"}, c.formats...)
	case value.Name == "ignore" || c.name == "explain":
		return allCodes()
	case value.Name == "template":
		return templates.Names
	case c.name == "compile" && value.Name == "to":
		return backends.Names()
	case (c.name == "verify" || c.name == "replay") && value.Name == "to":
		return tracePictures
	case c.name == "diff" && value.Name == "to":
		return pictureNames()
	case strings.HasSuffix(value.Name, "runtime"), value.Name == "target":
		return runtimes.Names()
	case value.Name == "dump":
		return driver.Stages()
	case value.Name == "from":
		return driver.Languages()
	}
	return nil
}

func pictureNames() (names []string) {
	for _, backend := range backends.Table {
		if backend.Draw != nil {
			names = append(names, backend.Name)
		}
	}
	return names
}

func allCodes() (codes []string) {
	for _, rule := range driver.Rules() {
		codes = append(codes, rule.Code)
	}
	return codes
}
