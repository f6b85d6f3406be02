package cli

import (
	"slices"
	"strings"

	"dipgen/driver"
	"dipgen/internal/catalog"
	"dipgen/passes"
	"dipgen/passes/suppress"
)

// annotationFormats are the further values of --format of a command that gates CI.
var annotationFormats = []string{"sarif", "github"}

// policyFlags add to what dipgen.toml says.
type policyFlags struct {
	Werror      bool     `group:"Diagnostics" name:"Werror" help:"Treat warnings as errors."`
	Ignore      codeList `group:"Diagnostics" placeholder:"CODE" help:"Drop the findings of these codes."`
	ExtraModels []string `group:"Diagnostics" sep:"none" placeholder:"PROVIDER:MODEL,…;…" help:"Models to accept beyond the catalogue."`
}

type codeList []string

// Validate, which kong calls, also respells each code as its rule does.
func (codes codeList) Validate() (err error) {
	for i, code := range codes {
		if codes[i], err = suppress.Resolve(driver.Rules(), strings.TrimSpace(code)); err != nil {
			return err
		}
	}
	return nil
}

// apply must come before any pass runs.
func (f *policyFlags) apply(u *passes.Unit) {
	u.Policy.Werror, u.Policy.Ignore = f.Werror, slices.Concat(u.Policy.Ignore, f.Ignore)
	u.Catalog = u.Catalog.With(catalog.ParseExtra(strings.Join(f.ExtraModels, ";"))...)
}
