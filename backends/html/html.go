// Package html writes a diagram as one page that needs no other file and
// makes no request. It is part of the compiler's inside.
package html

import (
	"cmp"
	"context"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html"
	"strings"

	"dipgen/backends/picture"
	"dipgen/backends/svg"
	"dipgen/ir/diagram"
)

var (
	//go:embed page.html
	pageMarkup string
	//go:embed page.css
	pageStyle string
	//go:embed view.js
	viewScript string
	//go:embed panel.js
	panelScript string
	//go:embed search.js
	searchScript string
	//go:embed traces.js
	tracesScript string
	//go:embed page.js
	pageScript string
)

// Draw returns a page for exploring d.
func Draw(ctx context.Context, d *diagram.Diagram, options picture.Options) ([]byte, error) {
	d, routes := picture.Follow(d, len(d.Traces))
	figure, key, err := svg.Figure(ctx, d, options)
	if err != nil {
		return nil, err
	}
	data, err := json.Marshal(newModel(d, routes)) // it escapes <, so no text can end the script element
	if err != nil {
		return nil, err
	}
	script := viewScript + panelScript + searchScript + tracesScript + pageScript
	digest := sha256.Sum256([]byte(script))
	// The replacer makes one pass, so a marker within a user's text stays as it is.
	return []byte(strings.NewReplacer(
		"{{title}}", html.EscapeString(cmp.Or(picture.OneLine(d.Title), "Workflow")),
		"{{theme}}", html.EscapeString(options.Theme),
		"{{digest}}", base64.StdEncoding.EncodeToString(digest[:]),
		"{{style}}", pageStyle,
		"{{light}}", themeStyle("light"),
		"{{dark}}", themeStyle("dark"),
		"{{figure}}", string(figure),
		"{{key}}", string(key),
		"{{data}}", string(data),
		"{{script}}", script,
	).Replace(pageMarkup)), nil
}

// themeStyle gives the page the picture's colours.
func themeStyle(theme string) string {
	p := picture.NewPalette(theme)
	var style strings.Builder
	fmt.Fprintf(&style, ":root{color-scheme:%s;--paper:%s;--ink:%s;--muted:%s;--faint:%s;--frame:%s", theme, p.Paper, p.Ink, p.Muted, p.Faint, p.Frame)
	for _, tone := range []string{"error", "warning", "hint", "trace"} {
		fmt.Fprintf(&style, ";--%[1]s:%s;--%[1]s-fill:%[3]s", tone, p.Tones[tone].Stroke, p.Tones[tone].Fill)
	}
	return style.String() + "}\n" + svg.StyleSheet(theme)
}
