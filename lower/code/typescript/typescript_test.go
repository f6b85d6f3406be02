package typescript

import (
	"strings"
	"testing"

	gen "dipgen/gen/typescript"
	"dipgen/lower/code/internal/extract"
	"dipgen/lower/code/internal/extract/extracttest"
	"dipgen/lower/internal/harness/harnesstest"
)

func TestTableAgreesWithTheRuntime(t *testing.T) {
	harnesstest.SameTokens(t, table, gen.NewTypeScriptLexer, "as", "class", "a", "1", "e", ".", "*", "/", "=", "<", ">", "?",
		"{", "}", "[", "]", "$", "`", `"`, "'", `\`, "@param", "#", "\n", " ")
}

func TestSyntax(t *testing.T) {
	for _, test := range []struct {
		reader       *extract.Reader
		source, want string
	}{
		// Regular expressions, templates and JSX.
		{TypeScript, "a() / b() / c()", "a() b() c()"},
		{TypeScript, "if (a()) /b()[/]/.test(c())", "a() test() c()"},
		{TypeScript, "x = a++ / b() / 1, y = c! / d() / 1", "b() d()"},
		{TypeScript, "`a() ${b(`${c()}`)} } $ ${{ d: e() }}`", "b() c() e()"},
		{TSX, "<A<T> b='c()' d={e()}>f() it's <i.J /> {/* g() */}</A>", "A() e() J()"},
		{TSX, "<b>(a())</b>; let f: <T>(x: T) => T = <T,>(x: T) => g(x)", "function:f g()"},
		{TypeScript, "<A>b(); <T>(x: T) => c()", "b() c()"},

		// Where a statement ends.
		{TypeScript, "a()\nb()\n++c\n!d()", "a() b() d()"},
		{TypeScript, "a\n(b)\n[c()]", "a() c()"},
		{TypeScript, "function f() { return\nfunction g() {} }", "function:f function:f.g"},
		{TypeScript, "interface I { a: T\n[k: string]: T\n(x): T\n<U>(x): U\nm(): T }", "interface:I method:I.m"},
		{TypeScript, "a b", `line 1: syntax error at "b"`},

		// Angles and arrows.
		{TypeScript, "a<B<C>>(d); e < f || g > (h); i < j >> (k)", "a()"},
		{TSX, "type A = B<<T>() => T>; c<<T>() => T>(d << e())", "type:A c() e()"},
		{TypeScript, "const f = (a): a is B => c(), g = (): (() => D) => e()", "function:f function:g c() e()"},
		{TypeScript, "x ? (a) : b => c(); y ? d(e) : f => g(); z?.5:1", "c() d() g()"},

		// Keywords as names.
		{TypeScript, "of(type, get, async); for (const is of set) !satisfies(is); a.class.new(); throw as(1)", "of() satisfies() new() as()"},
		{TypeScript, "class A { static get() {} get of() {} set; async *delete() {} static { b() } }", "class:A method:A.get method:A.of method:A.delete b()"},
		{TypeScript, "import type from 'a'; import { type as, delete as b } from 'a' with { type: 'json' }; type T = 1", "type:T"},
		{TypeScript, "declare module 'm' { function f(): void } namespace A.B { export const enum E {} }", "module:m function:m.f module:A module:A.B enum:A.B.E"},
		{TypeScript, "async function f() { await using r = g(); @h class A { @i() accessor x } }", "function:f class:f.A g() h() i()"},

		// What is a definition.
		{TypeScript, "function f(a: A): A\nfunction f(a: B): B\nfunction f(a) {}", "function:f"},
		{TypeScript, "type A = { [K in B]: () => C; d: () => E }", "type:A method:A.d"},
		{JavaScript, "const a = (function b() {}), c = { d() {}, e: () => {}, f: g(() => {}) }", "function:a const:c method:c.d method:c.e g()"},
		{JavaScript, "A.prototype.b = function () {}; exports.c = class {}; module.exports = function d() {}", "method:A.b class:c function:d"},
		{JavaScript, "/** @param {function(a, <} b\n@type {", "line 1: syntax error at " + `"/** @param {function…"`},
		{JavaScript, "/** @param {function(a, <} b */ function f(b) {}", "function:f"},

		// Damage stays where it is.
		{TypeScript, "class A {\n  b( {\n    x()\n  }\n  c() {}\n}\nfunction d() {}", "class:A method:A.b method:A.c function:d line 3: syntax error at \"(\""},
		{TSX, "function a() {\n  return <b>\n}\nfunction c() {}", "function:a function:c line 3: syntax error at \"}\""},
		{TypeScript, "function a() {\n  if (b) {\n}\nfunction c() {}", `function:a function:c line 3: syntax error at "}"`},
		{TypeScript, "a('b\nc()", `a() c() line 1: syntax error at "'b"`},
	} {
		if got := extracttest.Summary(test.reader.Facts(test.source)); got != test.want {
			t.Errorf("%s\n got %s\nwant %s", test.source, got, test.want)
		}
	}
}

func TestExported(t *testing.T) {
	facts := JavaScript.Facts(`
		export class A { a() {} #b() {} }
		function c() { function d() {} }
		function e() {}
		function f() {}
		export { c }
		module.exports = { e, g() {} }`)
	var exported []string
	for _, symbol := range facts.Symbols {
		if symbol.Exported {
			exported = append(exported, symbol.Name)
		}
	}
	if got, want := strings.Join(exported, " "), "A a c e g"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("@a export class A<T> extends B { m({ b = /c/ }: T[]): this { return `${<D e={f} />}` } }")
	f.Add("/** @typedef {Object} A\n@prop {import('b').C} d */ const { e } = require('f'); A.prototype.g = async (h) => h?.[0]")
	f.Add("import a, * as b from 'c'; export { a as default }; type D<E> = E extends [f: infer G] ? (h) => G : never")
	f.Fuzz(func(t *testing.T, source string) {
		for _, reader := range []*extract.Reader{TypeScript, JavaScript} {
			extracttest.CheckPlaces(t, reader.Facts(source), source)
		}
	})
}
