package resolve

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"

	"dipgen/internal/form/fact"
	"dipgen/lower/code"
)

// What is known of the world outside a TypeScript or JavaScript repository. Packages
// are described in TypeScript itself, and evaluated like any file of the repository.

//go:embed typescript_libraries.d.ts
var libraryDeclarations []byte

var libraryFacts = sync.OnceValue(func() *fact.Facts { return code.ForPath(".ts").Extract(libraryDeclarations) })

// library returns the description of a package, or nil.
func (ts *typescript) library(name string) *value {
	if ts.libraries == nil {
		ts.libraries = &file{Facts: libraryFacts(), dir: ".", rules: ts}
	}
	for _, id := range ts.libraries.named(0, strconv.Quote(strings.TrimPrefix(name, "node:"))) {
		return ts.valueOfBinding(binding{ts.libraries, id})
	}
	return nil
}

// isCurried reports whether a library's function is called without an argument that it
// requires, as zustand's create<T>() is.
func isCurried(function *value, args []fact.ExprID) bool {
	if len(args) > 0 || !function.file.isLibrary() || function.body().Symbol == 0 {
		return false
	}
	parameters := function.parameters()
	return len(parameters) > 0 && !parameters[0].get().Has(fact.FlagOptional)
}

var nodeModules = words(`
	assert async_hooks buffer child_process cluster console crypto dgram dns events fs http http2 https module
	net os path perf_hooks process querystring readline stream string_decoder timers tls tty url util v8 vm
	worker_threads zlib bun`)

// globalObjects may have any global for a member.
var globalObjects = words("window globalThis global self")

// scriptGlobals are the names that the language, browsers, Node, test runners and component compilers supply.
var scriptGlobals = words(`
	Array ArrayBuffer BigInt Boolean DataView Date Error Float32Array Float64Array Function Infinity Int32Array
	Intl JSON Map Math NaN Number Object Promise Proxy RangeError Reflect RegExp Set String Symbol SyntaxError
	TypeError Uint8Array Uint16Array Uint32Array WeakMap WeakRef WeakSet arguments decodeURI decodeURIComponent
	encodeURI encodeURIComponent eval isFinite isNaN parseFloat parseInt Awaited Exclude InstanceType Iterable
	Iterator NonNullable Omit Partial Pick Readonly ReadonlyArray Record Required ReturnType

	AbortController AbortSignal Blob CanvasRenderingContext2D ClipboardEvent CustomEvent DOMParser DOMRect
	Document DragEvent Element Event File FileReader FormData Headers Image IntersectionObserver KeyboardEvent
	MouseEvent MutationObserver Node PointerEvent ReadableStream Request ResizeObserver Response Storage
	TextDecoder TextEncoder URL URLSearchParams WebSocket Worker XMLHttpRequest addEventListener alert atob btoa
	cancelAnimationFrame clearInterval clearTimeout confirm console crypto document fetch getComputedStyle
	history localStorage location matchMedia navigator performance queueMicrotask removeEventListener
	requestAnimationFrame sessionStorage setInterval setTimeout structuredClone window globalThis global self

	Buffer __dirname __filename module process require setImmediate afterAll afterEach beforeAll beforeEach
	describe expect it jest test vi defineEmits defineExpose defineModel defineProps withDefaults`)

func isScriptGlobal(name string) bool {
	return scriptGlobals.has(name) || strings.HasPrefix(name, "HTML") || strings.HasPrefix(name, "SVG")
}

var primitives = words("primitive string number boolean")

// builtinMembers are those of strings, numbers, arrays, maps, sets, iterators and promises.
var builtinMembers = words(`
	add at catch charAt charCodeAt clear codePointAt concat delete endsWith entries every exec fill filter
	finally find findIndex findLast findLastIndex flat flatMap forEach get has hasOwnProperty includes indexOf
	join keys lastIndexOf length localeCompare map match matchAll next normalize padEnd padStart pop push reduce
	reduceRight repeat replace replaceAll reverse search set shift size slice some sort splice split startsWith
	substr substring test then toFixed toLocaleLowerCase toLocaleString toLowerCase toPrecision toReversed
	toSorted toString toUpperCase trim trimEnd trimStart unshift valueOf values`)

