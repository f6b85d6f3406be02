package resolve_test

import "testing"

func TestTypeScriptLeavesOnlyWhenCertain(t *testing.T) {
	checkUsers(t, files{
		"package.json": `{"dependencies": {"kit": "1", "built": "workspace:*"}}`,
		"lib.ts":       "export function format() {}\nexport class Cart { total() {}\n push() {} }",
		"app.ts": `
			import { format as theirs, type Box } from "kit"
			import { format as ours } from "built"
			import * as lib from "./lib"
			function declared() { theirs() }
			function unresolved() { ours() }
			function unimported() { format() }
			function wrapped(box: Box) { box.value.total() }
			function destructured() { const { total } = unknown(); total() }
			function property(props: { format: () => void }) { props.format() }
			function renamed() { const { mutate: format } = remote(); format() }
			function builtin(items: string[]) { items.push("") }
			function passed() { register(lib) }`,
	}, map[string]string{
		"lib.ts:format": "passed? property? renamed? unimported? unresolved?", "lib.ts:Cart.total": "destructured? wrapped?", "lib.ts:Cart.push": "",
	})
}

func TestBundlerAliases(t *testing.T) {
	checkMarked(t, files{
		"web/package.json":      "{}",
		"web/vite.config.ts":    `export default { resolve: { alias: { "#money": path.resolve(__dirname, "core", "money") } } }`,
		"web/webpack.config.js": `module.exports = { alias: [{ find: "ui", replacement: fileURLToPath(new URL("./parts", import.meta.url)) }] }`,
		"web/core/money.ts":     "export function price() {}",
		"web/parts/button.ts":   "export default function button() {}",
		"web/src/lib/log.ts":    "export function log() {}",
		"web/src/a.ts": `
			import { price } from "#money"; import b from "ui/button"; import { log } from "$lib/log"; import * as l from "@/lib/log?x"
			price(); b(); log(); l.log() //= price button log log`,
	})
}

func TestTypeScriptFunctionsAsValues(t *testing.T) {
	checkUsers(t, files{
		"lib.ts": `
			import { memo, lazy } from "react"
			export function levy() {}
			export const tax = levy
			function Row() {}
			export default memo(Row)
			export const Lazy = lazy(() => import("./page"))
			export interface Store { save(): void }
			function write() {}
			export const disk = { save: write }`,
		"page.ts": "export default function Page() {}\nexport function load() {}",
		"app.tsx": `
			import Line, { tax, Lazy, type Store } from "./lib"
			function aliased() { tax() }
			function List() { return <Line /> }
			function Route() { return <Lazy /> }
			function dynamic() { import("./page").then(({ load }) => load()) }
			function checkout(s: Store) { s.save() }`,
	}, map[string]string{
		"lib.ts:levy": "aliased tax", "lib.ts:Row": "List lib.ts", "page.ts:Page": "Lazy Route", "page.ts:load": "dynamic", "lib.ts:write": "checkout disk",
	})
}

func TestTypeScriptLibraries(t *testing.T) {
	checkMarked(t, files{"a.tsx": `
		import React, { createContext, useCallback, useContext, useMemo, useRef, useState, type FC } from "react"
		import { create } from "zustand"; import { persist } from "zustand/middleware"
		import { ref } from "vue"; import { defineStore } from "pinia"; import { inject } from "@angular/core"
		class Api { get() {} }
		const context = createContext<Api | null>(null)
		interface Bears { add(): void }
		const useBears = create<Bears>()(persist((set, get) => ({ add() {}, twice() { get().add() } })))
		const useUntyped = create(() => ({ clear() {} }))
		const useCart = defineStore("cart", { actions: { buy() {} } })
		const View: FC<{ api: Api }> = ({ api }) => {
			api.get(); useContext(context)!.get(); useRef<Api>(null).current.get() //= Api.get Api.get Api.get
			const [lazy] = React.useState(() => new Api()); lazy.get()             //= Api Api.get
			useMemo(() => api, []).get(); ref(api).value.get(); inject(Api).get()  //= Api.get Api.get Api.get
			const save = useCallback(() => {}, []); save()                         //= View.save
			useBears.getState().add(); useBears().add(); useBears(s => s.add)()    //= Bears.add useBears Bears.add useBears
			useUntyped().clear(); useCart().buy()                                  //= useUntyped useUntyped.clear useCart useCart.buy
		}
		class Old extends React.Component<{ api: Api }> { render() { this.props.api.get() } } //= Api.get`,
	})
}

