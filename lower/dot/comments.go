package dot

import (
	"strings"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/ir/dotform"
)

// commentQueue holds the comments that nothing has claimed yet. Its methods
// hand them out as .dip comment lines.
type commentQueue []diag.Span

func (q *commentQueue) take(count int) []string {
	var lines []string
	for _, comment := range (*q)[:count] {
		lines = append(lines, commentLines(comment.Text())...)
	}
	*q = (*q)[count:]
	return lines
}

func (q commentQueue) countBefore(offset int32) int {
	count := 0
	for count < len(q) && q[count].Start < offset {
		count++
	}
	return count
}

func (q *commentQueue) before(offset int32) []string { return q.take(q.countBefore(offset)) }

// trailing returns the comment that follows a statement on its last line.
func (q *commentQueue) trailing(statement diag.Span) []string {
	if len(*q) == 0 {
		return nil
	}
	rest := strings.TrimLeft(statement.File.Text[statement.End:], " \t;")
	if int((*q)[0].Start) != len(statement.File.Text)-len(rest) {
		return nil
	}
	return q.take(1)
}

// through returns the comments up to the end of a statement's last line.
func (q *commentQueue) through(statement diag.Span) []string {
	return append(q.before(statement.End), q.trailing(statement)...)
}

// attachAbove hands the comments before a statement to what it declares.
func (q *commentQueue) attachAbove(comments *ir.Comments, statement diag.Span) {
	all := q.countBefore(statement.Start)
	loose := all
	for below := statement.Start; loose > 0; loose-- {
		comment := (*q)[loose-1]
		if strings.Count(statement.File.Text[comment.End:below], "\n") > 1 {
			break
		}
		below = comment.Start
	}
	comments.Loose = append(comments.Loose, q.take(loose)...)
	comments.Header = append(comments.Header, q.take(all-loose)...)
}

func commentLines(comment string) []string {
	comment = strings.TrimSpace(comment)
	switch {
	case comment == dotform.Banner:
		return nil
	case strings.HasPrefix(comment, "#"):
		return []string{comment}
	case strings.HasPrefix(comment, "//"):
		return []string{"#" + comment[len("//"):]}
	}
	var lines []string
	for line := range strings.Lines(strings.TrimSpace(strings.Trim(comment[1:len(comment)-1], "*"))) {
		line = strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(line), "*"))
		lines = append(lines, strings.TrimSpace("# "+line))
	}
	return lines
}
