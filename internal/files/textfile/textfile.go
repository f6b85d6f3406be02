// Package textfile turns a file's bytes into source text.
package textfile

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"dipgen/diag"
	"dipgen/internal/codes"
)

// MaxSize is the largest source file that is read.
const MaxSize = 64 << 20

// Mark starts a file in UTF-8 with a byte-order mark.
const Mark = "\xEF\xBB\xBF"

// ForeignEncoding warns of an encoding that dipgen reads and the runtime does not.
var ForeignEncoding = &codes.Rule{
	Code:     "GEN020",
	Severity: diag.Warning,
	Summary:  "the runtime cannot read the file's encoding",
	Trigger:  "The file is UTF-16, or it is DOT that starts with a byte-order mark. dipgen reads both, but the runtime does not.",
	Fix:      "Save the file as UTF-8 without a byte-order mark. `dipgen fmt --write` does so.",
}

// ReadAll reads r to its end, and refuses as soon as it passes limit bytes.
func ReadAll(r io.Reader, sizeHint, limit int64) ([]byte, error) {
	if sizeHint <= limit {
		data := bytes.NewBuffer(make([]byte, 0, sizeHint+bytes.MinRead))
		if size, err := data.ReadFrom(io.LimitReader(r, limit+1)); err != nil || size <= limit {
			return data.Bytes(), err
		}
	}
	return nil, fmt.Errorf("the file is larger than the limit of %d MiB", limit>>20)
}

// Decode returns data as UTF-8 text without a byte-order mark. The file is
// never nil, and is not fit to parse if the diagnostics hold an error.
func Decode(name string, data []byte) (*diag.File, diag.List) {
	decoded, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(data))
	file := &diag.File{Name: name, Text: decoded}
	if err != nil {
		return file, diag.List{codes.Unreadable.At(diag.WholeFile(name), "cannot decode the file: %v", err)}
	}
	var found diag.List
	if bytes.HasPrefix(data, []byte{0xFF, 0xFE}) || bytes.HasPrefix(data, []byte{0xFE, 0xFF}) {
		found.Add(ForeignEncoding.At(file.Span(0, 0), "the file is UTF-16, which the runtime cannot read").WithHelp("save it as UTF-8"))
	}
	text := file.Text
	refuse := func(at int, cause, help string) {
		found.Add(codes.Unreadable.At(file.Span(at, at+1), "%s", cause).WithHelp("%s", help))
	}
	if at := strings.IndexByte(text, 0); at >= 0 {
		refuse(at, "the file holds a NUL byte: it is binary, or UTF-16 without a byte-order mark", "save it as UTF-8 text")
	} else if at := firstInvalid(text); at >= 0 {
		refuse(at, fmt.Sprintf("byte 0x%02X is not valid UTF-8", text[at]), "the file has another encoding, such as Windows-1252; save it as UTF-8")
	} else if at := firstLoneCR(text); at >= 0 {
		refuse(at, "a line ends with a lone carriage return (CR)", "save the file with LF or CRLF line ends")
	}
	return file, found
}

// EncodeLike returns text in the encoding that Decode found in original.
func EncodeLike(original []byte, text string) []byte {
	for mark, form := range map[string]encoding.Encoding{
		Mark:       unicode.UTF8BOM,
		"\xFF\xFE": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"\xFE\xFF": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		if bytes.HasPrefix(original, []byte(mark)) {
			encoded, _ := form.NewEncoder().Bytes([]byte(text)) // they hold every character
			return encoded
		}
	}
	return []byte(text)
}

func firstInvalid(text string) int {
	if utf8.ValidString(text) {
		return -1
	}
	for at, r := range text {
		if r == utf8.RuneError && !strings.HasPrefix(text[at:], string(utf8.RuneError)) {
			return at
		}
	}
	return -1
}

// firstLoneCR finds a carriage return with more text after it on its line.
func firstLoneCR(text string) int {
	for from := 0; ; {
		at := strings.IndexByte(text[from:], '\r')
		if at < 0 {
			return -1
		}
		at += from
		rest := strings.TrimLeft(text[at:], "\r \t")
		if rest != "" && rest[0] != '\n' {
			return at
		}
		from = len(text) - len(rest)
	}
}
