package code

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"dipgen/diag"
	"dipgen/internal/files/textfile"
)

// Text returns a source file as Extract reads it. The places in its facts are offsets into this.
func Text(data []byte) string {
	file, _ := decode(data)
	return file.Text
}

// IsBinary reports whether a content is no text, or UTF-16 without a byte-order mark.
func IsBinary(data []byte) bool { return bytes.IndexByte(data, 0) >= 0 && isBinary(Text(data)) }

// isBinary allows the few NUL bytes that a program may hold in its strings.
func isBinary(text string) bool {
	const bytesPerNUL = 16
	count := strings.Count(text, "\x00")
	return count > 0 && (count*bytesPerNUL > len(text) || !utf8.ValidString(text))
}

// decode returns the text of a source file, with LF for line ends that are CR alone.
func decode(data []byte) (file *diag.File, problem string) {
	file, found := textfile.Decode("", data)
	if len(found) == 0 {
		return file, ""
	}
	text := file.Text
	if strings.Count(text, "\r") > 2*strings.Count(text, "\n") {
		text = strings.NewReplacer("\r\n", "\r\n", "\r", "\n").Replace(text)
	}
	if !isBinary(text) {
		_, found = textfile.Decode("", []byte(strings.ReplaceAll(text, "\x00", " ")))
	}
	for _, finding := range found {
		if finding.Severity == diag.Error {
			problem = fmt.Sprintf("line %d: %s", finding.Span.Position().Line, finding.Message)
		}
	}
	return &diag.File{Text: text}, problem
}
