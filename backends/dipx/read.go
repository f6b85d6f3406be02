// Package dipx reads and writes .dipx bundles: a ZIP of workflows with a
// manifest of their hashes. It is the compiler's inside, not an API.
//
// Open returns an Archive, which gives out nothing but its manifest. Only its
// Verify returns a Bundle, so no file can be parsed before its hash is checked.
package dipx

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"testing/fstest"
)

// The caps of a bundle. Sizes are uncompressed.
const (
	maxFiles     = 10_000
	maxFileSize  = 50 << 20
	maxTotalSize = 100 << 20
	// MaxArchiveSize leaves room for the names and headers of files that do not compress.
	MaxArchiveSize = maxTotalSize + 28<<20
	// MaxRefDepth is the longest chain of refs.
	MaxRefDepth = 64
)

func tooManyFiles() error {
	return &Error{Fault: TooLarge, Detail: fmt.Sprintf("more than %d files", maxFiles)}
}

// The flags of a ZIP entry.
const (
	flagEncrypted = 1 << 0
	flagUTF8      = 1 << 11
)

// Archive is a bundle whose manifest is sound and whose files are unchecked.
type Archive struct {
	Manifest Manifest

	manifest []byte
	entries  []*zip.File // without directories
}

// Open reads a bundle's directory and manifest.
func Open(data []byte) (*Archive, error) {
	if len(data) > MaxArchiveSize {
		return nil, &Error{Fault: TooLarge, Detail: fmt.Sprintf("the archive is larger than %d MiB", MaxArchiveSize>>20)}
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if archive == nil { // with a reader, the error is about unsafe names, which are judged below
		return nil, &Error{Fault: Truncated, Cause: err}
	}
	if len(archive.File) > maxFiles {
		return nil, tooManyFiles()
	}
	a, seen := &Archive{}, map[string]bool{}
	var manifest *zip.File
	for _, entry := range archive.File {
		isDirectory, folded := strings.HasSuffix(entry.Name, "/"), strings.ToLower(entry.Name)
		if feature := forbiddenFeature(entry, seen[folded] && !isDirectory); feature != "" {
			return nil, &Error{Fault: Forbidden, Path: entry.Name, Detail: feature}
		}
		seen[folded] = true
		if entry.Name == manifestName {
			manifest = entry
		} else if !isDirectory {
			a.entries = append(a.entries, entry)
		}
	}
	switch {
	case manifest == nil:
		return nil, &Error{Fault: NoManifest}
	case manifest.UncompressedSize64 > maxManifestSize:
		return nil, &Error{Fault: Malformed, Detail: "larger than 1 MiB"}
	}
	if a.manifest, err = inflate(manifest); err != nil {
		return nil, err
	}
	if a.Manifest, err = decodeManifest(a.manifest); err != nil {
		return nil, err
	}
	if err := a.Manifest.check(); err != nil {
		return nil, err
	}
	return a, nil
}

func forbiddenFeature(entry *zip.File, repeated bool) string {
	switch {
	case entry.Flags&flagEncrypted != 0:
		return "encrypted"
	case entry.Flags&flagUTF8 == 0:
		return "its name is not marked as UTF-8"
	case entry.Method != zip.Store && entry.Method != zip.Deflate:
		return fmt.Sprintf("compression method %d", entry.Method)
	case entry.Name == "manifest.sig":
		return "the name is reserved"
	case entry.Mode()&(fs.ModeSymlink|fs.ModeDevice|fs.ModeNamedPipe|fs.ModeSocket) != 0:
		return "not a regular file"
	case repeated:
		return "named twice, ignoring case"
	}
	return ""
}

// inflate relies on archive/zip to fail as soon as an entry outgrows its header,
// so that a cap on the header's size holds for the bytes too.
func inflate(entry *zip.File) ([]byte, error) {
	var data []byte
	stream, err := entry.Open()
	if err == nil {
		defer stream.Close()
		data, err = io.ReadAll(stream)
	}
	if err != nil {
		return nil, &Error{Fault: Truncated, Path: entry.Name, Cause: err}
	}
	return data, nil
}

// Identity names the bundle's contents, however they are compressed.
func (a *Archive) Identity() string { return "sha256:" + digest(a.manifest) }

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// Bundle is the verified files of an Archive, and its manifest.json, as an fs.FS.
type Bundle struct {
	*Archive
	Size int // of the listed files

	files fstest.MapFS
}

// Open implements fs.FS.
func (b *Bundle) Open(name string) (fs.File, error) { return b.files.Open(name) }

// Data returns a listed file's bytes, which must not be changed.
func (b *Bundle) Data(path string) (data []byte, listed bool) {
	if file := b.files[path]; file != nil {
		return file.Data, true
	}
	return nil, false
}

// Verify checks that the archive holds exactly the files that its manifest
// lists, with those hashes.
func (a *Archive) Verify() (*Bundle, error) {
	entries := map[string]*zip.File{}
	for _, file := range a.Manifest.Files {
		entries[file.Path] = nil
	}
	for _, entry := range a.entries {
		if _, listed := entries[entry.Name]; !listed {
			return nil, &Error{Fault: Unlisted, Path: entry.Name}
		}
		entries[entry.Name] = entry
	}
	b := &Bundle{Archive: a, files: fstest.MapFS{manifestName: {Data: a.manifest}}}
	for _, file := range a.Manifest.Files {
		entry := entries[file.Path]
		if entry == nil {
			return nil, &Error{Fault: Absent, Path: file.Path}
		}
		if err := CheckSize(file.Path, entry.UncompressedSize64, b.Size); err != nil {
			return nil, err
		}
		data, err := inflate(entry)
		if err != nil {
			return nil, err
		}
		if actual := digest(data); actual != file.SHA256 {
			return nil, &Error{Fault: HashMismatch, Path: file.Path, Detail: "expected: " + file.SHA256 + "; actual: " + actual}
		}
		b.files[file.Path], b.Size = &fstest.MapFile{Data: data}, b.Size+len(data)
	}
	return b, nil
}

// CheckSize refuses a file that is too large, alone or after so many bytes of others.
func CheckSize(path string, size uint64, others int) error {
	switch {
	case size > maxFileSize:
		return &Error{Fault: TooLarge, Path: path, Detail: fmt.Sprintf("larger than %d MiB", maxFileSize>>20)}
	case int(size)+others > maxTotalSize:
		return &Error{Fault: TooLarge, Path: path, Detail: fmt.Sprintf("the files come to more than %d MiB", maxTotalSize>>20)}
	}
	return nil
}
