package codegraph_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"dipgen/codegraph"
	"dipgen/internal/testing/testrepo"
)

var selectionFiles = files{
	"README.md": "Hello.\n",

	"go/go.mod":              "module m\n",
	"go/a/a.go":              "package a\n\n// Far is far.\nfunc Far() {}\nfunc f1() { Far() }\nfunc f2() { f1() }\nfunc f3() { f2() }\nfunc f4() { f3() }\nfunc f5() { f4() }\nfunc Near() { f5() }\n",
	"go/a/a_test.go":         "package a\nimport \"testing\"\nfunc TestNear(t *testing.T) { Near() }\nfunc TestIdle(t *testing.T) {}\n",
	"go/a/testdata/input.go": "package input\n",
	"go/b/b.go":              "package b\nvar _ = register(1)\nfunc register(int) int { return 0 }\n",
	"go/b/rates.csv":         "1\n",
	"go/c/c_test.go":         "package c\nimport (\n\t\"testing\"\n\t_ \"m/b\"\n)\nfunc TestLoads(t *testing.T) {}\n",

	"py/pyproject.toml": "[project]\nname = \"p\"\n",
	"py/fast.py":        "def price(): return 1\n",
	"py/slow.py":        "def price(): return 2\n",
	"py/api.py":         "from fast import price\n",
	"py/shop.py": "from api import price\nfrom json import loads\n# A remark.\nRATES = {}\nRATES['vat'] = 20\ndef total(): return price()\ndef parse(): return loads('1')\n" +
		"class Cart:\n    limit = 3\n    def add(self): pass\n    def visit_name(self): pass\n",
	"py/test_shop.py": "from shop import total, parse, Cart\ndef test_total(): total()\ndef test_parse(): parse()\ndef test_cart(): Cart()\ndef test_unknown(cart): cart.add()\n",
	"py/test_kin.py":  "import slow\nclass Shared:\n    def test_it(self): slow.price()\nclass TestKin(Shared): pass\n",
	"py/sinks.py": "class Disk:\n    def write(self): pass\nclass Wire:\n    def write(self): pass\ndef send(sink, spare: Wire): sink.write()\n" +
		"def disk(): return Disk()\ndef wire(): return Wire()\ndef demo(): pass\nif __name__ == '__main__':\n    demo()\n",
	"py/test_send.py":        "from sinks import *\ndef test_disk(): send(disk(), None)\ndef test_wire(): send(wire(), None)\n",
	"py/test_sinks.py":       "def test_script(): pass\n",
	"py/hooks.py":            "def fire(notify): notify()\n",
	"py/test_hooks.py":       "from hooks import fire\ndef notify(): pass\ndef test_named(): fire(notify)\n",
	"py/test_other_hooks.py": "from hooks import fire\ndef test_printed(): fire(print)\n",

	"ts/package.json":     `{"devDependencies": {"vitest": "3"}, "scripts": {"test": "node -r ./clock run"}}`,
	"ts/vitest.config.ts": "const config = { test: { setupFiles: ['boot.ts'], globalSetup: './servers' } }\nexport default config\n",
	"ts/boot.ts":          "globalThis.y = 1\n",
	"ts/servers.ts":       "export default function start() {}\n",
	"ts/clock.js":         "globalThis.now = 1\n",
	"ts/release.js":       "globalThis.z = 1\n",
	"ts/vitest.setup.ts":  "globalThis.x = 1\n",
	"ts/lib.ts":           "export function used() {}\nfunction other() {}\nexport default other\n",
	"ts/a.test.ts":        "import { used } from './lib'\ntest('a', () => used())\n",
	"ts/b.test.ts":        "test('b', () => {})\n",
	"ts/test/helper.ts":   "import { used } from '../lib'\nused()\n",
}

