package dipx

import "strings"

// Fault is a way in which a bundle is wrong. Its text is Dippin's.
type Fault string

// The faults.
const (
	Truncated       Fault = "zip is truncated"
	Forbidden       Fault = "zip uses a forbidden feature"
	NoManifest      Fault = "manifest.json missing"
	Malformed       Fault = "manifest.json malformed"
	UnknownVersion  Fault = "unsupported format_version"
	UnsafePath      Fault = "unsafe path"
	EntryNotListed  Fault = "entry not listed in files[]"
	Unlisted        Fault = "zip entry not listed in manifest"
	Absent          Fault = "file listed in manifest not in zip"
	HashMismatch    Fault = "hash mismatch"
	TooLarge        Fault = "bundle exceeds size or file-count cap"
	RefEscapes      Fault = "subgraph ref escapes bundle root"
	RefCycle        Fault = "subgraph ref cycle detected"
	EntryUnparsable Fault = "entry workflow failed to parse"
	ChildUnparsable Fault = "subgraph workflow failed to parse"
)

// Error is a Fault and what is known of it.
type Error struct {
	Fault  Fault
	Path   string
	Detail string
	Cause  error
}

func (e *Error) Error() string {
	parts := []string{string(e.Fault)}
	for _, part := range []string{e.Path, e.Detail} {
		if part != "" {
			parts = append(parts, part)
		}
	}
	if e.Cause != nil {
		parts = append(parts, e.Cause.Error())
	}
	return strings.Join(parts, ": ")
}

func (e *Error) Unwrap() error { return e.Cause }
