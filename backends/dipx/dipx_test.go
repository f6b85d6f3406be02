package dipx

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const (
	onePath = "workflows/one.dip"
	oneText = "workflow One\n  start: A\n  exit: A\n\n  agent A\n    prompt:\n      Hello.\n"
	oneHash = "23d3a817ce4dae81894e94dc2d5183e1442d04240ef0b631bb62b4b82da97b59"
	oneItem = `{"path":"` + onePath + `","sha256":"` + oneHash + `"}`
	listing = `{"entry":"` + onePath + `","files":[` + oneItem + `],"format_version":1}`
)

func openAll(data []byte) (*Bundle, error) {
	archive, err := Open(data)
	if err != nil {
		return nil, err
	}
	return archive.Verify()
}

func TestIdentityIsDippins(t *testing.T) {
	data, err := Write(Inline, onePath, map[string][]byte{onePath: []byte(oneText)})
	bundle, openErr := openAll(data)
	if err != nil || openErr != nil {
		t.Fatal(err, openErr)
	}
	if got := bundle.Identity(); got != "sha256:601b97c8465df46ea4a02b621357bba32e807a790aec049b2052884821f0f4f1" {
		t.Error(got)
	}
	if text, err := fs.ReadFile(bundle, onePath); string(text) != oneText {
		t.Error(string(text), err)
	}
}

// entry is a stored ZIP entry, whose header edit may falsify.
type entry struct {
	name, text string
	edit       func(*zip.FileHeader)
}

func zipOf(entries ...entry) []byte {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, e := range entries {
		size := uint64(len(e.text))
		header := &zip.FileHeader{Name: e.name, Flags: flagUTF8, CRC32: crc32.ChecksumIEEE([]byte(e.text)), CompressedSize64: size, UncompressedSize64: size}
		if e.edit != nil {
			e.edit(header)
		}
		file, _ := archive.CreateRaw(header)
		_, _ = file.Write([]byte(e.text))
	}
	_ = archive.Close()
	return out.Bytes()
}

var manifest, one = entry{name: manifestName, text: listing}, entry{name: onePath, text: oneText}

func withManifest(old, now string) []byte {
	return zipOf(entry{name: manifestName, text: strings.Replace(listing, old, now, 1)}, one)
}

func withHeader(edit func(*zip.FileHeader)) []byte {
	return zipOf(manifest, entry{onePath, oneText, edit})
}

func TestEachFaultIsNamed(t *testing.T) {
	crowd := []entry{manifest}
	for i := range maxFiles {
		crowd = append(crowd, entry{name: fmt.Sprint(i)})
	}
	for fault, bundles := range map[Fault][][]byte{
		"": {
			zipOf(one, entry{name: "workflows/"}, manifest),
			withManifest(`{"entry"`, ` { "future": [{}], "Entry": 1, "entry" `),
			withManifest(`:1}`, `:2}`),
		},
		Truncated: {
			nil, []byte(oneText), zipOf(manifest, one)[:300],
			withHeader(func(h *zip.FileHeader) { h.CRC32++ }),
			withHeader(func(h *zip.FileHeader) { h.UncompressedSize64-- }),
			withHeader(func(h *zip.FileHeader) { h.UncompressedSize64++ }),
			withHeader(func(h *zip.FileHeader) { h.Method = zip.Deflate }),
		},
		Forbidden: {
			withHeader(func(h *zip.FileHeader) { h.Flags |= flagEncrypted }),
			withHeader(func(h *zip.FileHeader) { h.Flags = 0 }),
			withHeader(func(h *zip.FileHeader) { h.Method = 12 }),
			withHeader(func(h *zip.FileHeader) { h.SetMode(fs.ModeSymlink) }),
			withHeader(func(h *zip.FileHeader) { h.SetMode(fs.ModeNamedPipe) }),
			zipOf(manifest, one, entry{name: "manifest.sig"}),
			zipOf(manifest, one, entry{name: "workflows/ONE.dip"}),
			zipOf(manifest, one, entry{name: "workflows/", edit: func(h *zip.FileHeader) { h.Flags = 0 }}),
		},
		NoManifest: {zipOf(one)},
		Malformed: {
			withManifest(`{`, "\uFEFF{"), withManifest(`:1}`, `:1}{}`), withManifest(`:1}`, `:1`),
			withManifest(`{`, `{`+strings.Repeat(" ", maxManifestSize)),
			withManifest(`{`, `{"deep":`+strings.Repeat("[", 32)+strings.Repeat("]", 32)+`,`),
			withManifest(`{`, `{"x":{"a":1,"a":2},`), withManifest(`{`, `{"signatures":null,`),
			withManifest(`,"format_version":1`, ``), withManifest(`:1}`, `:"1"}`), withManifest(`:1}`, `:1.0}`),
			withManifest(`:1}`, `:1e0}`), withManifest(`:1}`, `:0}`), withManifest(`:1}`, `:2147483648}`),
			withManifest(oneItem, ``), withManifest(`"path"`, `"name"`), withManifest(oneHash, strings.ToUpper(oneHash)),
			withManifest(oneItem, oneItem+","+strings.Replace(oneItem, "one", "One", 1)),
		},
		UnknownVersion: {withManifest(`:1}`, `:3}`)},
		UnsafePath:     {withManifest(`"path":"workflows/`, `"path":"workflows/../`), withManifest(onePath, "one.dip"), withManifest(`one.dip","sha`, `run.sh","sha`)},
		EntryNotListed: {withManifest("one.dip", "two.dip")},
		Unlisted:       {zipOf(manifest, one, entry{name: "../outside"})},
		Absent:         {zipOf(manifest)},
		HashMismatch:   {zipOf(manifest, entry{name: onePath, text: oneText + " "})},
		TooLarge:       {zipOf(crowd...), withHeader(func(h *zip.FileHeader) { h.UncompressedSize64 = maxFileSize + 1 })},
	} {
		for i, data := range bundles {
			_, err := openAll(data)
			if got, _ := errors.AsType[*Error](err); (err == nil) != (fault == "") || err != nil && got.Fault != fault {
				t.Errorf("case %d of %q gives %v", i, fault, err)
			}
		}
	}
	if CheckSize("third", 1, maxTotalSize) == nil || CheckSize("second", maxFileSize, maxFileSize) != nil {
		t.Error("the cap on all files is off")
	}
}

