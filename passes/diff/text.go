package diff

import (
	"strings"

	"github.com/aymanbagabas/go-udiff"
)

// Line is one line of the difference between two texts.
type Line struct {
	Sign byte // '-', '+', ' ' for context, or Gap
	Text string
}

// Gap is the Sign that stands for unchanged lines left out.
const Gap = '@'

// Lines compares two texts, with a line of context round each change. Of a long
// line that was edited, it keeps the part round the edit.
func Lines(old, now string) (lines []Line) {
	old, now = asLines(old), asLines(now)
	if old == now {
		return []Line{{' ', "(only the line ends differ)"}}
	}
	changes, _ := udiff.ToUnifiedDiff("", "", old, udiff.Lines(old, now), 1) // its own edits always apply
	signs := map[udiff.OpKind]byte{udiff.Delete: '-', udiff.Insert: '+', udiff.Equal: ' '}
	for i, hunk := range changes.Hunks {
		if i > 0 {
			lines = append(lines, Line{Sign: Gap})
		}
		for _, line := range hunk.Lines {
			if line.Kind != udiff.Equal || strings.TrimSpace(line.Content) != "" { // a blank line is no help
				lines = append(lines, Line{signs[line.Kind], strings.TrimSuffix(line.Content, "\n")})
			}
		}
	}
	focus(lines)
	return lines
}

func asLines(text string) string {
	if text == "" {
		return ""
	}
	return strings.ReplaceAll(text, "\r\n", "\n") + "\n"
}

const (
	longLine = 100 // bytes
	margin   = 30  // what is kept on each side of an edit
)

// focus shortens long lines by what did not change.
func focus(lines []Line) {
	for i := 0; i < len(lines); {
		removed := countSign(lines[i:], '-')
		added := countSign(lines[i+removed:], '+')
		if removed == added {
			for j := i; j < i+removed; j++ {
				trimCommon(&lines[j].Text, &lines[j+removed].Text)
			}
		}
		if text := lines[i].Text; lines[i].Sign == ' ' && len(text) > longLine {
			lines[i].Text = strings.ToValidUTF8(text[:longLine], "") + "…"
		}
		i += max(removed+added, 1)
	}
}

func countSign(lines []Line, sign byte) (count int) {
	for count < len(lines) && lines[count].Sign == sign {
		count++
	}
	return count
}

func trimCommon(old, now *string) {
	a, b := *old, *now
	if max(len(a), len(b)) <= longLine {
		return
	}
	head, tail, most := 0, 0, min(len(a), len(b))
	for head < most && a[head] == b[head] {
		head++
	}
	for head+tail < most && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	for _, text := range []*string{old, now} {
		if tail > 2*margin {
			end := len(*text) - tail + margin
			end += max(strings.IndexByte((*text)[end:end+margin], ' '), 0)
			*text = strings.ToValidUTF8((*text)[:end], "") + " …"
		}
		if head > 2*margin {
			start := head - margin
			if space := strings.LastIndexByte((*text)[start-margin:start], ' '); space >= 0 {
				start += space + 1 - margin
			}
			*text = "… " + strings.ToValidUTF8((*text)[start:], "")
		}
	}
}
