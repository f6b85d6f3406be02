package spelling

import "strings"

// UnquoteToken returns the inside of a STRING token. In double quotes `\x`
// gives x for every x; in single quotes a doubled quote gives one.
func UnquoteToken(token string) string {
	inside, _, _ := unquote(token, true)
	return inside
}

// UnquoteValue reads the quoted string that starts a field's value. There, a
// backslash escapes only `"` and itself. It returns the text after the closing
// quote too, and ok is false unless text starts with a quote that closes.
func UnquoteValue(text string) (inside, rest string, ok bool) {
	if text == "" || text[0] != '"' && text[0] != '\'' {
		return "", "", false
	}
	return unquote(text, false)
}

// UnquoteEntry reads the value of a map's entry, which is unquoted if it starts
// and ends with the same quote, whatever lies between.
func UnquoteEntry(text string) string {
	last := len(text) - 1
	switch {
	case last < 1 || text[0] != text[last]:
		return text
	case text[0] == '"':
		return entryEscapes.Replace(text[1:last])
	case text[0] == '\'':
		return strings.ReplaceAll(text[1:last], "''", "'")
	}
	return text
}

var entryEscapes = strings.NewReplacer(`\"`, `"`, `\\`, `\`)

func unquote(text string, everyEscape bool) (inside, rest string, closed bool) {
	quote := text[0]
	var out strings.Builder
	from := 1 // text[from:at] is still to be copied
	finish := func(at int) string {
		if from == 1 {
			return text[1:at]
		}
		return out.String() + text[from:at]
	}
	for at := 1; at < len(text); at++ {
		more := at+1 < len(text)
		doubled := quote == '\'' && text[at] == quote && more && text[at+1] == quote
		escaped := quote == '"' && text[at] == '\\' && more && (everyEscape || text[at+1] == '"' || text[at+1] == '\\')
		if doubled || escaped {
			out.WriteString(text[from:at])
			at++
			from = at
		} else if text[at] == quote {
			return finish(at), text[at+1:], true
		}
	}
	return finish(len(text)), "", false
}
