package code_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"dipgen/internal/form/fact"
	"dipgen/internal/testing/mangle"
	"dipgen/lower/code"
)

func filesOf(tb testing.TB, language *code.Language, root string) (files [][]byte) {
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() && code.ForPath(path) == language {
			var data []byte
			data, err = os.ReadFile(path)
			files = append(files, data)
		}
		return err
	})
	if err != nil && !os.IsNotExist(err) {
		tb.Fatal(err)
	}
	return files
}

func samples(tb testing.TB, language *code.Language) [][]byte {
	return filesOf(tb, language, filepath.Join("..", "..", "golden"))
}

// checkFacts checks what the resolver and the store rely on.
func checkFacts(t *testing.T, language *code.Language, data []byte) *fact.Facts {
	t.Helper()
	facts := language.Extract(data)
	require := func(holds bool, what string, index int) {
		if !holds {
			t.Helper()
			t.Fatalf("%s: %s %d is malformed in the facts of\n%.2000s", language.Name, what, index, data)
		}
	}
	isExpr := func(id fact.ExprID, limit int) bool { return id >= 0 && int(id) < limit }
	for i, s := range facts.Symbols[1:] {
		require(int(s.Parent) <= i && s.Start <= s.Pos && s.Pos <= s.End, "symbol", i+1)
	}
	for i, s := range facts.Scopes {
		require((i == 0 || int(s.Parent) < i) && isExpr(s.Type, len(facts.Exprs)), "scope", i)
	}
	for i, b := range facts.Bindings {
		require(isExpr(b.Type, len(facts.Exprs)) && isExpr(b.Value, len(facts.Exprs)) && int(b.Symbol) < len(facts.Symbols), "binding", i)
	}
	for i, e := range facts.Exprs[1:] {
		later := slices.ContainsFunc(facts.List(e.Args), func(arg fact.ExprID) bool { return !isExpr(arg, i+1) })
		require(isExpr(e.X, i+1) && !later, "expression", i+1)
	}
	require(facts.Exprs[0] == fact.Expr{}, "expression", 0)

	unpacked, err := code.Unpack(code.Pack(facts))
	if err != nil || !sameFacts(unpacked, facts) {
		t.Fatalf("%s: packing changed the facts (%v) of\n%.2000s", language.Name, err, data)
	}
	return facts
}

func TestDamagedSourceGivesSoundFacts(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, language := range code.Languages {
		files := samples(t, language)
		for i := range min(len(files), 1) * 400 {
			checkFacts(t, language, mangle.Text(random, files[i%len(files)]))
		}
	}
}

func FuzzExtract(f *testing.F) {
	for i, language := range code.Languages {
		for _, data := range samples(f, language) {
			f.Add(uint8(i), data)
		}
	}
	f.Fuzz(func(t *testing.T, language uint8, data []byte) {
		checkFacts(t, code.Languages[int(language)%len(code.Languages)], data)
	})
}

// outline lists a file's symbols and use sites, by line.
func outline(facts *fact.Facts) string {
	var text strings.Builder
	for _, s := range facts.Symbols[1:] {
		fmt.Fprintln(&text, facts.Line(s.Pos), s.Kind, s.Name, s.Signature, s.Doc)
	}
	for _, e := range facts.Exprs {
		if e.Relation != 0 {
			fmt.Fprintln(&text, facts.Line(e.Pos), e.Relation, e.Name)
		}
	}
	return text.String()
}

func TestAnyWayOfSavingGivesTheSameFacts(t *testing.T) {
	for _, language := range code.Languages {
		for _, data := range samples(t, language) {
			data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
			clean := language.Extract(data)
			if clean.Problem != "" || bytes.HasPrefix(data, []byte("\uFEFF")) {
				continue
			}
			utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(data)
			for way, saved := range map[string][]byte{
				"BOM": append([]byte("\uFEFF"), data...), "CRLF": bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n")),
				"CR": bytes.ReplaceAll(data, []byte("\n"), []byte("\r")), "UTF-16": utf16, "no last line break": bytes.TrimRight(data, "\n"),
			} {
				if got := language.Extract(saved); got.Problem != "" || outline(got) != outline(clean) {
					t.Errorf("%s with %s: %s\n%s\nwant\n%s", language.Name, way, got.Problem, outline(got), outline(clean))
				}
			}
		}
	}
}

func TestWhatFollowsAMonstrousLineIsRead(t *testing.T) {
	const n = 20_000
	lines := []string{
		strings.Repeat("(", n) + strings.Repeat(")", n), strings.Repeat("{", n) + strings.Repeat("}", n),
		strings.Repeat("[", n) + strings.Repeat("]", n), strings.Repeat("a.b()+", n) + "a", strings.Repeat("a.", n) + "a",
		strings.Repeat("-", n) + "a", strings.Repeat("lambda: ", n), strings.Repeat("*[]", n), strings.Repeat("? ", n), "\xff\xfe",
	}
	for name, layout := range map[string]string{
		"a.go":    "package p\nvar x = %s\nfunc after() {}\n",
		"a.py":    "x = %s\ndef after(): pass\n",
		"a.proto": "option x = %s;\nmessage after {}\n",
		"a.js":    "let x = %s;\nfunction after() {}\n",
		"a.rs":    "const X: T = %s;\nfn after() {}\n",
	} {
		for _, line := range lines {
			facts := checkFacts(t, code.ForPath(name), fmt.Appendf(nil, layout, line))
			if last := facts.Symbols[len(facts.Symbols)-1]; last.Name != "after" || last.Parent != 0 {
				t.Errorf("%s: the definition after %.20q… is lost (%s)", name, line, facts.Problem)
			}
		}
	}
}

