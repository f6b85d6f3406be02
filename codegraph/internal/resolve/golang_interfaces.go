package resolve

import (
	"slices"

	"dipgen/internal/form/fact"
)

// A Go type implements an interface by having its methods, with the same signatures.
// Those of a foreign interface that it embeds are not asked for.

func isInterface(t *value) bool {
	return t != nil && t.file != nil && t.body().Kind == fact.ScopeInterface
}

// methodSet returns the methods of an interface, embedded ones too.
func (g *golang) methodSet(t *value) []binding {
	methods, known := g.methodSets[t.key()]
	if !known {
		for _, part := range append([]*value{t}, g.ancestorsOf(t)...) {
			if isInterface(part) {
				methods = append(methods, part.file.ofKind(part.scope, fact.BindDefinition)...)
			}
		}
		g.methodSets[t.key()] = methods
	}
	return methods
}

func (g *golang) methodOf(t *value, name string) binding {
	m := g.common.member(t, query{name: name, from: t.file})
	if m.file == nil || m.get().Kind != fact.BindDefinition {
		return binding{}
	}
	return m.binding
}

// satisfies reports whether a concrete type has an interface's methods, of which there must be some.
func (g *golang) satisfies(t, wanted *value) bool { return g.fit(t, wanted) == surely }

// fit says whether a type has an interface's methods: perhaps, if some may
// come from a foreign type that it embeds.
func (g *golang) fit(t, wanted *value) likelihood {
	if t == nil || t.file == nil || isInterface(t) || len(g.methodSet(wanted)) == 0 {
		return never
	}
	fit := surely
	for _, method := range g.methodSet(wanted) {
		own, name := g.methodOf(t, method.get().Name), method.get().Name
		if own.file == nil && method.symbol().Exported && g.embedsForeign(t) {
			fit = perhaps
			continue
		}
		if own.file == nil || !g.reaches(own.file.path, method.ref()) {
			return never
		}
		declared := g.valueOfBinding(method)
		if len(wanted.args) > 0 { // Store[string] asks for other methods than Store[int]
			declared = g.valueOf(g.common.member(wanted, query{name: name, from: wanted.file}))
		}
		if !g.alike(g.valueOfBinding(own), declared, 0) {
			return never
		}
	}
	return fit
}

// embedsForeign leaves out locks, which are often embedded and seldom for an interface's sake.
func (g *golang) embedsForeign(t *value) bool {
	return slices.ContainsFunc(g.ancestorsOf(t), func(base *value) bool {
		return base.foreign() && firstPart(base.name) != "sync"
	})
}

func (g *golang) dispatchDoubt(owner *value, declared binding) likelihood {
	if slices.ContainsFunc(g.withEmbedders(owner), func(t *value) bool { return g.satisfies(t, g.ownerOf(declared)) }) {
		return never
	}
	return probably
}

// alike reports whether nothing tells two types apart.
func (g *golang) alike(a, b *value, depth int) bool {
	alike := func(a, b *value) bool { return g.alike(a, b, depth+1) }
	switch {
	case a == nil || b == nil || a.kind == kindParameter || b.kind == kindParameter || depth > maxTypeDepth/2:
		return true
	case a.kind == kindFunction && b.kind == kindFunction:
		if (a.body().Type == 0) != (b.body().Type == 0) || !alike(g.resultOf(a), substitute(g.resultOf(b), b.env)) {
			return false
		}
		return slices.EqualFunc(a.parameters(), b.parameters(), func(x, y binding) bool {
			return alike(g.valueOfBinding(x), substitute(g.valueOfBinding(y), b.env))
		})
	case a.kind != b.kind:
		return false
	case a.file == nil && b.file == nil:
		return canonicalName(a.name) == canonicalName(b.name) && slices.EqualFunc(a.args, b.args, alike)
	case a.ref().Path == "" || b.ref().Path == "":
		return a.ref() == b.ref() // two types without names are taken to match
	}
	if len(a.args) == len(b.args) && !slices.EqualFunc(a.args, b.args, alike) {
		return false
	}
	return a.key() == b.key() || g.twins(a.ref(), b.ref())
}

func canonicalName(name string) string {
	switch name {
	case "byte":
		return "uint8"
	case "rune":
		return "int32"
	case "os.FileInfo", "os.FileMode", "os.DirEntry":
		return "io/fs" + name[len("os"):]
	}
	return name
}

// interfacesWith returns the methods of this name that named interfaces declare.
func (g *golang) interfacesWith(name string) []binding {
	methods, known := g.abstract[name]
	if !known {
		for _, b := range g.membersNamed(name) {
			if b.file.rules == g.language && b.scope().Kind == fact.ScopeInterface && b.get().Kind == fact.BindDefinition {
				methods = append(methods, b)
			}
		}
		g.abstract[name] = methods
	}
	return methods
}

