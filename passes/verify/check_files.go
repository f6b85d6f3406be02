package verify

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/agnivade/levenshtein"

	"dipgen/diag"
	"dipgen/internal/intent"
	"dipgen/internal/shell/script"
	"dipgen/ir"
	"dipgen/passes/internal/locate"
	"dipgen/passes/verify/model"
)

// Real pipelines pass most of their data in files. This file follows the paths that
// scripts and prompts spell out. Most files come from elsewhere, so a read that
// nothing writes is no fault by itself. It becomes one when a name very like it is written.

// fileUse is a place where a node certainly reads or writes a file.
type fileUse struct {
	node    int
	path    script.Text
	written bool
	field   string
	at, end int // in the field's text
}

// checkFiles finds GEN184.
func checkFiles(c *checker) {
	var reads, writes []fileUse
	for v := range c.Nodes {
		for _, u := range fileUses(c.Model, v) {
			if u.written {
				writes = append(writes, u)
			} else if u.path.Known() {
				reads = append(reads, u)
			}
		}
	}
	if len(writes) == 0 {
		return
	}
	readsOf, written := map[script.Text][]fileUse{}, map[script.Text]bool{}
	for _, u := range reads {
		readsOf[u.path] = append(readsOf[u.path], u)
	}
	for _, u := range writes {
		written[u.path] = true
	}
	for _, read := range reads {
		if written[read.path] || readsOf[read.path][0] != read {
			continue
		}
		if !c.goesOn(unwrittenFile) {
			return
		}
		c.Budget.Spend(len(writes) / 4)
		i := slices.IndexFunc(writes, func(write fileUse) bool {
			return write.path.Known() && isSlip(string(read.path), string(write.path)) && (write.node == read.node || c.Reaches(write.node, read.node))
		})
		if i >= 0 && !mayComeFromElsewhere(c, readsOf[read.path], writes) {
			reportUnwritten(c, readsOf[read.path], writes[i])
		}
	}
}

func fileUses(m *model.Model, v int) (uses []fileUse) {
	switch config := m.Nodes[v].Config.(type) {
	case *ir.AgentConfig:
		return pathsInPrompt(v, config.Prompt)
	case *ir.ToolConfig:
		if parsed := m.Tool(v).Script; parsed != nil {
			for _, u := range script.Files(parsed) {
				uses = append(uses, fileUse{v, u.Path, u.Written, "command", int(u.Word.Pos().Offset()), int(u.Word.End().Offset())})
			}
		}
	}
	return uses
}

var fileName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\w./-]*\w\w\.[a-z]{2,5}$`) })

// pathsInPrompt finds the file names in a prompt, and judges by the verb before each
// whether it is written. Any other name is taken to be read.
func pathsInPrompt(v int, prompt string) (uses []fileUse) {
	const (
		writing = " write writes save create append store output produce generate record update overwrite put place emit dump export copy move rename "
		reading = " read reads open load see consult review inspect using from "
	)
	verb, previous, offset := "", "", 0
	for word := range strings.FieldsSeq(prompt) {
		skipped := strings.Index(prompt[offset:], word)
		if strings.Contains(prompt[offset:offset+skipped], "\n\n") {
			verb = ""
		}
		offset += skipped
		bare := strings.TrimRight(strings.TrimLeft(word, "`'\"(*["), "`'\")*],;:.!?")
		switch lower := " " + strings.ToLower(bare) + " "; {
		case strings.Contains(bare, "."):
			if fileName().MatchString(bare) {
				at := offset + strings.Index(word, bare)
				uses = append(uses, fileUse{v, script.Text(path.Clean(bare)), verb == writing, "prompt", at, at + len(bare)})
			}
		case slices.Contains([]string{"the", "a", "an", "your", "this", "its"}, previous): // then it is a noun
		case strings.Contains(writing, lower):
			verb = writing
		case strings.Contains(reading, lower):
			verb = reading
		}
		if strings.ContainsAny(word[len(word)-1:], ".!?") {
			verb = ""
		}
		offset, previous = offset+len(word), strings.ToLower(bare)
	}
	return uses
}

