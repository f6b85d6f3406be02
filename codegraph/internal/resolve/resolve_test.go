package resolve_test

import (
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dipgen/codegraph/internal/resolve"
	"dipgen/internal/form/fact"
	"dipgen/internal/testing/mangle"
	"dipgen/lower/code"
)

type files = map[string]string

// samples returns the repositories whose graphs the golden files pin.
func samples(t *testing.T) map[string]files {
	all := map[string]files{}
	root := os.DirFS(filepath.Join("..", "..", "..", "golden", "code"))
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if sample, path, _ := strings.Cut(name, "/"); err == nil && !entry.IsDir() && sample != "expected" {
			if all[sample] == nil {
				all[sample] = files{}
			}
			var text []byte
			text, err = fs.ReadFile(root, name)
			all[sample][path] = string(text)
		}
		return err
	})
	if err != nil || len(all) == 0 {
		t.Fatal("no samples", err)
	}
	return all
}

type repository struct{ *resolve.Memory }

func read(texts files) repository {
	repo := repository{&resolve.Memory{Sources: map[string]*fact.Facts{}, Manifest: files{}}}
	for path, text := range texts {
		if language := code.ForPath(path); language != nil {
			repo.Sources[path] = language.Extract([]byte(text))
		} else if resolve.IsManifest(path) {
			repo.Manifest[path] = text
		}
	}
	return repo
}

func (r repository) id(ref resolve.Ref) string {
	if ref.Symbol == 0 {
		return ref.Path
	}
	return ref.Path + ":" + r.Sources[ref.Path].QualifiedName(ref.Symbol)
}

func (r repository) symbols() (refs []resolve.Ref) {
	for _, path := range slices.Sorted(maps.Keys(r.Sources)) {
		for i := range r.Sources[path].Symbols {
			refs = append(refs, resolve.Ref{Path: path, Symbol: fact.SymbolID(i)})
		}
	}
	return refs
}

func (r repository) ref(t *testing.T, id string) resolve.Ref {
	for _, ref := range r.symbols() {
		if r.id(ref) == id {
			return ref
		}
	}
	t.Fatalf("no symbol %s", id)
	return resolve.Ref{}
}

func TestIncoming(t *testing.T) {
	all := samples(t)
	for _, test := range []struct{ why, sample, symbol, want string }{
		{"through an interface", "go", "store/store.go:Disk.Save",
			"cmd/shop/main.go:13 exact via store/store.go:Saver.Save, cmd/shop/main.go:43 exact via store/store.go:Saver.Save, " +
				"store/store.go:56 exact via store/store.go:Saver.Save, store/store.go:56 exact via store/store.go:Saver.Save"},
		{"not if the signature differs", "go", "store/store.go:Draft.Save", "cmd/shop/main.go:37 exact"},
		{"not a foreign type's namesake", "go", "store/store.go:counter.Close",
			"cmd/shop/main.go:14 inferred, cmd/shop/main.go:19 inferred, store/store.go:29 guess via store/store.go:counter"},
		{"under another build constraint", "go", "store/lock_windows.go:lock", "store/store.go:33 exact"},
		{"not when shadowed", "go", "cmd/shop/main.go:save", "cmd/shop/main.go:48 exact"},
		{"any file of an imported package", "go", "store/broken.go", "cmd/shop/main.go:7 exact"},
		{"under the name it is exported by", "python", "shop/cart.py:Cart",
			"shop/__init__.py:2 exact, shop/cart.py:27 inferred, shop/cart.py:47 exact, tests/test_cart.py:3 exact, tests/test_cart.py:8 exact, tests/test_cart.py:22 exact, tests/test_cart.py:24 exact"},
		{"not through super", "python", "shop/cart.py:GiftCart.total", "tests/test_cart.py:7 inferred, tests/test_cart.py:24 inferred via shop/cart.py:Cart.total, tests/test_cart.py:25 inferred via shop/cart.py:Cart.total"},
		{"an unknown receiver is a guess", "python", "shop/pay/methods.py:Card.charge",
			"shop/pay/methods.py:14 inferred, shop/pay/methods.py:20 inferred, shop/pay/methods.py:23 guess, tests/test_cart.py:13 inferred"},
		{"a file under another root", "protobuf", "third_party/money/v1/money.proto", "shop/v1/common.proto:4 exact"},
	} {
		repo := read(all[test.sample])
		if got := incoming(t, repo, test.symbol); got != test.want {
			t.Errorf("%s: %s\n got %s\nwant %s", test.why, test.symbol, got, test.want)
		}
	}
}