func TestTheLimitOnBracketsIsNamed(t *testing.T) {
	for name, layout := range map[string]string{
		"a.go": "package p; var x = %s1%s\n", "a.py": "x = %s1%s\n", "a.ts": "let x = %s1%s;\n", "a.rs": "const X: T = %s1%s;\n", "a.proto": "%s%s",
	} {
		opening, closing := "(", ")"
		if name == "a.proto" {
			opening, closing = "message M {", "}"
		}
		const refusal = "line 1: brackets nest deeper than the limit of 500"
		for depth, want := range map[int]string{500: "", 501: refusal, 5000: refusal} {
			text := fmt.Appendf(nil, layout, strings.Repeat(opening, depth), strings.Repeat(closing, depth))
			if got := code.ForPath(name).Extract(text).Problem; got != want {
				t.Errorf("%s, %d deep: problem %q, want %q", name, depth, got, want)
			}
		}
	}
}

func TestBinaryContentIsNamed(t *testing.T) {
	for _, language := range code.Languages {
		if facts := checkFacts(t, language, []byte("a\nb\x00")); !strings.Contains(facts.Problem, "binary") || len(facts.Symbols) != 1 {
			t.Errorf("%s: problem %q, with %d symbols", language.Name, facts.Problem, len(facts.Symbols))
		}
	}
}

func TestACutBlobIsRefused(t *testing.T) {
	blob := code.Pack(code.ForPath("a.go").Extract([]byte("package p\nfunc f() { f() }\n")))
	for size := range blob {
		if _, err := code.Unpack(blob[:size]); err == nil {
			t.Errorf("the first %d of %d bytes were accepted", size, len(blob))
		}
	}
}

func sameFacts(a, b *fact.Facts) bool {
	return a.Language == b.Language && a.Package == b.Package && a.Problem == b.Problem &&
		slices.Equal(a.Symbols, b.Symbols) && slices.Equal(a.Scopes, b.Scopes) && slices.Equal(a.Bindings, b.Bindings) &&
		slices.Equal(a.Exprs, b.Exprs) && slices.Equal(a.Lists, b.Lists) && slices.Equal(a.Lines, b.Lines)
}

func TestNULInAStringIsText(t *testing.T) {
	for name, text := range map[string]string{
		"a.TS": "const key = 'a\x00b'\nfunction after() {}", "a.Py": "key = 'a\x00b'\ndef after(): pass",
		"a.rs": "const KEY: &str = \"a\x00b\";\nfn after() {}", "a.GO": "package a; var key = `a\x00b`\nfunc after() {}",
	} {
		facts := code.ForPath(name).Extract([]byte(text))
		last := facts.Symbols[len(facts.Symbols)-1]
		if code.IsBinary([]byte(text)) || facts.Problem != "" || last.Name != "after" || facts.Line(last.Pos) != 2 {
			t.Errorf("%s: problem %q, last symbol %+v", name, facts.Problem, last)
		}
	}
	if !code.IsBinary([]byte("d\x00e\x00f\x00 \x00")) {
		t.Error("UTF-16 without a byte-order mark was taken for text")
	}
}

func TestConstantsChangeWithTheirValues(t *testing.T) {
	digestOfLast := func(constants string) uint32 {
		symbols := code.ForPath("a.go").Extract([]byte("package a\nconst (" + constants + ")")).Symbols
		return symbols[len(symbols)-1].Digest
	}
	if digestOfLast("A = iota; Z") == digestOfLast("A = iota; B; Z") || digestOfLast("A = 1; Z") == digestOfLast("A = 2; Z") {
		t.Error("a constant's value changed, and its digest did not")
	}
	if digestOfLast("A = iota; Z") != digestOfLast("B = iota; Z") || digestOfLast("A = iota; Z = 1") != digestOfLast("Z = 1") {
		t.Error("a constant's digest changed, and its value did not")
	}
}

func TestSetupIsMarked(t *testing.T) {
	for name, text := range map[string]string{
		"a.go": "package a\nfunc plain() {}\nfunc init() {}\nfunc TestMain() {}",
		"a.py": "@fixture(autouse=False)\ndef plain(): ...\n@fixture(autouse=True)\ndef clean(): ...\ndef setUp(): ...",
	} {
		for _, symbol := range code.ForPath(name).Extract([]byte(text)).Symbols {
			if symbol.Kind == "function" && symbol.Setup == (symbol.Name == "plain") {
				t.Errorf("%s of %s: Setup is %v", symbol.Name, name, symbol.Setup)
			}
		}
	}
}
