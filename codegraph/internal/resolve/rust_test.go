package resolve_test

import "testing"

func TestRustModules(t *testing.T) {
	checkMarked(t, files{
		"Cargo.toml": "[package]\nname = 'my-lib'\nedition = '2021'\n[dependencies]\nold = { path = 'old' }",
		"src/lib.rs": `
			#[macro_use] mod macros;
			pub mod a;
			#[path = "elsewhere/odd.rs"] mod renamed;
			pub use a::b::{self, deep as top};
			fn root() { renamed::odd(); b::deep(); top(); old::entry(); stranger::entry() } //= odd deep deep entry
			mod inline { fn f() { root(); super::root() } } //= root`,
		"src/macros.rs":        "macro_rules! shout { () => {} }",
		"src/elsewhere/odd.rs": "pub fn odd() { super::root() } //= root",
		"src/a.rs":             "pub mod b;\npub use self::b::*;\npub fn b() { b::deep(); shout!(deep()) } //= deep shout deep",
		"src/a/b/mod.rs": `
			use super::*;
			pub fn deep() { crate::root(); b() } //= root b@3
			#[cfg(windows)] fn twin() {}
			#[cfg(any(unix, feature = "x"))] fn twin() {}
			fn shadow(deep: fn()) { deep(); twin(); let twin = twin(); twin() } //= twin@5 twin@5`,
		"tests/t.rs":          "fn root() {}\nfn t() { my_lib::a::deep(); crate::root() } //= deep root",
		"old/Cargo.toml":      "[package]\nname = 'old'",
		"old/src/lib.rs":      "mod m;\npub fn entry() {}",
		"old/src/m.rs":        "use entry;\nfn f() { entry(); ::entry() } //= entry entry",
		"stranger/Cargo.toml": "[package]\nname = 'stranger'",
		"stranger/src/lib.rs": "pub fn entry() {}",
	})
}

func TestRustReceivers(t *testing.T) {
	checkMarked(t, files{"lib.rs": `
		struct A { b: B, all: Vec<B> }
		#[derive(Clone, Default)] struct B;
		struct Wrap(B);
		enum Either<L> { Left(L), Right { a: Box<A> } }
		type Fallible<T, E = B> = Result<T, E>;
		impl A { fn b(&self) -> Fallible<B> { self.b.m() } }               //= B.m
		impl B { fn m(&self) {} fn apply<R, F>(f: F) -> R where F: Fn(&A) -> R {} }
		impl Deref for Wrap { type Target = B; }
		impl From<A> for Wrap { fn from(a: A) -> Self {} }
		impl From<B> for Wrap { fn from(b: B) -> Self {} }
		impl fmt::Display for B { fn fmt(&self, f: F) {} }
		trait Named { fn name(&self); fn again(self) -> Self {} }
		trait Loud { fn shout(&self) {} }
		trait Callable { fn map(&self) {} }
		impl Named for B { fn name(&self) {} }
		impl<T: Named> Loud for T {}
		impl<F: Fn()> Callable for F {}
		fn f<T: Named>(a: A, e: Either<B>, w: Arc<Wrap>, t: T, map: HashMap<u8, B>, o: Option<B>) {
			a.b()?.m(); a.b().unwrap_err().m();                             //= A.b B.m A.b B.m
			match e { Either::Left(b) => b.m(), Either::Right { a } => a.b() } //= B.m A.b
			for (_, b) in a.all.iter().enumerate() { b.m() }                //= B.m
			map.get(&1).map(|b| b.clone().m()); a.all[0].m();               //= B.m B.m
			w.m(); w.0.name(); t.name();                                    //= B.m B.name Named.name
			B::default().again().m(); t.shout(); B.shout(); a.shout();      //= Named.again B.m Loud.shout Loud.shout
			Wrap::from(B); Wrap::from(unknown()); o.map(drop);              //= Wrap.from@11
			B::apply(|a| a.b.clone()).m(); fmt::Display::fmt(&a.b, f);      //= B.apply B.m B.fmt
		}`,
	})
}

func TestRustRings(t *testing.T) {
	checkMarked(t, files{"lib.rs": `
		trait A { fn m(&self) {} }
		type Any = dyn A + Send;
		use Any::*; use *;
		use x::y; use y::x;
		struct B; impl Deref for B { type Target = B; }
		fn f<T: T + A, U: Box<U>>(t: T, u: U, b: B) {
			t.m(); u(); for x in u { x.m() } b.m(); m(); x::y() //= A.m
		}`,
	})
}
