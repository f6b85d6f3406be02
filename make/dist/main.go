// Command dist builds a release archive for each platform named, with the
// manual, the examples and the notices of all that is linked in. Run it through
// `make dist`.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

func main() {
	if len(os.Args) < 3 {
		fmt.Fprintln(os.Stderr, "usage: dist VERSION OS/ARCH...")
		os.Exit(2)
	}
	for _, platform := range os.Args[2:] {
		system, arch, _ := strings.Cut(platform, "/")
		if err := release(os.Args[1], target{system, arch}); err != nil {
			fmt.Fprintf(os.Stderr, "%s: %v\n", platform, err)
			os.Exit(1)
		}
	}
}

type target struct{ system, arch string }

// run returns what a program prints when it builds for the target.
func (t target) run(program string, args ...string) (string, error) {
	command := exec.Command(program, args...)
	command.Env, command.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.system, "GOARCH="+t.arch), os.Stderr
	out, err := command.Output()
	return strings.TrimSpace(string(out)), err
}

func release(version string, t target) error {
	scratch, err := os.MkdirTemp("", "dipgen-dist")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	name := strings.Join([]string{"dipgen", version, t.system, t.arch}, "-")
	if err := stage(filepath.Join(scratch, name), version, t); err != nil {
		return err
	}
	pack, suffix := tarball, ".tar.gz"
	if t.system == "windows" {
		pack, suffix = zipped, ".zip"
	}
	archive, err := pack(os.DirFS(scratch))
	if err != nil {
		return err
	}
	path := filepath.Join("dist", name+suffix)
	fmt.Println(path)
	return errors.Join(os.MkdirAll("dist", 0o755), os.WriteFile(path, archive, 0o644))
}

func stage(dir, version string, t target) error {
	tracked, err := t.run("git", "ls-files", "README.md", "CHANGELOG.md", "LICENSE", "docs", "examples", ":!*.go")
	if err != nil {
		return err
	}
	for path := range strings.SplitSeq(tracked, "\n") {
		data, err := os.ReadFile(path)
		path = filepath.Join(dir, path)
		if err = errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, data, 0o644)); err != nil {
			return err
		}
	}
	text, err := notices(t)
	if err = errors.Join(err, os.WriteFile(filepath.Join(dir, "THIRD-PARTY-NOTICES.txt"), text, 0o644)); err != nil {
		return err
	}
	_, err = t.run("go", "build", "-trimpath", "-ldflags", "-s -w -X dipgen/cmd/dipgen/internal/cli.version="+version, "-o", dir+string(filepath.Separator), "./cmd/dipgen")
	return err
}

func tarball(files fs.FS) ([]byte, error) {
	var out bytes.Buffer
	compressed := gzip.NewWriter(&out)
	archive := tar.NewWriter(compressed)
	err := errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
	return out.Bytes(), err
}

func zipped(files fs.FS) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	err := errors.Join(archive.AddFS(files), archive.Close())
	return out.Bytes(), err
}
