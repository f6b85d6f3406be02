// Package fact holds what a source file says, between the readers that write it
// and the code graph that stores and resolves it. It is the compiler's inside.
package fact

import "slices"

// Facts are what one source file says, in terms that all languages share. They
// depend on the file's bytes and language alone.
//
// Symbols are what people ask about. Scopes, Bindings and Exprs are what it
// takes to work out which symbol a name means. The tables refer to each other
// by index, and places are byte offsets into the decoded text.
type Facts struct {
	Language string
	Package  string // as a Go or Protobuf file declares it
	Problem  string // why some of the file was not read, if so

	Symbols  []Symbol // the first is the file itself
	Scopes   []Scope  // the first is the file's
	Bindings []Binding
	Exprs    []Expr   // the first stands for "none"
	Lists    []ExprID // each list is its length and then its items; see List
	Lines    []int32  // where each line starts
}

// Indexes into the tables of Facts.
type (
	SymbolID int32
	ScopeID  int32
	ExprID   int32
	ListID   int32
)

// Symbol is a named definition.
type Symbol struct {
	// Kind is "file", "package", "module", "class", "struct", "interface",
	// "trait", "enum", "type", "function", "method", "field", "const", "var",
	// "macro", "message", "service", "rpc", "option", "workflow" or "node".
	Kind      string
	Name      string
	Owner     string // the type of a method that is written outside it
	Signature string
	Doc       string
	Parent    SymbolID // the symbol that it is written in, which comes earlier
	Start     int32
	Pos       int32 // of the name
	End       int32
	Digest    uint32 // of the text from Start to End
	Exported  bool
	Test      bool // marked as a test in the source, as by Rust's #[test]
	Setup     bool // it runs around the tests in its reach without being named, as Go's TestMain does
}

// Line returns the line, from 1, that holds the byte at offset.
func (f *Facts) Line(offset int32) int {
	line, _ := slices.BinarySearch(f.Lines, offset+1)
	return max(line, 1)
}

// List returns the items of a list. List 0 is empty.
func (f *Facts) List(id ListID) []ExprID {
	if id == 0 {
		return nil
	}
	return f.Lists[id+1 : id+1+ListID(f.Lists[id])]
}

// QualifiedName returns a symbol's name after those of its parents, as in "Store.Save".
func (f *Facts) QualifiedName(id SymbolID) string {
	symbol := &f.Symbols[id]
	name := symbol.Name
	if symbol.Owner != "" {
		name = symbol.Owner + "." + name
	}
	if symbol.Parent != 0 {
		name = f.QualifiedName(symbol.Parent) + "." + name
	}
	return name
}
