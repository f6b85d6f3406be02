package svg

import (
	"fmt"
	"strings"

	"dipgen/backends/picture"
	"dipgen/ir"
)

// rules is the part of the style sheet that names single colours, in braces.
// Later rules win, and CSS variables are avoided, as few SVG viewers know them.
const rules = `text{font-family:Arial,"Liberation Sans",Helvetica,sans-serif;fill:{ink};text-anchor:middle}
.top text,.key text{text-anchor:start}
.code{font-family:Menlo,Consolas,"Liberation Mono","DejaVu Sans Mono",monospace}
.note{font-style:italic}
.goal,.caption,.code,.note,.name,.guard{fill:{muted}}
.paper,.backing{fill:{paper}}
.backing{fill-opacity:.8}
.frame{fill:{frame};stroke:{faint};stroke-dasharray:2 3}
.shape{stroke-width:1.25;stroke-linejoin:round}
.ring{fill:{paper};stroke:{solid};stroke-width:1.25}
.line{fill:none;stroke:{line};stroke-width:1.3}
.head{fill:{line};stroke:{line};stroke-linejoin:round}
.signpost{fill:{paper};stroke:{faint}}
.implied .line{stroke:{faint};stroke-width:1}
.implied .head{fill:{faint};stroke:{faint}}
{tones}.bold .line{stroke-width:2.2}
.dashed .line,.dashed .shape{stroke-dasharray:6 4}
.aside .line{stroke-dasharray:1.5 3.5;stroke-linecap:round}
.aside .head{opacity:.6}
.aside .guard{font-style:italic}
.edge.back .head{fill:{paper};stroke-width:1.3}
.strong .shape{stroke-width:2.25}
.solid .shape{fill:{solid};stroke:{solid}}
.solid.subgraph .shape{stroke:{paper};stroke-width:1.25}
.gated .ring{stroke:{gate};stroke-width:2.25}
.gated .tag{fill:{gate}}
.solid .label,.solid .tag,.solid .caption,.solid .code,.solid .note{fill:{paper}}
.node.has-hint .shape{stroke:{hint};stroke-width:2}
.node.has-warning .shape{stroke:{warning};stroke-width:2.5}
.node.has-error .shape{stroke:{error};stroke-width:3}
.pill{stroke:{paper};stroke-width:1.5}
.count{fill:{paper}}
.untaken{opacity:.45}
.tracing .node,.tracing .edge{opacity:.35}
.tracing .node.flagged,.tracing .edge.flagged{opacity:.85}
.tracing .node.taken,.tracing .edge.taken{opacity:1}
.edge.taken .line{stroke:{trace};stroke-width:3}
.edge.taken .head{fill:{trace};stroke:{trace};stroke-width:2;opacity:1}
`

// StyleSheet returns the CSS of a theme. Its rules reach only into pictures.
func StyleSheet(theme string) string {
	palette := picture.NewPalette(theme)
	var tones strings.Builder
	nodeTones := []string{"plain", "missing", "added", "removed", "changed"}
	for _, kind := range ir.Kinds() {
		nodeTones = append(nodeTones, string(kind))
	}
	for _, tone := range nodeTones {
		fmt.Fprintf(&tones, ".%s .shape{fill:%s;stroke:%s}\n", tone, palette.Tones[tone].Fill, palette.Tones[tone].Stroke)
	}
	for _, tone := range []string{"success", "failure", "loop", "added", "removed", "changed", "error", "warning", "hint", "trace"} {
		fmt.Fprintf(&tones, ".%[1]s .line,.%[1]s .head{stroke:%[2]s}\n.%[1]s .head,.%[1]s .guard,.%[1]s .tag,.%[1]s .pill,.goal.%[1]s{fill:%[2]s}\n",
			tone, palette.Tones[tone].Stroke)
	}
	for _, f := range []font{headingFont, goalFont, labelFont, captionFont, codeFont, noteFont, tagFont, guardFont, frameFont, badgeFont} {
		fmt.Fprintf(&tones, ".%s{font-size:%dpx%s}\n", f.class, f.size, when(f.bold, ";font-weight:bold"))
	}
	colors := []string{"{tones}", tones.String(), "{paper}", palette.Paper, "{ink}", palette.Ink, "{muted}", palette.Muted,
		"{line}", palette.Line, "{faint}", palette.Faint, "{frame}", palette.Frame, "{solid}", palette.Solid}
	for _, tone := range []string{"gate", "hint", "warning", "error", "trace"} {
		colors = append(colors, "{"+tone+"}", palette.Tones[tone].Stroke)
	}
	var sheet strings.Builder
	for rule := range strings.Lines(strings.NewReplacer(colors...).Replace(rules)) {
		selectors, body, _ := strings.Cut(rule, "{")
		sheet.WriteString(".dipgen " + strings.ReplaceAll(selectors, ",", ",.dipgen ") + "{" + body)
	}
	return sheet.String()
}