// withEmbedders returns a type and those that embed it, which may implement what it does not.
func (g *golang) withEmbedders(t *value) []*value {
	return append([]*value{t}, g.common.subtypes(t)...)
}

func (g *golang) overridden(method binding) []binding {
	owner, name := g.ownerOf(method), method.get().Name
	if owner == nil || owner.file == nil || isInterface(owner) {
		return nil
	}
	var all []binding
	for _, abstract := range g.interfacesWith(name) {
		if g.reaches(method.file.path, abstract.ref()) && slices.ContainsFunc(g.withEmbedders(owner), func(t *value) bool {
			return g.fit(t, g.ownerOf(abstract)) != never && (t == owner || g.methodOf(t, name) == method)
		}) {
			all = append(all, abstract)
		}
	}
	return all
}

// conforms is asked about the receivers of an interface's methods. One that is no interface embeds it.
func (g *golang) conforms(t, base *value) bool {
	if len(g.methodSet(base)) == 0 && isInterface(base) { // it only embeds foreign ones
		return true
	}
	fits := func(t *value) bool { return g.fit(t, base) != never }
	return !isInterface(base) || slices.ContainsFunc(g.withEmbedders(t), fits)
}

func (g *golang) subtypes(t *value) []*value {
	all := g.common.subtypes(t)
	methods := g.methodSet(t)
	if !isInterface(t) || len(methods) == 0 {
		return all
	}
	for _, method := range g.membersNamed(g.rarest(methods).get().Name) {
		if method.file.rules != g.language || method.scope().Kind != fact.ScopeExtension {
			continue
		}
		if owner := g.ownerOf(method); owner != nil && owner.file != nil {
			for _, candidate := range g.withEmbedders(owner) {
				if g.satisfies(candidate, t) {
					all = append(slices.Clip(all), candidate)
				}
			}
		}
	}
	return all
}

// impliedEdges returns what the file's types implement, by the methods that are declared for them.
func (g *golang) impliedEdges(f *file) []Edge {
	var edges []Edge
	for _, b := range f.ofKind(0, fact.BindDefinition) {
		t := g.valueOfBinding(b)
		if !t.is(kindType) || t.ref().Path == "" || isInterface(t) {
			continue
		}
		for _, wanted := range g.interfacesOf(instanceOf(t)) {
			edges = append(edges, Edge{
				Relation: fact.RelationImplements, Source: b.ref(), Line: f.Line(b.symbol().Pos),
				Name: g.symbol(wanted.ref()).Name, Target: wanted.ref(), Confidence: Inferred,
			})
		}
	}
	return edges
}

func (g *golang) interfacesOf(t *value) []*value {
	var all []*value
	tried := map[typeKey]bool{}
	var try func(wanted *value)
	try = func(wanted *value) {
		if tried[wanted.key()] || !isInterface(wanted) || wanted.ref().Path == "" {
			return
		}
		tried[wanted.key()] = true
		if g.satisfies(t, wanted) {
			all = append(all, wanted)
			for _, embedder := range g.common.subtypes(wanted) {
				try(embedder)
			}
		}
	}
	for _, part := range append([]*value{t}, g.ancestorsOf(t)...) {
		for _, name := range g.methodNames(part) {
			for _, wanted := range g.interfacesLedBy(name) {
				try(wanted)
			}
		}
	}
	return all
}

// maxLookalikes keeps the edges of an export linear. Implementations has no such limit.
const maxLookalikes = 200

// interfacesLedBy returns the interfaces whose first method has this name, so that each is tried for one name only.
func (g *golang) interfacesLedBy(name string) []*value {
	led, known := g.ledBy[name]
	if !known {
		for _, method := range g.interfacesWith(name) {
			if t := g.ownerOf(method); g.methodSet(t)[0] == method && len(led) < maxLookalikes {
				led = append(led, t)
			}
		}
		g.ledBy[name] = led
	}
	return led
}

// methodNames returns the names of the methods that are declared for a type.
func (g *golang) methodNames(t *value) []string {
	if t.ref().Path == "" {
		return nil
	}
	dir := t.file.dir
	if g.methods[dir] == nil {
		g.methods[dir] = map[string][]string{}
		for _, name := range g.repo.Files(dir) {
			if f := g.file(name); f != nil && f.rules == g.language {
				for i := range f.Symbols {
					if symbol := &f.Symbols[i]; symbol.Kind == "method" {
						owner := symbol.Owner + f.Symbols[symbol.Parent].Name
						g.methods[dir][owner] = append(g.methods[dir][owner], symbol.Name)
					}
				}
			}
		}
	}
	return g.methods[dir][t.file.Symbols[t.body().Symbol].Name]
}