// isSlip reports whether two paths differ as a slip of the hand or the memory does: by
// a letter or two, by case, by - for _, by the order of their words, by .md for .txt, or
// by a subfolder. Numbered files are a series.
func isSlip(a, b string) bool {
	if path.Base(a) == path.Base(b) && (inSubfolder(a, b) || inSubfolder(b, a)) {
		return true
	}
	if max(len(a)-len(b), len(b)-len(a)) > 5 || a == b {
		return false
	}
	stem := func(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }
	if extA, extB := path.Ext(a), path.Ext(b); extA != extB {
		alike := func(extensions ...string) bool {
			return slices.Contains(extensions, extA) && slices.Contains(extensions, extB)
		}
		return stem(a) == stem(b) && (alike(".md", ".txt", ".markdown") || alike(".yml", ".yaml"))
	}
	if path.Dir(a) == path.Dir(b) && len(a) == len(b) && sameWords(stem(path.Base(a)), stem(path.Base(b))) {
		return true
	}
	plain := strings.NewReplacer("-", "", "_", "")
	a, b = plain.Replace(strings.ToLower(stem(a))), plain.Replace(strings.ToLower(stem(b)))
	if a == b {
		return true
	}
	digits := func(name string) string {
		return strings.Map(func(r rune) rune {
			if unicode.IsDigit(r) {
				return r
			}
			return -1
		}, name)
	}
	shortest := min(len(path.Base(a)), len(path.Base(b)))
	if shortest < 4 || digits(a) != digits(b) {
		return false
	}
	if len(a) == len(b) && a[:len(a)-1] == b[:len(b)-1] { // plan_a and plan_b are a series too
		return false
	}
	if ending := strings.TrimPrefix(max(a, b), min(a, b)); slices.Contains([]string{"er", "es", "ing"}, ending) {
		return true
	}
	distance := levenshtein.ComputeDistance(a, b)
	return distance == 1 || distance == 2 && len(a) == len(b) && sameLetters(a, b)
}

// inSubfolder reports whether a note lies one folder deeper than another. The files
// that any folder may have are no notes.
func inSubfolder(a, b string) bool {
	isNote := slices.Contains([]string{".md", ".txt", ".log"}, path.Ext(a)) && !intent.HasWord(path.Base(a), "readme index changelog agents claude requirements")
	return isNote && path.Dir(b) != "." && path.Dir(path.Dir(a)) == path.Dir(b)
}

// sameWords reports whether two names are the same two words, as in review-notes and
// notes-review. With more, as in gpt-on-opus, the order has a meaning.
func sameWords(a, b string) bool {
	split := func(name string) []string {
		return strings.FieldsFunc(name, func(r rune) bool { return r == '-' || r == '_' })
	}
	x, y := split(a), split(b)
	return len(x) == 2 && len(y) == 2 && x[0] == y[1] && x[1] == y[0]
}

func sameLetters(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b))))
}

// mayComeFromElsewhere reports whether anything but the known reads could account for a file:
// a write to a computed name, a mention that is no plain read, a child, or the file itself.
func mayComeFromElsewhere(c *checker, reads, writes []fileUse) bool {
	name := string(reads[0].path)
	if slices.ContainsFunc(writes, func(write fileUse) bool { return write.path.Matches(name) }) || c.exists != nil && c.exists(name) {
		return true
	}
	base, mentions := path.Base(name), 0
	seen := map[*model.Model]bool{}
	var count func(m *model.Model)
	count = func(m *model.Model) {
		seen[m] = true
		mentions += countName(m.Workflow().Goal, base)
		for v := range m.Nodes {
			mentions += countName(textOf(m.Nodes[v].Node), base)
			if child := m.Child(v); child != nil && !seen[child] {
				count(child)
			}
		}
		c.Budget.Spend(len(m.Nodes))
	}
	count(c.Model)
	for _, write := range writes { // the near name may differ only in its folder
		if path.Base(string(write.path)) == base {
			mentions--
		}
	}
	return mentions > len(reads)
}

// countName counts a file name where it is not part of a longer one.
func countName(text, name string) (count int) {
	inName := func(b byte) bool {
		return b == '_' || b == '-' || unicode.IsLetter(rune(b)) || unicode.IsDigit(rune(b))
	}
	for from := 0; ; {
		at := strings.Index(text[from:], name)
		if at < 0 {
			return count
		}
		start := from + at
		from = start + len(name)
		if (start == 0 || !inName(text[start-1])) && (from == len(text) || !inName(text[from])) {
			count++
		}
	}
}

func (u fileUse) span(m *model.Model) diag.Span {
	body := locate.Body{Source: &m.Nodes[u.node].Source, Field: u.field}
	return body.Offset(textOf(m.Nodes[u.node].Node), u.at, u.end-u.at)
}

func reportUnwritten(c *checker, reads []fileUse, near fileUse) {
	reader, writer := c.Nodes[reads[0].node].ID, c.Nodes[near.node].ID
	d := unwrittenFile.At(reads[0].span(c.Model), "%s reads %s, which no node writes; %s writes %s", reader, reads[0].path, writer, near.path).
		WithRelated(near.span(c.Model), "written here").WithHelp("use one name in both places")
	for _, other := range reads[1:min(len(reads), 5)] {
		d = d.WithRelated(other.span(c.Model), c.Nodes[other.node].ID+" reads it too")
	}
	c.flag(d, "", "")
}
