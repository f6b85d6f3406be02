package resolve_test

import "testing"

const cargo = "[package]\nname = 'app'\nedition = '2021'\n[dependencies]\nkit = '1'"

func TestRustWrappers(t *testing.T) {
	checkMarked(t, files{"Cargo.toml": cargo, "src/lib.rs": `
		struct Db; impl Db { fn run(&self) {} }
		struct Tool { call: Option<Arc<dyn Fn(Db) + Send>> }
		fn later() -> Pin<Box<dyn Future<Output = Db> + Send>> {}
		fn hook(f: Box<dyn Fn(u8, Db)>) -> Box<dyn Fn(Db)> { Box::new(|d| d.run()) } //= Db.run
		async fn f(kit::State(db): kit::State<Arc<Db>>, m: Mutex<Db>, odd: kit::Pooled<Db>, mut rx: Receiver<Db>, o: Option<Arc<Db>>) {
			db.run(); odd.run(); if let Some(d) = o { d.run() }          //= Db.run Db.run Db.run
			m.lock().run(); m.lock().unwrap().run(); m.lock().await.run(); //= Db.run Db.run Db.run
			later().await.run(); rx.recv().await?.run();                  //= later Db.run Db.run
			kit::spawn(async move { Db }).await?.run();                   //= Db.run
			Tool { call: Some(Arc::new(|d| d.run())) };                   //= Db.run
			kit::select! { Some(d) = rx.recv() => d.run(), d = later() => d.run() } //= Db.run later Db.run
			let _ = Box::new(|d| d.run()) as Box<dyn Fn(Db)>;             //= Db.run
			hook(Box::new(|_, d| d.run()));                               //= hook Db.run
		}`,
	})
}

func TestRustLeavesOnlyWhenCertain(t *testing.T) {
	checkUsers(t, files{"Cargo.toml": cargo, "src/lib.rs": `
		mod a { pub struct Db; impl Db { pub fn run(&self) {} pub fn len(&self) {} } pub fn start() {} }
		fn opaque(x: kit::Handle) { x.run() }
		fn standard(v: Vec<u8>) { v.len(); kit::start() }
		fn unlisted() { made::start() }
		fn unbound() { start() }`,
	}, map[string]string{"src/lib.rs:a.Db.run": "opaque?", "src/lib.rs:a.Db.len": "", "src/lib.rs:a.start": "unbound? unlisted?"})
}

func TestRustMacrosAndAttributes(t *testing.T) {
	checkUsers(t, files{"Cargo.toml": cargo, "src/lib.rs": `
		fn limit() {} fn port() {} fn hint() {} fn long() {} fn check() {}
		mod date { pub fn serialize() {} }
		struct Page { #[serde(default = "limit", rename = "long")] a: u8, #[serde(with = "date")] b: u8 }
		struct Args { #[arg(long, value_parser = crate::port)] a: u8 }
		enum Failure { #[error("{}", hint(.0))] Exec(String) }
		macro_rules! id { ($n:ident) => { impl $n { fn parse_id(&self) { check() } } } }
		struct Key; id!(Key);
		macro_rules! key { () => {{ let k = $crate::Key; k }}; }
		fn generated() { key!().parse_id() }
		#[fixture] fn db() {} #[fixture] fn user(db: Db) {}
		#[rstest] fn logs_in(#[from(user)] u: User, #[case] limit: u8) {}
		struct Named { a: u8 } table! { Named => 1 }
		const QUERY: &str = include_str!("../sql/q.sql");`,
	}, map[string]string{
		"src/lib.rs:limit": "Page", "src/lib.rs:long": "", "src/lib.rs:date.serialize": "Page", "src/lib.rs:port": "Args", "src/lib.rs:hint": "Failure",
		"src/lib.rs:check": "id.$n.parse_id", "src/lib.rs:id.$n.parse_id": "generated id?", "sql/q.sql": "QUERY",
		"src/lib.rs:db": "user", "src/lib.rs:user": "logs_in", "src/lib.rs:Named": "src/lib.rs",
	})
}

func TestRustStandardTraits(t *testing.T) {
	checkMarked(t, files{"lib.rs": `
		struct A; struct B; #[derive(Debug)] struct C;
		impl Display for A { fn fmt(&self) {} }
		impl Debug for A { fn fmt(&self) {} }
		impl Display for C { fn fmt(&self) {} }
		impl Add for A { fn add(self, o: A) {} }
		impl PartialEq for A { fn eq(&self, o: &A) {} }
		impl Iterator for B { fn next(&mut self) {} }
		impl From<A> for B { fn from(a: A) {} }
		impl FromStr for B { fn from_str(s: &str) {} }
		fn f(a: A, b: B, c: C, s: &str) {
			println!("{{}} {} {a:?} {:?}", a, c); a.to_string(); //= A.fmt@3 A.fmt@4 A.fmt@3
			a + a; a != a; for x in b {}                        //= A.add A.eq B.next
			a.into(); b.into(); s.parse::<B>();                 //= B.from B.from_str
		}
		fn low() -> Result<(), A> { low()? }  //= low
		fn high() -> Result<(), B> { low()? } //= low B.from`,
	})
	checkUsers(t, files{"lib.rs": `
		struct Lock;
		impl Drop for Lock { fn drop(&mut self) {} }
		fn holds() { let _held = Lock; }
		fn borrows(held: &Lock) {}
		trait Handler<T> { fn handle(&self, x: T); }
		impl Handler<u8> for Lock { fn handle(&self, x: u8) {} }
		fn bytes(h: &dyn Handler<u8>) { h.handle(1) }
		fn bound<H: Handler<String>>(h: H) { h.handle(1) }
		fn texts(h: &dyn Handler<String>) { h.handle(1) }`,
	}, map[string]string{"lib.rs:Lock.drop": "borrows? holds", "lib.rs:Lock.handle": "bytes"})
}

func TestRustTwins(t *testing.T) {
	checkUsers(t, files{
		"Cargo.toml": cargo, "src/unix.rs": "pub fn open() {}", "src/windows.rs": "pub fn open() {}",
		"src/lib.rs": `
			#[cfg(unix)] mod unix; #[cfg(unix)] use unix::*;
			#[cfg(windows)] mod windows; #[cfg(windows)] use windows::*;
			fn anywhere() { open() }
			#[cfg(target_os = "linux")] fn on_linux() { open() }
			fn in_block() { #[cfg(not(unix))] { open() } }`,
	}, map[string]string{"src/unix.rs:open": "anywhere on_linux", "src/windows.rs:open": "anywhere in_block"})
}

func TestRustTwinThatIsAnImport(t *testing.T) {
	checkUsers(t, files{
		"Cargo.toml": cargo,
		"src/net.rs": `
			pub fn by_table() {}
			#[cfg(not(feature = "nightly"))] pub use by_table as check;
			#[cfg(feature = "nightly")] pub fn check() {}
			fn beside() { check() }`,
		"src/lib.rs": `
			mod net;
			use net::check;
			fn imported() { check() }
			fn by_path() { net::check() }
			fn direct() { net::by_table() }`,
	}, map[string]string{"src/net.rs:check": "beside? by_path? imported?", "src/net.rs:by_table": "beside by_path direct imported"})
}
