package dipx

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"time"
)

// CheckCount refuses more files than a bundle holds beside its manifest.
func CheckCount(files int) error {
	if files >= maxFiles {
		return tooManyFiles()
	}
	return nil
}

// Write returns the bundle of files, which are keyed by their paths in it. The
// bytes depend on nothing else.
func Write(version int, entry string, files map[string][]byte) ([]byte, error) {
	if err := CheckCount(len(files)); err != nil {
		return nil, err
	}
	manifest := Manifest{Entry: entry, Version: version}
	for _, path := range slices.Sorted(maps.Keys(files)) {
		manifest.Files = append(manifest.Files, File{path, digest(files[path])})
	}
	if err := manifest.check(); err != nil {
		return nil, err
	}
	listing, err := json.Marshal(manifest)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	if err := add(archive, manifestName, listing); err != nil {
		return nil, err
	}
	for _, file := range manifest.Files {
		if err := add(archive, file.Path, files[file.Path]); err != nil {
			return nil, err
		}
	}
	err = archive.Close()
	return out.Bytes(), err
}

func add(archive *zip.Writer, name string, data []byte) error {
	header := &zip.FileHeader{Name: name, Method: zip.Deflate, Flags: flagUTF8, Modified: time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC)}
	header.SetMode(0o644)
	file, err := archive.CreateHeader(header)
	if err == nil {
		_, err = file.Write(data)
	}
	return err
}
