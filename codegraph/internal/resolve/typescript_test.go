package resolve_test

import (
	"testing"

	"dipgen/codegraph/internal/resolve"
)

func TestTypeScriptModules(t *testing.T) {
	checkMarked(t, files{
		"tsconfig.base.json": `{"compilerOptions": {"baseUrl": "lib", "paths": {"~/*": ["none/*", "deep/*"]}}}`,
		"app/tsconfig.json":  `{"extends": "../tsconfig.base"}`,
		"app/package.json":   `{"name": "app", "imports": {"#own": {"node": "./own.mjs"}}}`,
		"kit/package.json":   `{"name": "@a/kit", "main": "build/cjs/main.js", "exports": {"./parts/*": "./build/parts/*.js"}}`,
		"kit/src/main.ts":    "export function main() {}",
		"kit/src/parts/p.ts": "export function part() {}",
		"lib/plain.ts":       "export function plain() {}\nfunction hidden() {}",
		"lib/deep/index.ts":  "export * from './ring'\nexport * as all from './ring'\nexport default () => {}",
		"lib/deep/ring.ts":   "export * from '.'\nexport interface Both { typed(): void }\nexport function Both() {}",
		"app/own.mts":        "export const own = () => {}",
		"app/globals.js":     "function everywhere() {}",
		"app/whole.js":       "class Whole { m() {} }\nmodule.exports = Whole\nmodule.exports.extra = function () {}",
		"app/parts.js":       "function inner() {}\nexports.outer = inner\nexports.self = () => exports.outer() //= inner",
		"app/use.ts": `
			import { plain, hidden } from "plain"
			import anonymous, { Both, all } from "~/index"
			import { own } from "#own"
			import { main } from "@a/kit"
			import { part } from "@a/kit/parts/p"
			import { everywhere as foreign } from "left-pad"
			import Whole from "./whole"
			import parts = require("./parts")
			plain(); hidden()                    //= plain
			anonymous(); own(); main(); part()   //= default own main part
			function f(b: Both) { b.typed(); Both(); all.Both() } //= Both.typed Both@3 Both@3
			everywhere(); foreign()              //= everywhere
			new Whole().m(); parts.outer()       //= Whole Whole.m inner
			const { extra } = require("./whole")
			extra();                             //= extra
			(await import("plain")).plain()      //= plain
			function g(plain) { plain() }        //=
			{ main(); var late = 1; const own = 1; own() } //= main`,
	})
}

func TestTypeScriptReceivers(t *testing.T) {
	checkMarked(t, files{"a.ts": `
		class A { m(): this { return this } static make() { return new this() } get b() { return new B() } }
		class B { m() {} }
		class C extends A { m() { return super.m() } c() {} } //= A.m
		class Box<T> { constructor(public held: T) {} }
		namespace Box { export function of() {} }
		interface Visitor { (a: A): void }
		interface Options { done?: (b: B) => void }
		declare function visit(v: Visitor, o?: Options): void
		declare function isB(x: unknown): x is B
		A.make().b.m()                               //= A.make A.b B.m
		new Box(new B()).held.m(); Box.of()          //= Box@5 B B.m Box.of
		visit(a => a.m(), { done(b) { b.m() } })     //= visit A.m B.m
		const v: Visitor = a => a.m()                //= A.m
		async function f(all: A[], byName: Map<string, B>, later: Promise<B>, either: A | B, x: any, r: Partial<Record<string, B>>) {
			for (const { b } of all) b.m()            //= A.b B.m
			all.filter(a => a).map(a => a.b)[0].m()   //= A.b B.m
			for (const [, b] of byName) b.m();        //= B.m
			(await later).m(); later.then(b => b.m()) //= B.m B.m
			either.m()                                //= A.m B.m
			if (x instanceof C) x.c(); else x.m()     //= C.c
			if (isB(x) && x.m()) {}                   //= isB B.m
			r.any.m(); (x as B).m(); "text".m()       //= B.m B.m
			let late; late = new B(); late.m()        //= B B.m
		}`, "b.js": `
		/** @typedef {import("./c")} Far */
		class Near {
			/** @param {object} options
			 *  @param {?Far} options.far
			 *  @returns {Array.<Far>} */
			take({ far }) { this.kept = far }
			use() { this.kept.go(); this.take()[0].go() } //= Far.go Near.take Far.go
		}
		function Old() { this.near = new Near() }
		Old.prototype = { run() { this.near.use() } }     //= Near.use
		Old.run = function () { this.run() }              //= Old.run@12
		new Old().run()                                   //= Old Old.run@11`,
		"c.js": "module.exports = class Far { go() {} }",
	})
}

