package diff

import (
	"strings"
	"testing"
)

func TestLinesShowOnlyWhatIsNearAnEdit(t *testing.T) {
	filler := strings.Repeat("word ", 40)
	for _, c := range []struct{ old, now, want string }{
		{"a\nb\nc\nd\ne\nf\ng\nh", "a\nB\nc\nd\ne\nf\ng\nH", " a|-b|+B| c|@| g|-h|+H"},
		{"", "new", "+new"},
		{"a\r\nb", "a\nb", " (only the line ends differ)"},
		{"a\r\nb\r\nc\r\nd", "a\nb\nc\nD", " c|-d|+D"},
		{filler + "never " + filler, filler + "always " + filler, "-… " + filler[:30] + "never " + filler[:29] + " …|+… " + filler[:30] + "always " + filler[:29] + " …"},
	} {
		var got []string
		for _, line := range Lines(c.old, c.now) {
			got = append(got, string(line.Sign)+line.Text)
		}
		if strings.Join(got, "|") != c.want {
			t.Errorf("got  %q\nwant %q", strings.Join(got, "|"), c.want)
		}
	}
}
