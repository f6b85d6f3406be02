package cli

import (
	"bytes"
	"fmt"
	"os"

	"dipgen/backends"
	"dipgen/cmd/dipgen/internal/cli/outfile"
	"dipgen/internal/files/textfile"
	"dipgen/ir/dotform"
)

// refuseReplacing returns an error if writing data at path would lose what a
// person wrote. A file that starts with the banner, if there is one, is dipgen's own.
func refuseReplacing(path string, data []byte, banner string) error {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil // there is nothing to lose
	}
	old, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	file, _ := textfile.Decode(path, old)
	text := bytes.TrimSpace([]byte(file.Text))
	switch unmarked := bytes.TrimPrefix(data, []byte(banner)); {
	case len(text) == 0 || bytes.Equal(text, bytes.TrimSpace(unmarked)):
		return nil
	case banner == "":
		return fmt.Errorf("%s exists; give --force to replace it", path)
	case !bytes.HasPrefix(text, []byte(banner)):
		return fmt.Errorf("%s exists, and dipgen did not write it; give --force to replace it", path)
	}
	return nil
}

// writeNew writes a file that a person goes on to edit.
func writeNew(path string, data []byte, force bool) error {
	if !force {
		if err := refuseReplacing(path, data, ""); err != nil {
			return err
		}
	}
	return outfile.Write(path, data)
}

// bannerOf returns the first line by which --out-dir knows a workflow for its
// own, or "" for a format that nobody writes by hand.
func bannerOf(backend *backends.Backend) string {
	switch {
	case backend.Language == "" || backend.Binary:
		return ""
	case backend.Language == "dip":
		return "#" + dotform.Banner[len("//"):]
	}
	return dotform.Banner
}

// withBanner returns a workflow's text with a banner as its first line.
func withBanner(text []byte, banner string) []byte {
	if text == nil || bytes.HasPrefix(text, []byte(banner)) {
		return text
	}
	return append([]byte(banner+"\n\n"), text...)
}
