package script

import (
	"slices"
	"strings"
)

// Text is a string of which parts may be unknown. Each unknown part is one gap,
// which stands for any characters, or for none.
type Text string

const (
	// Unknown is a text of which nothing is known.
	Unknown Text = "\x00"
	// long is a gap that is likely to be very long, such as a test log.
	long Text = "\x01"

	gaps  = string(Unknown + long)
	space = " \t\r\n"
)

// Known reports whether t has no gap.
func (t Text) Known() bool { return !strings.ContainsAny(string(t), gaps) }

func (t Text) isGap() bool { return t == Unknown || t == long }

// Pieces returns the known parts of t, in order. A gap lies between each two.
func (t Text) Pieces() []string {
	return strings.Split(strings.ReplaceAll(string(t), string(long), string(Unknown)), string(Unknown))
}

// Fill returns t with a string in each gap.
func (t Text) Fill(filler string) string { return strings.Join(t.Pieces(), filler) }

// Then returns t followed by more. Gaps that meet become one.
func (t Text) Then(more Text) Text {
	if t == "" || more == "" || t[len(t)-1:].Known() || more[:1].Known() {
		return t + more
	}
	return t[:len(t)-1] + max(t[len(t)-1:], more[:1]) + more[1:]
}

// TrimRight returns what is left of t without white space at its end.
func (t Text) TrimRight() Text {
	kept := Text(strings.TrimRight(string(t), space+gaps))
	switch dropped := t[len(kept):]; {
	case dropped.Known():
		return kept
	case dropped.HasLog():
		return kept + long
	}
	return kept + Unknown
}

// AfterLongOutput returns what is left of t if only its end is kept, and its last
// long gap fills most of that. It reports false if t has no long gap.
func (t Text) AfterLongOutput() (Text, bool) {
	at := strings.LastIndex(string(t), string(long))
	return t[max(at, 0):], at >= 0
}

// HasLog reports whether t has a long gap.
func (t Text) HasLog() bool { return strings.Contains(string(t), string(long)) }

// Matches reports whether t can stand for a string.
func (t Text) Matches(s string) bool {
	pieces := t.Pieces()
	if len(pieces) == 1 {
		return s == pieces[0]
	}
	s, found := strings.CutPrefix(s, pieces[0])
	for _, piece := range pieces[1 : len(pieces)-1] {
		if found {
			_, s, found = strings.Cut(s, piece)
		}
	}
	return found && strings.HasSuffix(s, pieces[len(pieces)-1])
}

// lastLine returns t with a gap in place of all but its last line.
func (t Text) lastLine() Text {
	at := strings.LastIndexAny(strings.TrimRight(string(t), space), "\n"+gaps)
	if at < 0 {
		return t
	}
	return Unknown.Then(t[at:])
}

func distinct(texts []Text) []Text {
	seen := make(map[Text]bool, len(texts))
	return slices.DeleteFunc(texts, func(text Text) bool {
		repeated := seen[text]
		seen[text] = true
		return repeated
	})
}
