package driver

import (
	"io"
	"iter"
	"path/filepath"
	"strings"

	"dipgen/passes/load"
	"dipgen/runtimes/stepper"
)

// folder is the directory of a file, or one above it.
type folder struct {
	files    load.Files
	file, up string
}

// foldersOf yields a file's directory and those above it, as far as the root of its repository.
func foldersOf(files load.Files, file string) iter.Seq[stepper.Folder] {
	return func(yield func(stepper.Folder) bool) {
		depth := strings.Count(filepath.ToSlash(files.Real(filepath.Dir(file))), "/")
		for up := range depth + 1 {
			if f := (folder{files, file, strings.Repeat("../", up)}); !yield(f) || f.Has(".git") {
				return
			}
		}
	}
}

func (f folder) Has(name string) bool {
	_, err := f.files.Stat(f.files.Resolve(f.file, f.up+name))
	return err == nil
}

func (f folder) Read(name string) string {
	const enough = 16 << 10
	path := f.files.Resolve(f.file, f.up+name)
	if info, err := f.files.Stat(path); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	file, err := f.files.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	text, _ := io.ReadAll(io.LimitReader(file, enough)) // a part is as good as the whole
	return string(text)
}
