package resolve_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestPythonStarImports(t *testing.T) {
	checkMarked(t, files{
		"listed.py":   "__all__: list[str] = ['shown']\n__all__ += ('_also',)\ndef shown(): ...\ndef _also(): ...\ndef open(): ...\ndef helper(): ...\n",
		"computed.py": "__all__ = ['one']\n__all__.extend(more)\ndef two(): ...\n",
		"plain.py":    "def _private(): ...\nclass Early:\n  def m(self): ...\nSame = Early\ndef helper(): ...\n",
		"late.py":     "class Late:\n  def m(self): ...\nSame = Late\n",
		"relay.py":    "from listed import *\n",
		"main.py": `from plain import *
from listed import *
from computed import *
from late import *
import listed, relay
shown(), _also(), two() #//= shown _also two
open(), _private() #//=
Same().m() #//= Same Late Late.m
listed.open() #//= open
relay.shown(), relay.open() #//= shown
`,
	})
}

func TestRustGlobsBringOnlyWhatIsVisible(t *testing.T) {
	checkMarked(t, files{"lib.rs": `mod a { fn hidden() {} pub(crate) fn shown() {} use crate::b::relayed; use crate::b::*;
    mod inner { use super::*; fn f() {
        hidden(); relayed(); globbed(); //= a.hidden b.relayed b.globbed
    } }
}
mod b { pub fn relayed() {} pub fn globbed() {} }
mod c { pub fn hidden() {} pub fn relayed() {} pub fn globbed() {} }
mod user { use crate::a::*; use crate::c::*; fn f() {
    shown(); hidden(); relayed(); globbed(); //= a.shown c.hidden c.relayed c.globbed
} }
mod windows { pub fn open() {} }
mod unix { pub fn open() {} }
#[cfg(windows)] use windows::*;
#[cfg(unix)] use unix::*;
fn main() { open(); } //= unix.open
`})
}

func TestGoDotImportsBringOnlyExportedNames(t *testing.T) {
	checkMarked(t, files{
		"go.mod": "module m\n",
		"b/b.go": "package b\nfunc Public() {}\nfunc private() {}\nfunc len() {}\n",
		"a.go":   "package a\nimport . \"m/b\"\nfunc f() { Public(); private(); len(x) } //= Public\n",
	})
}

func TestExportStarLeavesOutTheDefault(t *testing.T) {
	checkMarked(t, files{
		"a.ts": "export default function main() {}\nexport function named() {}\n",
		"b.ts": "export * from './a'\n",
		"c.ts": "import main, { named } from './b'\nmain(); named() //= named\n",
	})
}

func TestVeryManyWildcards(t *testing.T) {
	var text strings.Builder
	for i := range 3000 {
		fmt.Fprintf(&text, "mod m%d { pub fn f%[1]d() {} } use m%[1]d::*; use foreign%[1]d::*;\n", i)
	}
	text.WriteString("fn main() { f0(); f2999(); missing(); } //= m0.f0 m2999.f2999\n")
	checkMarked(t, files{"lib.rs": text.String()})
}