func incoming(t *testing.T, repo repository, symbol string) string {
	var sites []string
	for _, edge := range resolve.New(repo).Incoming(repo.ref(t, symbol)) {
		site := fmt.Sprintf("%s:%d %s", edge.Source.Path, edge.Line, edge.Confidence)
		if edge.Via.Path != "" {
			site += " via " + repo.id(edge.Via)
		}
		sites = append(sites, site)
	}
	return strings.Join(sites, ", ")
}

func TestDispatchSkipsSiblings(t *testing.T) {
	repo := read(files{"a.py": `
class Base:
    def run(self): ...
class Quick(Base):
    def run(self): ...
class Slow(Base): ...
def use(base: Base, slow: Slow):
    base.run()
    slow.run()
`})
	if got, want := incoming(t, repo, "a.py:Quick.run"), "a.py:8 exact via a.py:Base.run"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestImplementations(t *testing.T) {
	all := samples(t)
	for _, test := range []struct{ sample, symbol, want string }{
		{"go", "store/store.go:Saver", "store/store.go:Store store/store.go:Disk"},
		{"go", "store/store.go:Saver.Save", "store/store.go:Disk.Save"},
		{"python", "shop/cart.py:Cart", "shop/cart.py:GiftCart"},
		{"python", "shop/cart.py:Cart.total", "shop/cart.py:GiftCart.total"},
		{"python", "shop/cart.py:Cart.add", ""},
	} {
		repo := read(all[test.sample])
		var ids []string
		for _, ref := range resolve.New(repo).Implementations(repo.ref(t, test.symbol)) {
			ids = append(ids, repo.id(ref))
		}
		if got := strings.Join(ids, " "); got != test.want {
			t.Errorf("%s: got %s, want %s", test.symbol, got, test.want)
		}
	}
}

// The search by name must find every edge that reading all the files finds.
func TestIncomingMissesNoEdge(t *testing.T) {
	for name, texts := range samples(t) {
		repo := read(texts)
		whole := resolve.New(repo)
		for path := range repo.Sources {
			for _, edge := range whole.Edges(path) {
				implied := edge.Relation == fact.RelationDefines || edge.Relation == fact.RelationImplements && edge.Confidence == resolve.Inferred
				if edge.Target.Path != "" && !implied && edge.Confidence != resolve.Guess && !slices.Contains(resolve.New(repo).Incoming(edge.Target), edge) {
					t.Errorf("%s: %s:%d %s %s is not among the uses of %s", name, path, edge.Line, edge.Relation, edge.Name, repo.id(edge.Target))
				}
			}
		}
	}
}

func askEverything(repo repository) {
	r := resolve.New(repo)
	for _, ref := range repo.symbols() {
		if ref.Symbol == 0 {
			r.Edges(ref.Path)
		}
		r.Incoming(ref)
		r.Implementations(ref)
	}
}

func TestDamagedRepositoriesAreSurvived(t *testing.T) {
	for _, texts := range samples(t) {
		random := rand.New(rand.NewPCG(1, 2))
		for range 100 {
			damaged := files{}
			for _, path := range slices.Sorted(maps.Keys(texts)) {
				damaged[path] = string(mangle.Text(random, []byte(texts[path])))
			}
			askEverything(read(damaged))
		}
	}
}

func TestRingsEnd(t *testing.T) {
	repo := read(files{
		"a.go": `package p
type A B
type B A
type C = C
type I interface{ J; M() }
type J interface{ I }
type S[T any] struct{ *S[S[T]]; next S[[]T] }
func f[T T](t T, a A, c C, i I, s S[int]) { t.M(); a.M(); c.M(); i.M(); s.next.next.M() }
var x, y = y.M(), x.M()
`,
		"a.py": `from b import *
from b import ring
class A(B): ...
class B(A): ...
def f(): return g().m()
def g(): return f().m()
def h():
    return [h()]
def sound(): ...
ring(), missing(), A().m(), f().m(), h()[0][0].m(), sound()
`,
		"b.py": "from a import *\nfrom a import ring\n",
	})
	askEverything(repo)
	for symbol, want := range map[string]string{"a.py:sound": "a.py:10 exact", "a.go:I.M": "a.go:8 guess, a.go:8 guess, a.go:8 guess, a.go:8 exact, a.go:8 guess, a.go:9 guess, a.go:9 guess"} {
		if got := incoming(t, repo, symbol); got != want {
			t.Errorf("%s: got %s, want %s", symbol, got, want)
		}
	}
}