// leaves is certain of a package's own exports, and of the members of what the platform supplies.
func (ts *typescript) leaves(foreign, receiver *value) bool {
	owner, name := foreign.self, lastPart(foreign.name)
	switch {
	case owner == nil:
		return receiver == nil // or else it is an item of a table, which may be anything
	case owner.kind == kindFunction, receiver.is(kindSuper):
		return true
	case receiver != nil && receiver.file != nil && receiver.kind != kindModule:
		return false // a subclass may have what the class itself lacks
	case owner.kind == kindInstance && ts.isPatched(name):
		return false
	case globalObjects.has(owner.name):
		return isScriptGlobal(name)
	case primitives.has(owner.name), owner.name == "Promise" && owner.kind == kindInstance, isCollection(owner):
		return builtinMembers.has(name)
	case owner.self == nil && owner.kind == kindType:
		return true
	case owner.self == nil:
		isPlain := len(owner.args) == 0 && owner.name != "Object" && owner.name != "Function"
		return isPlain && isScriptGlobal(owner.name) && !ts.hasPolyfill(owner.name)
	}
	return isNodeModule(owner.self.name) && owner.kind == kindType
}

func isNodeModule(name string) bool {
	first, _, _ := strings.Cut(name, "/")
	return strings.HasPrefix(name, "node:") || nodeModules.has(first)
}

func (ts *typescript) isDynamic() bool                { return true }
func (ts *typescript) isConstructor(name string) bool { return name == "constructor" }
func (ts *typescript) isStructural(t *value) bool     { return isInterface(t) }

var implicitMethods = words("toString toJSON valueOf then next return handleEvent")

// calledFromOutside: a framework may call any method of a class that extends one of its own, or that it decorates.
func (ts *typescript) calledFromOutside(method binding) likelihood {
	name, class := method.get().Name, ts.ownerOf(method)
	isDecorated := len(ts.decoratorsOf(class.file.bindingOf(class.body().Symbol))) > 0
	isOutside := func(t *value) bool { return t.file == nil || t.file.isLibrary() }
	switch {
	case ts.isConstructor(name): // a container that injects dependencies may run it
		if isDecorated {
			return surely
		}
	case implicitMethods.has(name), strings.HasPrefix(name, "[Symbol."):
		return surely
	case slices.ContainsFunc(ts.ancestorsOf(class), isOutside):
		return extendsForeign(method)
	case isAmongTests(method.file), ts.isIndexed(class), isDecorated, len(ts.decoratorsOf(method)) > 0:
		return perhaps
	}
	return never
}

// onWindow finds a member of the global object, among those that the repository declares for Window.
func (ts *typescript) onWindow(window *value, q query) found {
	for _, b := range ts.symbolsNamed("Window") {
		if b.file.rules != ts.language || b.symbol().Kind != "interface" {
			continue
		}
		if m := ts.common.own(instanceOf(ts.valueOfBinding(b)), q); m.file != nil {
			return m
		}
	}
	return foreignMember(window, q.name)
}

// isIndexed reports whether a class's own file picks its members by a computed key, as in `this[name]()`.
func (ts *typescript) isIndexed(class *value) bool {
	f := class.file
	if ts.indexed[f] == nil {
		ts.indexed[f] = map[typeKey]bool{}
		for i := range f.Exprs {
			if expr := &f.Exprs[i]; expr.Op == fact.OpOperator && expr.Name == "subscript" && ts.eval(f, expr.X) != nil {
				ts.indexed[f][ts.eval(f, expr.X).key()] = true
			}
		}
	}
	return ts.indexed[f][class.key()]
}

func (ts *typescript) hasPolyfill(class string) bool {
	return slices.ContainsFunc(ts.symbolsNamed(class), func(b binding) bool { return b.symbol().Kind == "class" })
}

// isPatched reports whether the repository gives a class of the platform a method of some name, as a polyfill does.
func (ts *typescript) isPatched(method string) bool {
	return slices.ContainsFunc(ts.symbolsNamed(method), func(b binding) bool {
		return b.file.rules == ts.language && isScriptGlobal(b.symbol().Owner)
	})
}