func TestTypeScriptDispatch(t *testing.T) {
	checkUsers(t, files{"a.ts": `
		interface Store { save(): void; load(): void; close?(): void }
		class Disk { save() {} load() {} close() {} }
		class Log { save() {} }
		function use(s: Store) { s.save(); s.close() }
		class User { id = 1 }
		class Order { total = 1 }
		interface Repo<T> { put(x: T): void }
		class Users implements Repo<User> { put(x: User) {} }
		function users(r: Repo<User>) { r.put(null) }
		function orders(r: Repo<Order>) { r.put(null) }
		class Names implements Repo<string> { put(x: string) {} }
		function names(r: Repo<string>) { r.put(null) }
		function numbers<R extends Repo<number>>(r: R) { r.put(null) }
		function reassigned() { let x = new Disk(); x = new Log(); x.save() }
		class Money { constructor() {} toString() {} toJSON() {} *[Symbol.iterator]() {} }
		class Euro extends Money {}
		class Pound extends Money { constructor() { super() } }
		function shows(m: Euro) { return ` + "`${m}`" + ` }
		function encodes(m: Euro) { JSON.stringify(m); for (const x of m) {} }
		function makes() { new Euro() }`,
	}, map[string]string{
		"a.ts:Names.put": "names", "a.ts:Disk.save": "reassigned use", "a.ts:Log.save": "reassigned",
		"a.ts:Disk.close": "use?", "a.ts:Users.put": "users",
		"a.ts:Money.constructor": "Pound.constructor makes", "a.ts:Money.toString": "Euro? Pound? shows",
		"a.ts:Money.toJSON": "Euro? Pound? encodes", "a.ts:Money.[Symbol.iterator]": "Euro? Pound? encodes",
	})
}

func TestComponents(t *testing.T) {
	checkMarked(t, files{
		"lib.ts": "export function a() {}\nexport function b() {}",
		"A.vue": `<template>
			<!-- {{ a() }} --> //=
			<p :title="a()" class="b()">{{ b() }}</p>                 //= a b
			<Row v-for="(x, i) in a()" @click="b(); own()" #s="{y}" /> //= a b own
			</template>
			<script setup lang="ts">
			import { a, b } from "./lib"
			function own(): void { a() } //= a
			</script>
			<style>p { color: a() }</style> //=`,
		"B.svelte": `<script>import { a, b } from "./lib"</script>
			{#if a()}{b()}{:else if b()}it's{/if}      //= a b b
			{#each a() as x (x.id)}<p title="n {b()}"> //= a b
			<input {...a()} on:click={() => { b("}") }}>{/each} //= a b`,
	})
}

func TestTypeScriptClosuresTakeTheirPlacesTypes(t *testing.T) {
	checkMarked(t, files{"a.tsx": `
		class Db { run() {} }
		type Task = (db: Db) => void
		declare global { interface Window { db: Db } }
		interface Api { run: Db["run"] }
		function Job(props: { task: Task; children: Task }) {}
		const job = <Job task={db => db.run()}>{db => db.run()}</Job>  //= Job Db.run Db.run
		const tasks: Task[] = [db => db.run()]                         //= Db.run
		const named = { a: db => db.run() } satisfies Record<string, Task> //= Db.run
		function f(api: Api) { window.db.run(); api.run() }            //= Db.run Db.run`,
		"A.vue": `<template><p @click="open()" /></template> //= open
			<script>export default { methods: { open() {} }, mounted() { this.open() } } //= open
			</script>`,
	})
}

func TestTypeScriptGettersAndKeys(t *testing.T) {
	texts := files{"a.ts": `
		interface Sized { size: number }
		class Box { get size() { return 1 } private pack() {} onOpen() {} on(name: string) { this[name]() } }
		function reads(box: Box) { box.size; box["pack"]() } //= Box.size Box.pack
		function throughField(s: Sized) { return s.size }`,
	}
	checkMarked(t, texts)
	checkUsers(t, texts, map[string]string{"a.ts:Box.size": "reads throughField?", "a.ts:Box.onOpen": "reads?"})
}

func TestJSXCallsItsRuntime(t *testing.T) {
	checkUsers(t, files{
		"ui/nodes.ts":       "export function build() {}\nexport function h() {}\nexport function idle() {}",
		"ui/jsx-runtime.ts": "export { build as jsx } from './nodes'\nexport function jsxs() {}",
		"page.tsx":          "export const page = <p />",
		"old.jsx":           "// @jsx h\nimport { h } from './ui/nodes'\nexport const old = <p />",
	}, map[string]string{
		"ui/nodes.ts:build": "old.jsx? page.tsx? ui/jsx-runtime.ts", "ui/jsx-runtime.ts:jsxs": "old.jsx? page.tsx?",
		"ui/nodes.ts:h": "old.jsx?", "ui/nodes.ts:idle": "",
	})
}

func TestPolyfillsOfThePlatformsMethods(t *testing.T) {
	checkUsers(t, files{
		"polyfill.js": "Element.prototype.replaceChildren = function () {}\nArray.prototype.at = function () {}",
		"use.ts":      "function clear(box: HTMLDivElement) { box.replaceChildren() }\nfunction last(all: string[]) { all.at(-1) }",
	}, map[string]string{"polyfill.js:Element.replaceChildren": "clear?", "polyfill.js:Array.at": "last?"})
}
