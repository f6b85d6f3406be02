package rust

import (
	"testing"

	gen "dipgen/gen/rust"
	"dipgen/lower/code/internal/extract/extracttest"
	"dipgen/lower/internal/harness/harnesstest"
)

func TestTableAgreesWithTheRuntime(t *testing.T) {
	harnesstest.SameTokens(t, table, gen.NewRustLexer, "pub", "crate", "extern", "r", "b", "1", ".", "*", "/", "=", "<", "(", ")",
		"#", "!", "$", `"`, "'", `\`, "\n", " ")
}

func TestSyntax(t *testing.T) {
	for _, test := range []struct{ body, want string }{
		// Literals and comments.
		{`a(r##"b() "# c()"##, br"\", c"d()"); e()`, "a() e()"},
		{`/* a() /* b() */ c() */ d('"', '\'', 'é'); 'e: loop { f::<'e>() }`, "d() f()"},
		{"1.a(); 1.0.b(); 1..c(); x.0.1.d(); e(1.)", "a() b() c() d() e()"},

		// Braces and angles.
		{"if a() == B { c() } else if D { e() }", "a() c() e()"},
		{"for x in 0.. { a(B { c: d(), ..e() }) }", "a() d() e()"},
		{"match a() { B => {} (c, d) if e() => f(), _ => unsafe { g() }.h() }", "a() e() f() g() h()"},
		{"let x: A<<B as C>::D>= e::<F<G>>() << h() >> 1; &x[i as usize..]", "e() h()"},
		{"if let A(b) = c() && let 0..=9 = d() {} let E = f() else { g() };", "c() d() f() g()"},
		{"a(async move |b: C| -> D { e().await? }); const { f() };", "a() e() f()"},

		// Weak keywords.
		{"let (union, default, raw, dyn) = r#match(&raw const x); union(default())", "match() union() default()"},

		// Macros.
		{`a!(b(), c = d().e(), "f" => g(), { "h": [i()] }); j!{ <#x> k() }`, "a() b() d() e() g() i() j() k()"},
		{"quote! { fn a() { b() } }", "quote() b()"},

		{"a() b()", `a() b() line 1: syntax error at "b"`},
	} {
		if got := extracttest.Summary(Reader.Facts("fn f() { " + test.body + " }")); got != "function:f "+test.want {
			t.Errorf("%s\n got %s\nwant function:f %s", test.body, got, test.want)
		}
	}
}

func TestItems(t *testing.T) {
	for _, test := range []struct{ source, want string }{
		{"pub(in a::b) struct A(pub (B, C)); union D { e: F } enum G { H { i: J } = 1 } static mut K: L = m();", "struct:A struct:D enum:G const:K m()"},
		{"unsafe trait A: B { type C<'a>: D; const E: u8; fn f(u8, &[u8]); }", "trait:A type:A.C const:A.E method:A.f"},
		{"impl<T> !A for B<T> {} impl<const N: usize> a::C<N> { pub const unsafe fn d(self: Box<Self>) -> impl E + use<> {} }", "method:C.d"},
		{`unsafe extern "C" { safe fn a(b: *const u8, ...); } extern crate c as d;`, "function:a"},
		{"cfg_if! { if #[cfg(a)] { fn b() {} } else { mod c; } } d! { struct enum e }", "function:b module:c cfg_if() d()"},
		{"macro_rules! a { ($($b:ident),*) => { $(fn $b() { c() })* } }", "macro:a c()"},
		{"impl A {\n    fn b(: {\n    }\n    fn c() {}\n}\nfn d() {}", `method:A.b method:A.c function:d line 2: syntax error at ":"`},
		{"fn a() {\n    b!(1, (2;\n}\nfn c() {}", `function:a function:c b() line 3: syntax error at "}"`},
		{"fn a() {\n    if b {\n}\nfn c() {}", `function:a function:c line 3: syntax error at "}"`},
	} {
		if got := extracttest.Summary(Reader.Facts(test.source)); got != test.want {
			t.Errorf("%s\n got %s\nwant %s", test.source, got, test.want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(`#[cfg(any(a, b = "c"))] pub use d::{self, e::*, f as g}; #[path = "h"] mod i; macro_rules! j { ($k:tt) => {} }`)
	f.Add("impl<T: A> B for C<T> where T: Fn(D) -> E { fn f(&self, (g, h): I) { match j!(k?) { L { m, .. } => |n| n[..].o::<P>() } } }")
	f.Fuzz(func(t *testing.T, source string) { extracttest.CheckPlaces(t, Reader.Facts(source), source) })
}

func TestTestsAreMarked(t *testing.T) {
	facts := Reader.Facts(`
		#[tokio::test(flavor = "x")] fn a() {}
		#[helpers::e2e_test] fn b() {}
		#[test_log::test] fn c() {}
		#[cfg_attr(unix, test)] fn d() {}
		proptest! { #[test] fn e(n in 0..1u8) {} }
		#[cfg_attr(test, inline)] #[latest] fn plain() {}`)
	for _, symbol := range facts.Symbols[1:] {
		if symbol.Test == (symbol.Name == "plain") {
			t.Errorf("%s: Test is %v", symbol.Name, symbol.Test)
		}
	}
	if len(facts.Symbols) != 7 {
		t.Errorf("%d symbols, want 7", len(facts.Symbols))
	}
}