func TestTypeScriptRings(t *testing.T) {
	checkMarked(t, files{"a.ts": `
		class A { m() {} }
		function f<T extends T | A, U extends V | A[], V extends U | A[]>(t: T, u: U) {
			t.m(); t(); for (const a of u) a.m() //= A.m A.m
		}`,
	})
}

func TestTypeScriptGlobals(t *testing.T) {
	checkMarked(t, files{
		"globals.d.ts": "declare function track(): void\n",
		"a/one.js":     "function shared() {}\nfunction setTimeout() {}\nfunction only() {}\n",
		"a/page.js":    "shared(); track() //= shared track\n",
		"b/two.js":     "function shared() {}\n",
		"c/page.js":    "shared(); only() //= only\n",
		"module.ts":    "import 'x'\nsetTimeout(); only(); track() //= track\n",
	})
}

func TestTypeScriptStaticAndInstanceMembersStayApart(t *testing.T) {
	checkMarked(t, files{"a.ts": `
		class Base { run() {} static make() {} static held = new Base() }
		class Sub extends Base {
			static run() { super.make(); this.make(); this.kept = new Base() } //= Base.make Base.make Base
			make() { super.run(); this.run(); super.make(); this.kept.run() }  //= Base.run Base.run
			static use() { this.kept.run() }                                   //= Base.run
		}
		interface Sub { merged(): void }
		namespace Sub { export function spaced() {} }
		type Maker = typeof Base
		function f(sub: Sub, base: Base, maker: Maker, either: typeof Sub | undefined, made: InstanceType<typeof Base>) {
			sub.run(); sub.make(); Sub.run(); Sub.make()       //= Base.run Sub.make Sub.run Base.make
			base.make(); Base.run(); base.held.run()           //=
			sub.merged(); Sub.spaced()                         //= Sub.merged Sub.spaced
			Sub.merged(); sub.spaced()                         //=
			maker.make(); new maker().run(); either.run()      //= Base.make Base Base.run Sub.run
			made.run(); maker.run()                            //= Base.run
		}
		function fresh() { return new Base() }
		function g<T extends typeof Base>(maker: T, made: InstanceType<T>, result: ReturnType<typeof fresh>, call: typeof fresh) {
			maker.make(); new maker().run(); made.run()        //= Base.make Base.run Base.run
			result.run(); call().run()                         //= Base.run fresh Base.run
		}`, "b.js": `
		function Old() {}
		Old.create = function () {}
		Old.prototype.go = function () {}
		const old = new Old(), plain = {}
		old.own = function () {}
		plain.added = function () {}
		Old.create(); old.go(); old.own(); plain.added() //= Old.create Old.go old.own plain.added
		Old.go(); old.create(); Old.own()                //=`,
	})
}

func TestTypeScriptStaticMethodsOverrideNoOthers(t *testing.T) {
	repo := read(files{"a.ts": "class Base { run() {} }\nclass Sub extends Base { static run() {} }\nclass Heir extends Base { run() {} }"})
	got := resolve.New(repo).Implementations(repo.ref(t, "a.ts:Base.run"))
	if len(got) != 1 || repo.id(got[0]) != "a.ts:Heir.run" {
		t.Errorf("Base.run is overridden by %v", got)
	}
}
