package resolve_test

import "testing"

func TestPythonImportRoots(t *testing.T) {
	for name, manifest := range map[string]files{
		"pytest":     {"pyproject.toml": "[tool.pytest.ini_options]\npythonpath = ['x/y']"},
		"setuptools": {"pyproject.toml": "[tool.setuptools.packages.find]\nwhere = ['x/y']"},
		"poetry":     {"pyproject.toml": "[tool.poetry]\npackages = [{include = 'shop', from = 'x/y'}]"},
		"hatch":      {"pyproject.toml": "[tool.hatch.build.targets.wheel]\npackages = ['x/y/shop']"},
		"pytest.ini": {"pytest.ini": "[pytest]\npythonpath = . x/y\n"},
		"setup.cfg":  {"setup.cfg": "[options]\npackage_dir =\n    =x/y\n"},
	} {
		t.Run(name, func(t *testing.T) {
			manifest["x/y/shop/store.py"], manifest["old/v1/shop/store.py"] = "def add(): ...", "def add(): ..."
			manifest["tests/test_a.py"] = "from shop.store import add\ndef test_a(): add()"
			checkUsers(t, manifest, map[string]string{"x/y/shop/store.py:add": "test_a", "old/v1/shop/store.py:add": ""})
		})
	}
}

func TestPythonLeavesOnlyWhenCertain(t *testing.T) {
	checkUsers(t, files{
		"requirements.txt": "Flask>=3\n", "tools/helpers.py": "def tidy(): ...",
		"lib.py": "def render(): ...\nclass Cart:\n  def total(self): ...\n  def append(self): ...",
		"app.py": `
import os, flask, helpers
from flask import g, render as outside
from renamed import render as unlisted
def by_search_path(): helpers.tidy()
def declared(): outside(); flask.render(); os.path.render()
def undeclared(): unlisted()
def proxy(): g.cart.total()
def as_value(cart): run(cart.total)
def module_or_not(m): m.render()
def parameter(render): render()
def builtin(items: list): items.append(1)
def partly(c):
    x = Other() if c else load()
    x.total()
class Other:
    def total(self): ...
def quoted(cart): getattr(cart, "append")`,
	}, map[string]string{
		"tools/helpers.py:tidy": "by_search_path", "lib.py:render": "module_or_not? parameter? undeclared?",
		"lib.py:Cart.total": "as_value? partly? proxy?", "lib.py:Cart.append": "quoted?",
	})
}

func TestPythonSpecialMethods(t *testing.T) {
	checkMarked(t, files{"a.py": `
class V:
    def __enter__(self): ...
    def __exit__(self): ...
    def __aenter__(self): ...
    def __getitem__(self, k): ...
    def __setitem__(self, k, v): ...
    def __delitem__(self, k): ...
    def __add__(self, o): ...
    def __rmul__(self, o): ...
    def __eq__(self, o): ...
    def __neg__(self): ...
    def __iter__(self): ...
    def __len__(self): ...
    def __repr__(self): ...
    def __call__(self): ...
async def f(v: V, others: list[V]):
    with v: pass          #//= V.__enter__ V.__exit__
    async with v: pass    #//= V.__aenter__
    v[1] = v[2]           #//= V.__getitem__ V.__setitem__
    del v[1]              #//= V.__delitem__
    v + 1; 2 * v; v != 3  #//= V.__add__ V.__rmul__ V.__eq__
    v += 1; -v            #//= V.__add__ V.__neg__
    [x for x in v]        #//= V.__iter__
    1 in v; len(v)        #//= V.__iter__ V.__len__
    if v: f"{v}"          #//= V.__len__ V.__repr__
    v(); others[0]()      #//= V.__call__ V.__call__
    len(others); V[int]   #//=`})
}

func TestPythonUnwrittenCalls(t *testing.T) {
	checkUsers(t, files{"a.py": `
from framework import View, App
class Base:
    def __init__(self): ...
    def __hash__(self): ...
    def forgotten(self): ...
class Plain(Base): ...
class Own(Base):
    def __init__(self): ...
class Table(dict, Base): ...
class Page(View):
    def get(self): ...
app = App()
@app.route("/")
def index(): ...
def plain(): Plain()
def own(): Own(); Table()
def routes(): return [Page]
def passes(): register(Plain)
def types(x: list[Plain]) -> Plain | None: return isinstance(x, (Plain, int))`,
	}, map[string]string{
		"a.py:Base.__init__": "passes? plain", "a.py:Base.__hash__": "Own? Plain? Table?", "a.py:Base.forgotten": "",
		"a.py:Page.get": "routes?", "a.py:index": "app?",
	})
}

