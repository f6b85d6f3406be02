package reviewtext

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"dipgen/driver"
	"dipgen/driver/review"
	"dipgen/passes/load"
)

func reviewOf(t *testing.T, name, old, now string) *review.Review {
	return review.Compare(t.Context(), driver.OpenBytes(load.Disk{}, name, []byte(old), ""), driver.OpenBytes(load.Disk{}, name, []byte(now), ""), nil)
}

// prose returns Markdown without its code, by CommonMark's rules for backticks.
func prose(markdown string) string {
	var kept strings.Builder
	fence, ticks := "", regexp.MustCompile("`+")
	for line := range strings.Lines(markdown) {
		bare := strings.TrimSpace(line)
		if fence != "" {
			if strings.HasPrefix(bare, fence) && strings.Trim(bare, "`") == "" {
				fence = ""
			}
			continue
		}
		if strings.HasPrefix(bare, "```") {
			fence = ticks.FindString(bare)
			continue
		}
		from, open := 0, ""
		for _, at := range ticks.FindAllStringIndex(line, -1) {
			if run := line[at[0]:at[1]]; open == "" {
				kept.WriteString(line[from:at[0]])
				from, open = at[0], run
			} else if run == open {
				from, open = at[1], ""
			}
		}
		kept.WriteString(line[from:])
	}
	return kept.String()
}

func TestUsersTextStaysInCode(t *testing.T) {
	const awkward = "@team `x` <b>#1</b>\n```\n@team [a](b) \x1b[31m"
	id := strconv.Quote("@team `a` <i>")
	old := fmt.Sprintf(`digraph W { s [shape=Mdiamond]; %s [shape=box, prompt="Go.", allowed_tools="read"]; e [shape=Msquare]; s -> %[1]s -> e }`, id)
	now := strings.NewReplacer(`"Go."`, `"`+awkward+`"`, `"read"`, "\"read,@team`\"", "-> e }", `-> e; s -> e [condition="context.x=@team"] }`).Replace(old)
	r := reviewOf(t, "@team`.dot", "// dipgen:runtime kilroy\n"+old, "// dipgen:runtime kilroy\n"+now)
	page := Comment([]*review.Review{r})
	if outside := prose(page); strings.ContainsAny(outside, "@<$`") || strings.Contains(page, "\x1b") || strings.Count(page, "@team") < 6 || r.WiderAccess == nil {
		t.Errorf("outside of code:\n%s\nin\n%s", outside, page)
	}
}

func TestACommentFitsAndSaysWhatItLeavesOut(t *testing.T) {
	text := func(word string) string {
		var lines strings.Builder
		for i := range 300 {
			fmt.Fprintf(&lines, "      %s the thing with the number %d.\n", word, i)
		}
		return "workflow W\n  start: A\n  exit: A\n\n  agent A\n    prompt:\n" + lines.String()
	}
	r := reviewOf(t, "w.dip", text("Make"), text("Break"))
	for count, want := range map[int]string{20: "more lines)", 1100: "more workflows."} {
		reviews := make([]*review.Review, count)
		for i := range reviews {
			reviews[i] = r
		}
		if page := Comment(reviews); len(page) > commentSize || len(page) < commentSize/2 || !strings.Contains(page, want) {
			t.Errorf("%d reviews take %d bytes, and end in\n%s", count, len(page), page[max(len(page)-300, 0):])
		}
	}
}

func TestAnEditThatNodesShareIsListedOnce(t *testing.T) {
	const old = "dip 2\nworkflow W\n  start: A\n  exit: B\n\n  defaults\n    prompt_prefix: Be kind.\n\n  agent A\n    prompt: One.\n\n  agent B\n    prompt: Two.\n\n  edges\n    A -> B\n"
	var page strings.Builder
	Text(&page, []*review.Review{reviewOf(t, "w.dip", old, strings.Replace(old, "kind", "curt", 1))}, false)
	if !strings.Contains(page.String(), "~ A, B: prompt\n        - Be kind.\n        + Be curt.\n") {
		t.Error(page.String())
	}
}
