package resolve_test

import (
	"slices"
	"testing"

	"dipgen/codegraph/internal/resolve"
	"dipgen/internal/form/fact"
)

func TestPythonStandardModulesAreNotShadowedByChance(t *testing.T) {
	checkMarked(t, files{
		"lib/types.py":     "def new_class(): ...\n",
		"lib/own.py":       "def mine(): ...\n",
		"space/logging.py": "import logging, types, own\ndef getLogger(): ...\nlogging.getLogger(), types.new_class(), own.mine() #//= mine\n",
		"Lib/os.py":        "import stat\nstat.filemode() #//= filemode\n",
		"Lib/stat.py":      "def filemode(): ...\n",
	})
}

func TestPythonOutsideBasesComeInTheirTurn(t *testing.T) {
	const classes = `
import abc, collections, typing, other
class A:
    def __init__(self): ...
    def get(self): ...
class D(dict):
    def get(self): ...
`
	for _, c := range []struct{ bases, call, want string }{
		{"dict, A", "get", " exact"},
		{"typing.Dict[str, int], A", "__init__", " exact"},
		{"A, dict", "get", "a.py:A.get exact"},
		{"list, A", "get", "a.py:A.get exact"},
		{"abc.ABC, typing.Generic[T], A", "__init__", "a.py:A.__init__ exact"},
		{"collections.OrderedDict, D", "get", "a.py:D.get inferred"},
		{"other.Base, A", "get", "a.py:A.get inferred"},
		{"other.List, A", "get", "a.py:A.get inferred"},
		{"other.Base, A", "__init__", "a.py:A.__init__ guess"},
	} {
		for _, receiver := range []string{"self", "super()", "G"} {
			repo := read(files{"a.py": classes + "class F(" + c.bases + "): ...\nclass G(F):\n    def f(self): " + receiver + "." + c.call + "()\n"})
			edges := resolve.New(repo).Edges("a.py")
			edge := edges[slices.IndexFunc(edges, func(e resolve.Edge) bool { return e.Relation == fact.RelationCalls && e.Name == c.call })]
			if got := repo.id(edge.Target) + " " + string(edge.Confidence); got != c.want {
				t.Errorf("class F(%s): %s.%s() is %q, want %q", c.bases, receiver, c.call, got, c.want)
			}
		}
	}
}

func TestPythonNonlocalAndGlobal(t *testing.T) {
	checkMarked(t, files{"lazy.py": "def load(): ...\n", "a.py": `
class A:
    def m(self): ...
class B:
    def m(self): ...
def make(): ...
shared = B()
def outer(flag, given=A()):
    x, later, shared = A(), None, A()
    def middle():
        def inner():
            nonlocal x, later, given
            x.m()       #//= A.m B.m
            x = later = given = B()
            x.m()       #//= B.m
        x.m()           #//= A.m B.m
    def branching():
        nonlocal x
        if flag:
            x = B()
        x.m()           #//= B.m A.m
    def calling():
        nonlocal flag
        flag = make     #//=
        flag()
    def own():
        global shared
        x = A()
        x.m()           #//= A.m
        shared.m()      #//= B.m
    x.m()               #//= A.m B.m
    later.m()           #//= B.m
    given.m()           #//= A.m B.m
def setup():
    global lazy, made, defined, make
    import lazy
    made = A()
    def defined(): ...
    def make(): ...
def use():
    lazy.load(), made.m(), defined(), make() #//= load A.m setup.defined make
`})
}

func TestPythonStarImportsReplaceEarlierNames(t *testing.T) {
	checkMarked(t, files{
		"fast.py": "class Fast:\n    def m(self): ...\nearly = late = twice = _kept = Fast()\n",
		"a.py": `
class Slow:
    def m(self): ...
early = twice = _kept = own = Slow()
early.m()                                           #//= Slow.m
from fast import *
early.m(), late.m(), _kept.m(), own.m()             #//= Fast.m Fast.m Slow.m Slow.m
late = twice = Slow()
def f(): early.m(), late.m(), twice.m(), _kept.m()  #//= Fast.m Slow.m Slow.m Slow.m
`,
		"b.py":                 "import a, pkg\na.early.m(), a.late.m() #//= Fast.m Slow.m\npkg.Base(), pkg.run(), pkg.sub() #//= Base run@2 sub\n",
		"pkg/__init__.py":      "from .base import Base\ndef run(): ...\ndef sub(): ...\nfrom .impl import *\n",
		"pkg/base.py":          "class Base: ...\n",
		"pkg/impl/__init__.py": "from pkg import Base\nfrom .run import run\n",
		"pkg/impl/run.py":      "def run(): ...\ndef run(): ...\n",
		"pkg/impl/sub.py":      "",
	})
}