func TestPythonProtocolsAndGenerics(t *testing.T) {
	checkUsers(t, files{"a.py": `
from typing import Generic, Protocol, TypeVar
class Board(Protocol):
    def add(self): ...
    def drop(self): ...
class Whole:
    def add(self): ...
    def drop(self): ...
class Half:
    def add(self): ...
def launch(b: Board): b.add()
T = TypeVar("T")
class Repo(Generic[T]):
    def put(self, x: T): ...
class Wholes(Repo[Whole]):
    def put(self, x): ...
def wholes(r: Repo[Whole]): r.put(1)
def halves(r: Repo[Half]): r.put(1)`,
	}, map[string]string{"a.py:Whole.add": "launch", "a.py:Half.add": "", "a.py:Wholes.put": "wholes"})
}

func TestPytest(t *testing.T) {
	checkUsers(t, files{
		"shop.py":   "class Cart:\n  def add(self): ...\n  def drop(self): ...\ndef reset(): ...",
		"plugin.py": "import pytest\n@pytest.fixture\ndef clock(): ...",
		"tests/conftest.py": `
import pytest, shop
@pytest.fixture
def db(): ...
@pytest.fixture(name="cart")
def make_cart(db):
    yield shop.Cart()
@pytest.fixture
def factory():
    def build(): ...
    return build`,
		"tests/unit/test_a.py": `
import pytest, shop
from unittest.mock import patch
@pytest.fixture
def db(db): ...
def test_cart(cart, clock): cart.add()
def test_factory(factory): factory()
@pytest.mark.usefixtures("db")
def test_marked(): ...
@pytest.mark.parametrize("cart, clock", [])
def test_given(cart, clock): ...
@patch("shop.reset")
def test_patched(): patch.object(shop.Cart, "drop"); open("shop.add")`,
	}, map[string]string{
		"tests/conftest.py:make_cart": "test_cart", "plugin.py:clock": "test_cart", "shop.py:Cart.add": "test_cart",
		"tests/conftest.py:db": "db make_cart", "tests/unit/test_a.py:db": "make_cart? test_marked",
		"tests/conftest.py:factory": "test_factory", "shop.py:reset": "test_patched", "shop.py:Cart.drop": "test_patched",
	})
}

func TestPythonLibraries(t *testing.T) {
	checkMarked(t, files{"a.py": `
import asyncio
from outside import Model, Depends, select, Session, ExitStack
class User(Model):
    def greet(self): ...
def current():
    yield User()
async def f(stack: ExitStack, db: Session, user=Depends(current)):
    user.greet(); user.model_copy().greet()             #//= User.greet User.greet
    User.objects.filter(id=1).first().greet()           #//= User.greet
    for row in db.query(User).all(): row.greet()        #//= User.greet
    db.get(User, 1).greet(); db.query(User).count().greet() #//= User.greet
    db.execute(select(User).limit(1)).scalar().greet()  #//= User.greet
    stack.enter_context(current()).greet()              #//= current User.greet
    _, b = await asyncio.gather(db, User()); b.greet()   #//= User User.greet`})
}

func TestPythonFallbackImports(t *testing.T) {
	checkUsers(t, files{
		"fast.py": "def load(): ...", "slow.py": "def load(): ...",
		"compat.py": "try:\n  from fast import load\nexcept ImportError:\n  from slow import load\ndef near(): load()",
		"app.py":    "from compat import load\ndef far(): load()",
		"own.py":    "try:\n  def dump(): ...\nexcept E:\n  from fast import load as dump\ndef writes(): dump()",
	}, map[string]string{"own.py:dump": "writes", "fast.py:load": "far near writes?", "slow.py:load": "far? near?"})
}

func TestClassMethodsDispatch(t *testing.T) {
	checkUsers(t, files{"a.py": `
class Base:
    @classmethod
    def name(cls): ...
    @classmethod
    def make(cls): cls.name()
    def own(self): type(self).name()
class Sub(Base):
    @classmethod
    def name(cls): ...
def named(): Base.name()
def given(kind: type[Base]): kind.name()`,
		"a.ts": `
			class Base { static label() {} static make() { this.label() } own() { this.constructor.label() } }
			class Sub extends Base { static label() {} }
			function named() { Base.label() }`,
	}, map[string]string{"a.py:Sub.name": "Base.make Base.own given", "a.ts:Sub.label": "Base.make Base.own"})
}
