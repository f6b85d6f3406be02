package main

import (
	"bytes"
	_ "embed"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// embedded says what no module's licence file does: the terms of the C code
// inside go-graphviz's WebAssembly, and which licence of Freetype-Go applies.
//
//go:embed embedded.txt
var embedded string

// notices gathers the licence files of Go and of every module in the binary.
func notices(t target) ([]byte, error) {
	listing, err := t.run("go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}", "./cmd/dipgen")
	if err != nil {
		return nil, err
	}
	root, err := t.run("go", "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	modules := strings.FieldsFunc(listing+"\nGo\t"+root, func(r rune) bool { return r == '\n' })
	slices.Sort(modules)

	isNotice := regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)`)
	out := bytes.NewBufferString(embedded)
	for _, module := range slices.Compact(modules) {
		name, dir, _ := strings.Cut(module, "\t")
		files, before := os.DirFS(dir), out.Len()
		paths, _ := fs.Glob(files, "*") // fails only on a bad pattern
		inner, _ := fs.Glob(files, "licenses/*")
		for _, path := range append(paths, inner...) {
			if !isNotice.MatchString(path) {
				continue
			}
			if text, err := fs.ReadFile(files, path); err == nil { // or it is the directory
				if !utf8.Valid(text) {
					text, _ = charmap.ISO8859_1.NewDecoder().Bytes(text) // every byte is a character
				}
				fmt.Fprintf(out, "\n======== %s: %s\n\n%s", name, path, text)
			}
		}
		if out.Len() == before {
			return nil, fmt.Errorf("%s has no licence file", name)
		}
	}
	return out.Bytes(), nil
}
