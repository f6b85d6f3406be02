package dipx

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

const (
	manifestName     = "manifest.json"
	maxManifestSize  = 1 << 20
	maxManifestDepth = 32
)

// The format versions.
const (
	Inline     = 1 // only workflows
	WithAssets = 2
)

// Manifest lists a bundle's files. Its fields stand in the order in which they are written.
type Manifest struct {
	Entry   string `json:"entry"`
	Files   []File `json:"files"`
	Version int    `json:"format_version"`
}

// File is one line of a manifest.
type File struct {
	Path   string `json:"path"`
	SHA256 string `json:"sha256"`
}

// decodeManifest is strict where two readers could disagree: on repeated keys,
// keys in another case, and numbers in another form.
func decodeManifest(data []byte) (Manifest, error) {
	var written struct {
		Entry      string         `json:"entry"`
		Files      []File         `json:"files"`
		Version    jsontext.Value `json:"format_version"`
		Signatures jsontext.Value `json:"signatures"`
	}
	err := checkDepth(data)
	if err == nil {
		err = json.Unmarshal(data, &written)
	}
	version, versionErr := strconv.ParseInt(string(written.Version), 10, 32)
	switch {
	case err != nil:
		return Manifest{}, &Error{Fault: Malformed, Cause: err}
	case written.Signatures != nil:
		return Manifest{}, &Error{Fault: Malformed, Detail: `the key "signatures" is reserved`}
	case versionErr != nil || version < 1:
		return Manifest{}, &Error{Fault: Malformed, Detail: "format_version must be a plain positive integer"}
	}
	return Manifest{written.Entry, written.Files, int(version)}, nil
}

func checkDepth(data []byte) error {
	for in := jsontext.NewDecoder(bytes.NewReader(data)); in.StackDepth() <= maxManifestDepth; {
		if _, err := in.ReadToken(); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
	return fmt.Errorf("nested deeper than %d levels", maxManifestDepth)
}

func (m *Manifest) check() error {
	switch {
	case m.Version != Inline && m.Version != WithAssets:
		return &Error{Fault: UnknownVersion, Detail: fmt.Sprintf("got %d; supports [1 2]", m.Version)}
	case len(m.Files) == 0:
		return &Error{Fault: Malformed, Detail: "files[] is empty"}
	case len(m.Files) > maxFiles:
		return tooManyFiles()
	}
	seen, hasEntry := map[string]bool{}, false
	for _, file := range m.Files {
		if file.Path == "" {
			return &Error{Fault: Malformed, Detail: "an item of files[] has no path"}
		}
		if err := CheckPath(file.Path, m.Version == Inline); err != nil {
			return err
		}
		if len(file.SHA256) != 64 || strings.Trim(file.SHA256, "0123456789abcdef") != "" {
			return &Error{Fault: Malformed, Path: file.Path, Detail: "sha256 is not 64 lower-case hex digits"}
		}
		folded := strings.ToLower(file.Path)
		if seen[folded] {
			return &Error{Fault: Malformed, Path: file.Path, Detail: "listed twice, ignoring case"}
		}
		seen[folded], hasEntry = true, hasEntry || file.Path == m.Entry
	}
	if err := CheckPath(m.Entry, true); err != nil || hasEntry {
		return err
	}
	return &Error{Fault: EntryNotListed, Path: m.Entry}
}
