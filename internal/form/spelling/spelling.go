// Package spelling writes and reads single values as .dip spells them.
package spelling

import (
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

// IsWord reports whether text is one WORD token.
func IsWord(text string) bool {
	return text != "" && isAlphanumeric(text[0]) && MadeOf(text, "_./-")
}

// IsOutcome reports whether text may follow `on`.
func IsOutcome(text string) bool {
	return text != "" && isAlphanumeric(text[0]) && MadeOf(text, "_-")
}

// MadeOf reports whether text holds only ASCII letters, digits and these marks.
func MadeOf(text, marks string) bool {
	for i := range len(text) {
		if !isAlphanumeric(text[i]) && strings.IndexByte(marks, text[i]) < 0 {
			return false
		}
	}
	return true
}

func isAlphanumeric(b byte) bool {
	return 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z' || '0' <= b && b <= '9'
}

// Name returns text as one token: bare if it is a WORD, and otherwise quoted.
func Name(text string) string {
	if IsWord(text) {
		return text
	}
	return Quote(text)
}

// Quote returns text in double quotes, with `\` and `"` escaped.
func Quote(text string) string {
	return `"` + strings.ReplaceAll(strings.ReplaceAll(text, `\`, `\\`), `"`, `\"`) + `"`
}

// Excerpt quotes the user's text for a message, cut short if it is long.
func Excerpt(text string) string {
	const most = 40
	if utf8.RuneCountInString(text) > most {
		return fmt.Sprintf("%.*q…", most, text)
	}
	return strconv.Quote(text)
}

// Float returns the shortest decimal for f, with ".0" if it is whole.
func Float(f float64) string {
	text := strconv.FormatFloat(f, 'f', -1, 64)
	if strings.Trim(text, "-0123456789") == "" {
		text += ".0"
	}
	return text
}

// Duration returns d without its zero units: "1h30s", not "1h0m30s".
func Duration(d time.Duration) string {
	if d < time.Second {
		return d.String()
	}
	text := ""
	if hours := d / time.Hour; hours > 0 {
		text = strconv.Itoa(int(hours)) + "h"
	}
	if minutes := d % time.Hour / time.Minute; minutes > 0 {
		text += strconv.Itoa(int(minutes)) + "m"
	}
	if seconds := d % time.Minute; seconds > 0 {
		text += seconds.String()
	}
	return text
}