func TestPaths(t *testing.T) {
	for _, path := range []string{"..x/a", "caf\u00e9", "a b.c d", "CONSOLE", "COM10", strings.Repeat("d/", 14) + "f"} {
		if err := CheckPath(Root+path, false); err != nil {
			t.Error(err)
		}
	}
	for _, path := range []string{
		"", "a/", "a//b", "./a", "a/../b", `a\b`, "a\n", "a\x7f", "\xff", "cafe\u0301", " a", "a /b", "a.", "a .b",
		"nul", "Con.dip", "x/LPT0.a.b", strings.Repeat("d/", 15) + "f", strings.Repeat("n", 1015),
	} {
		if CheckPath(Root+path, false) == nil {
			t.Errorf("%q passes", path)
		}
	}
}

func TestAFailedExtractLeavesTheTargetAsItWas(t *testing.T) {
	// No file system holds both a file and a directory of one name.
	data, _ := Write(WithAssets, onePath, map[string][]byte{onePath: []byte(oneText), onePath + "/under": nil})
	clashing, _ := openAll(data)
	sound, _ := openAll(zipOf(manifest, one))
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()

	parent := t.TempDir()
	dir := filepath.Join(parent, "out")
	if os.Mkdir(dir, 0o755) != nil || os.WriteFile(filepath.Join(dir, "mine"), nil, 0o644) != nil {
		t.Fatal(dir)
	}
	contents := func() string {
		inner, _ := filepath.Glob(filepath.Join(parent, "*", "*"))
		return strings.ReplaceAll(filepath.ToSlash(strings.Join(inner, " ")), filepath.ToSlash(parent), "")
	}
	for i, err := range []error{sound.Extract(t.Context(), dir, false), clashing.Extract(t.Context(), dir, true), sound.Extract(cancelled, dir, true)} {
		if err == nil || contents() != "/out/mine" {
			t.Errorf("attempt %d gives %v and leaves %s", i, err, contents())
		}
	}
	if err := sound.Extract(t.Context(), dir, true); err != nil || contents() != "/out/manifest.json /out/workflows" {
		t.Error(err, contents())
	}
}

func FuzzOpen(f *testing.F) {
	f.Add(zipOf(manifest, one), listing)
	f.Fuzz(func(t *testing.T, data []byte, listed string) {
		// A changed byte of an archive seldom passes its CRC, so the manifest varies on its own too.
		for _, data := range [][]byte{data, zipOf(entry{name: manifestName, text: listed}, one)} {
			bundle, err := openAll(data)
			if err != nil {
				continue
			}
			for _, file := range bundle.Manifest.Files {
				if text, _ := bundle.Data(file.Path); digest(text) != file.SHA256 || !fs.ValidPath(file.Path) {
					t.Fatalf("%q is accepted", file.Path)
				}
			}
		}
	})
}
