package fact

import (
	"iter"
	"strings"
)

// Scope is a region that holds bindings.
type Scope struct {
	Kind   ScopeKind
	Parent ScopeID
	Symbol SymbolID // whose body it is, or 0
	Type   ExprID   // a function's declared result; the type that an extension extends; a block's #[cfg]; the type that an object is written as
	Bases  ListID   // what a type inherits, embeds or implements; an extension's trait; an object's spreads
}

// ScopeKind says how the bindings of a Scope are reached.
type ScopeKind uint8

// The names of the first three kinds are in sight of the code within. Those of
// the others, type parameters aside, are members: they are reached through a value.
const (
	ScopeModule    ScopeKind = iota // a file, a `mod`, a namespace
	ScopeBlock                      // a block, a loop, an arm of a match
	ScopeFunction                   // a function, a closure or a function type
	ScopeType                       // a class, struct or enum
	ScopeInterface                  // an interface or trait
	ScopeExtension                  // members added to a type: an `impl`, a Go receiver
	ScopeObject                     // an object literal
	ScopeRoutes                     // holds no names: its use sites belong to its Symbol, wherever they are written
)

// Binding gives a name a meaning within a scope.
type Binding struct {
	Name   string
	Kind   BindingKind
	Space  NameSpace
	Flags  BindingFlags
	Scope  ScopeID
	From   int32    // where it comes into sight; 0 for the whole scope
	Symbol SymbolID // 0 for a local
	Type   ExprID   // the declared type
	Value  ExprID
	When   ExprID // the condition under which it is built, as by Rust's #[cfg]
}

// WildcardList names a binding whose Value is an object that holds the only
// names that a wildcard takes from its module, as Python's __all__ does.
const WildcardList = "*"

// ImportAlias starts the name of a binding that a bundler's settings make. The rest is
// how some imports start, and its Value is a builtin named for the path that they mean.
const ImportAlias = "alias "

// BindingKind says what a Binding's Type and Value mean.
type BindingKind uint8

// The kinds of binding. Parameters and type parameters are listed in their order.
const (
	BindVariable      BindingKind = iota // a variable, field or assignment: of Type, or else like Value
	BindParameter                        // the same, for a parameter
	BindReceiver                         // the same, for `self` or a Go receiver
	BindDefinition                       // a function, type or module: Value is its body, or the type that it is built on
	BindAlias                            // an import, export or type alias: another name for Value
	BindWildcard                         // nameless: brings in the members of Value
	BindTypeParameter                    // Type is its bound and Value its default
	BindReturn                           // nameless: the function of this scope may return Value

	BindingKindCount // stays last
)

// BindingFlags are the modifiers of a Binding.
type BindingFlags uint8

// The modifiers.
const (
	FlagPublic   BindingFlags = 1 << iota // other modules may import it
	FlagHidden                            // out of sight in its own scope: `export {a as b}`, `self.b = a`
	FlagStatic                            // a member of the type, not of its instances
	FlagGetter                            // a function that reading the name calls
	_                                     // unused; stores hold these bits, so the others keep their places
	FlagVariadic                          // a parameter that takes the remaining arguments
	FlagOptional                          // a member that a value of its type may lack
	FlagFixture                           // a function that tests ask for by a parameter's name
)

// Has reports whether a binding has a modifier.
func (b *Binding) Has(flag BindingFlags) bool { return b.Flags&flag != 0 }

// NameSpace keeps apart things that may share a name in TypeScript and Rust.
type NameSpace uint8

// SpaceAny matches every other space.
const (
	SpaceAny NameSpace = iota
	SpaceValues
	SpaceTypes
	SpaceMacros
	SpaceFields
	SpaceFixtures // a parameter that asks for a fixture
	SpaceQuoted   // a string that reads like a name, and may be none
	SpaceFiles    // an import of a file's bytes: its Name is a path, a directory or a glob

	NameSpaceCount // stays last
)

// Meets reports whether a name in one space is in sight from the other.
func (s NameSpace) Meets(other NameSpace) bool {
	return s == other || s == SpaceAny || other == SpaceAny
}

// Expr is a value or a type, cut down to what tells which symbol a name means.
// X and the items of Args come earlier in Facts.Exprs. An Expr with a Relation
// is a use site, which belongs to the innermost symbol around Pos.
type Expr struct {
	Name     string
	Op       Op
	Relation Relation
	Space    NameSpace
	Pos      int32
	Scope    ScopeID // where it is written, but see OpBody
	X        ExprID
	Args     ListID
}

// Op is the form of an Expr.
type Op uint8

// The forms of expression.
const (
	OpNone     Op = iota // something of which nothing is known
	OpName               // Name, looked up from Scope
	OpMember             // X.Name; a tuple's members are "0", "1", …
	OpImport             // the module or file whose path is written Name
	OpBody               // the function, type, object or module whose body is Scope
	OpCall               // X(Args)
	OpInstance           // a value of type X: a literal, a cast, `new X(Args)`
	OpIndex              // X[Args]: a subscript (Name, if it is a number), or a generic X with type arguments
	OpElement            // what a loop over X yields
	OpTuple              // (Args), as a value or a type
	OpUnion              // any one of Args, as a value or a type
	OpBuiltin            // the language's own type Name, of the types Args: a slice, a map, a string
	OpOperator           // the language's own operator Name on X and Args: `await`, `?`, `super`

	OpCount // stays last
)

// Relation is the kind of an edge of the code graph.
type Relation uint8

// The relations. The zero Relation is none.
const (
	RelationReferences Relation = iota + 1
	RelationCalls
	RelationImports
	RelationInherits
	RelationImplements
	RelationDefines
	// RelationImplicit marks a call that the language or a library makes on X, and
	// that the graph shows as one of RelationCalls. Its Name lists methods; see Methods.
	RelationImplicit

	RelationCount // stays last
)

func (r Relation) String() string {
	return [...]string{"", "references", "calls", "imports", "inherits", "implements", "defines", "implicit"}[r]
}

// DebugFormat stands in an implicit call for the fmt of Rust's Debug. Plain "fmt" is Display's.
const DebugFormat = "Debug::fmt"

// Methods yields those that an implicit call names. Of "a b|c" it runs a, and b or else c.
func (e *Expr) Methods() iter.Seq[string] {
	return strings.FieldsFuncSeq(e.Name, func(r rune) bool { return r == ' ' || r == '|' })
}

// IsCapitalised reports whether a name starts with an ASCII capital, as types and components do by custom.
func IsCapitalised(name string) bool { return name != "" && 'A' <= name[0] && name[0] <= 'Z' }
