package main

import (
	"bytes"
	_ "embed"
	"fmt"
	"os"
	"strings"
	"text/template"
)

//go:embed support.go.tmpl
var supportTemplate string

// writeSupport writes what the harness needs from inside a generated package.
func writeSupport(path, language, name string, flat bool, table *lexerTable) error {
	page := template.Must(template.New("").Funcs(template.FuncMap{"rows": rows}).Parse(supportTemplate))
	classes := make([]uint16, len(table.Classes))
	for char, class := range table.Classes {
		classes[char] = uint16(class)
	}
	var code bytes.Buffer
	if err := page.Execute(&code, map[string]any{"Package": language, "Name": name, "Flat": flat, "Table": table, "Classes": classes}); err != nil {
		return err
	}
	return os.WriteFile(path, code.Bytes(), 0o644)
}

func rows(numbers []uint16, width int) string {
	var text strings.Builder
	for i, number := range numbers {
		if i%width == 0 {
			text.WriteByte('\n')
		}
		fmt.Fprintf(&text, "%d,", number)
	}
	return text.String() + "\n"
}
