package codegraph_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"dipgen/codegraph"
	"dipgen/internal/testing/testrepo"
)

// In a small repository a diff resolves every file, and in a large one only those
// that an edit may have rebound. So filler must make no difference.
func TestADiffFindsTheSameEdgesInALargeRepository(t *testing.T) {
	variants := map[string][]string{
		"go.mod": {"module m\n"},
		"a/types.go": {
			"package a\ntype A struct{}\ntype B struct{}\nfunc (A) Run() {}\nfunc (B) Run() {}\ntype Box struct{ Item A }\n",
			"package a\ntype A struct{}\ntype B struct{}\nfunc (A) Run() {}\nfunc (B) Run() {}\ntype Box struct{ Item B }\n",
			"package a\ntype A struct{ B }\ntype B struct{}\nfunc (B) Run() {}\ntype Box struct{ Item A }\n",
		},
		"a/more.go":  {"package a\n", "package a\nfunc (A) Stop() {}\n", "package a\nfunc (B) Stop() {}\n"},
		"a/make.go":  {"package a\nfunc Make() A { return A{} }\n", "package a\nfunc Make() B { return B{} }\n"},
		"a/face.go":  {"package a\ntype Face interface{ Run() }\n", "package a\ntype Face interface{ Stop() }\n"},
		"b/pass.go":  {"package b\nimport \"m/a\"\nvar Held = a.Make()\nfunc Open() a.Box { return a.Box{} }\n"},
		"c/far.go":   {"package c\nimport \"m/b\"\nfunc far() { b.Held.Run() }\n"},
		"c/box.go":   {"package c\nimport \"m/b\"\nfunc box() { b.Open().Item.Run(); b.Open().Item.Stop() }\n"},
		"one.py":     {"class One:\n    def run(self): pass\ndef price(): pass\n"},
		"two.py":     {"class Two:\n    def run(self): pass\ndef price(): pass\n", "from one import One\nclass Two(One): pass\n"},
		"api.py":     {"from one import price as cost\n", "from two import price as cost\n", "from json import loads as cost\n", "from one import *\n"},
		"make.py":    {"import one, two\ndef make(): return one.One()\n", "import one, two\ndef make(): return two.Two()\n"},
		"holder.py":  {"from make import make\nclass Holder:\n    def __init__(self): self.item = make()\n"},
		"pass_on.py": {"from api import cost as fee\n"},
		"far.py":     {"from pass_on import fee\ndef far(): fee()\n"},
		"held.py":    {"from holder import Holder\ndef held(): Holder().item.run()\n"},
		"x.ts":       {"export class X { go() {} }\nexport function f() { return new X() }\n", "export class X { go() {} }\nexport function f() {}\n"},
		"y.ts":       {"export class Y { go() {} }\nexport function f() { return new Y() }\n"},
		"index.ts":   {"export { f } from './x'\n", "export { f } from './y'\n", "export * from './y'\n"},
		"use.ts":     {"import { f } from './index'\nexport const made = f()\n"},
		"end.ts":     {"import { made } from './use'\nfunction end() { made.go() }\n"},
	}
	filler := files{}
	for i := range 60 {
		filler[fmt.Sprint("filler/f", i, ".go")] = "package filler\n" + strings.Repeat("func init() {}\n", 60)
	}
	small, large := testrepo.New(t, files{"README": ""}), testrepo.New(t, filler)
	graphs := []*codegraph.Graph{graphOf(t, small), graphOf(t, large)}
	var changeable []string
	for _, path := range slices.Sorted(maps.Keys(variants)) {
		small.Write(files{path: variants[path][0]})
		large.Write(files{path: variants[path][0]})
		if len(variants[path]) > 1 {
			changeable = append(changeable, path)
		}
	}
	random, distant := rand.New(rand.NewPCG(1, 0)), 0
	for range 60 {
		small.Commit()
		large.Commit()
		path := pick(random, changeable...)
		change := files{path: pick(random, variants[path]...)}
		small.Write(change)
		large.Write(change)
		var answers [2]string
		for i, graph := range graphs {
			diff := must(graph.Diff(t.Context(), "HEAD", ""))
			for _, edge := range append(diff.AddedEdges, diff.RemovedEdges...) {
				answers[i] += link(edge) + "\n"
				if edge.Path != path {
					distant++
				}
			}
		}
		if answers[0] != answers[1] {
			t.Errorf("after %s became\n%s\nthe small one has\n%s\nand the large one\n%s", path, change[path], answers[0], answers[1])
		}
	}
	if distant < 40 {
		t.Errorf("only %d edges changed in files that were not edited", distant)
	}
}
