package report

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"dipgen/diag"
)

// GitHub writes diagnostics as the workflow commands that GitHub Actions turns
// into annotations.
func GitHub(out io.Writer, found diag.List) {
	property := strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
	text := func(part string) string { return strings.ReplaceAll(Printable(part), "%", "%25") }
	places := columns{}
	for _, d := range found {
		command, place := string(d.Severity), ""
		if d.Severity == diag.Hint {
			command = "notice"
		}
		if name := d.Span.FileName(); name != "" {
			place = "file=" + property.Replace(Printable(filepath.ToSlash(filepath.Clean(name)))) + ","
		}
		if at := places.region(d.Span); at != nil {
			place += fmt.Sprintf("line=%d,endLine=%d,", at.StartLine, at.EndLine)
			if at.StartLine == at.EndLine { // GitHub takes columns within one line only
				place += fmt.Sprintf("col=%d,endColumn=%d,", at.StartColumn, at.EndColumn)
			}
		}
		message := text(d.Message)
		if d.Help != "" {
			message += "%0A" + text(d.Help)
		}
		fmt.Fprintf(out, "::%s %stitle=%s::%s\n", command, place, d.Code, message)
	}
}