func TestSelectionFollowsEveryKindOfChange(t *testing.T) {
	repo := testrepo.New(t, selectionFiles)
	graph := graphOf(t, repo)
	const ofShop = "test_cart test_parse test_total test_unknown"
	for _, c := range []struct{ file, old, new, want, why string }{
		{"go/a/a.go", "Far() {}", "Far() { println() }", "TestNear", ""},
		{"go/a/a.go", "is far", "is distant", "", ""},
		{"go/a/a.go", "func Far() {}", "", "TestNear", ""},
		{"go/a/testdata/input.go", "input", "other", "TestIdle TestNear", "tests may read it"},
		{"go/b/b.go", "register(1)", "register(2)", "TestLoads", ""},
		{"go/b/b.go", "return 0", "return 1", "TestLoads", ""},
		{"go/b/rates.csv", "1", "2", "TestLoads", "no source file is known to read it"},
		{"go/go.mod", "module m\n", "module m\ngo 1.24\n", "TestIdle TestLoads TestNear", "it configures"},
		{"README.md", "Hello", "Bye", "", "documentation"},
		{"py/api.py", "fast", "slow", ofShop, ""},
		{"py/shop.py", "from json", "from ujson", "test_parse", ""},
		{"py/shop.py", "= 20", "= 25", ofShop, ""},
		{"py/shop.py", "A remark", "Another", "", ""},
		{"py/shop.py", "visit_name(self): pass", "visit_name(self): return", "test_cart", ""},
		{"py/shop.py", "3\n    def add(self): pass", "4\n    def add(self): return", "test_cart test_unknown", ""},
		{"py/slow.py", "2", "3", "Shared.test_it TestKin", ""},
		{"py/sinks.py", "Wire:\n    def write(self): pass", "Wire:\n    def write(self): return", "test_wire", ""},
		{"py/sinks.py", "demo(): pass", "demo(): return", "test_script", ""},
		{"py/test_hooks.py", "notify(): pass", "notify(): return", "test_named", ""},
		{"ts/lib.ts", "used() {}", "used() { return }", "ts/a.test.ts", ""},
		{"ts/lib.ts", "other() {}", "other() { return }", "", ""},
		{"ts/boot.ts", "1", "2", "ts/a.test.ts ts/b.test.ts", "a test runner may load it"},
		{"ts/servers.ts", "{}", "{ return }", "ts/a.test.ts ts/b.test.ts", "a test runner may load it"},
		{"ts/clock.js", "1", "2", "ts/a.test.ts ts/b.test.ts", "a test runner may load it"},
		{"ts/release.js", "1", "2", "", ""},
		{"ts/vitest.setup.ts", "1", "2", "ts/a.test.ts ts/b.test.ts", "a test runner may load it"},
	} {
		edit(repo, c.file, c.old, c.new)
		impact := must(viewOf(t, graph, "").Impact(nil, codegraph.ImpactOptions{Since: "HEAD", Tests: true}))
		var names []string
		for _, test := range impact.Callers {
			names = append(names, test.QualifiedName())
		}
		slices.Sort(names)
		why := ""
		for _, fallback := range impact.Fallbacks {
			why += fallback.Reason
		}
		if got := strings.Join(names, " "); got != c.want || !strings.Contains(why, c.why) || (why == "") != (c.why == "") {
			t.Errorf("%s, %q to %q: tests %q (%s), want %q (%s)", c.file, c.old, c.new, got, why, c.want, c.why)
		}
		repo.Write(files{c.file: selectionFiles[c.file]})
	}
}

func TestCommandsOfASelection(t *testing.T) {
	repo := testrepo.New(t, selectionFiles)
	repo.Write(files{"rs/Cargo.toml": "[package]\nname = \"r\"\n", "rs/src/lib.rs": "fn work() {}\n#[test]\nfn works() { work() }\n", "it's.test.js": ""})
	impact := must(viewOf(t, graphOf(t, repo), "").Impact([]string{"Far", "total", "used", "work", "it's.test.js"}, codegraph.ImpactOptions{Tests: true}))
	expect(t, "commands", impact.Commands, text,
		"(cd ./go && go test -run '^(TestNear)$' ./a)",
		"(cd ./py && python -m pytest -- test_shop.py::test_total)",
		"(cd ./rs && cargo test -- works)",
		"(cd ./ts && npx --no -- vitest run ./a.test.ts)",
		`node --test "./it's.test.js"`)
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip(err)
	}
	run := exec.Command("sh", "-c", strings.Replace(impact.Commands[0], "go test", "go test -v -vet=off", 1))
	run.Dir = repo.Dir
	if out, err := run.CombinedOutput(); err != nil || !strings.Contains(string(out), "PASS: TestNear") || strings.Contains(string(out), "TestIdle") {
		t.Errorf("%v\n%s", err, out)
	}
}
