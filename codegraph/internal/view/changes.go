package view

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"dipgen/codegraph/internal/resolve"
	"dipgen/internal/form/fact"
)

// Changes are what edits did, in terms of the view that has them.
type Changes struct {
	Paths   []string       // of every file that differs
	Symbols []Ref          // added, moved or changed, or using a name that is now imported from elsewhere
	Removed []Ref          // of the base
	Users   []resolve.Edge // of what was removed, moved or exported anew
	// Statements are the files whose code outside any symbol changed. Loaded are
	// those of which only the imports changed, in a way that no symbol accounts for.
	Statements, Loaded []string
	// Opaque are the files that are no source, or that could not be read in full.
	Opaque []string
}

// Side is one version of a repository and the means to read its files.
type Side struct {
	*View
	Text func(*File) (string, error)
}

// FindChanges works out what the paths that differ between two sides come to.
func FindChanges(base, target Side, paths []string) (*Changes, error) {
	d := Compare(base.View, target.View)
	c := &Changes{Paths: paths, Symbols: slices.Clone(d.Added), Removed: d.Removed}
	gone := slices.Clone(d.Removed)
	for _, p := range d.Moved {
		c.Symbols, gone = append(c.Symbols, p.After), append(gone, p.Before)
	}
	for _, p := range d.Changed {
		// Or else an edit of one method would reach every user of its class.
		if target.Symbol(p.After).Kind != "class" || differ(base, target, p) {
			c.Symbols = append(c.Symbols, p.After)
		}
	}
	for _, path := range d.Files {
		switch file := (Ref{Path: path}); {
		case target.File(path) == nil && base.File(path) != nil:
			gone = append(gone, file)
		case target.File(path) != nil:
			c.addImports(base.File(path), target.File(path))
			if differ(base, target, Pair{file, file}) {
				c.Statements = append(c.Statements, path)
			}
		}
	}
	for _, ref := range gone {
		if base.Symbol(ref).Setup {
			for _, owner := range base.owners(ref) {
				c.Symbols = append(c.Symbols, target.Find(base.ID(owner))...)
			}
			c.Loaded = append(c.Loaded, ref.Path)
		}
		c.addUsers(base.View, target.View, base.users(nil, ref))
	}
	if len(c.Loaded)+len(c.Statements) > 0 { // a name that they export may mean something else now
		added, _, err := d.Edges(base.View, target.View)
		if err != nil {
			return nil, err
		}
		c.Users = append(c.Users, slices.DeleteFunc(added, func(e resolve.Edge) bool { return slices.Contains(d.Files, e.Source.Path) })...)
	}
	for _, path := range paths {
		before, after := base.File(path), target.File(path)
		if before == nil && after == nil || after != nil && after.Problem != "" || isTestData(path) {
			c.Opaque = append(c.Opaque, path)
		}
	}
	slices.SortFunc(c.Symbols, compareRefs)
	c.Symbols = slices.Compact(c.Symbols)
	return c, nil
}

func (c *Changes) addUsers(base, target *View, uses []resolve.Edge) {
	for _, edge := range uses {
		for _, user := range target.Find(base.ID(edge.Source)) {
			c.Users = append(c.Users, resolve.Edge{Relation: edge.Relation, Source: user, Line: edge.Line, Confidence: edge.Confidence})
		}
	}
}

// imported is a name that a file gives to something of another. Neither an
// import for its effects alone nor a wildcard has a name.
type imported struct {
	name, from string
	wildcard   bool
}

func importsOf(f *File) map[imported]bool {
	all := map[imported]bool{}
	if f == nil {
		return all
	}
	bound := map[fact.ExprID]bool{}
	for _, b := range f.Bindings {
		if b.Symbol != 0 || b.Kind != fact.BindAlias && b.Kind != fact.BindWildcard || f.Scopes[b.Scope].Kind != fact.ScopeModule {
			continue
		}
		from := ""
		for id := b.Value; id != 0; id = f.Exprs[id].X {
			from, bound[id] = f.Exprs[id].Name+" "+from, true
		}
		all[imported{b.Name, from, b.Kind == fact.BindWildcard}] = true
	}
	for id, e := range f.Exprs {
		if e.Op == fact.OpImport && e.Scope == 0 && !bound[fact.ExprID(id)] {
			all[imported{from: e.Name}] = true
		}
	}
	return all
}

// changedImports returns the names whose imports differ between two versions of a file.
func changedImports(before, after *File) []string {
	was, is, names := importsOf(before), importsOf(after), map[string]bool{}
	for _, side := range []map[imported]bool{was, is} {
		for each := range side {
			if was[each] != is[each] {
				names[each.name] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(names))
}

func (c *Changes) addImports(before, after *File) {
	for _, name := range changedImports(before, after) {
		users := after.naming(name)
		if len(users)+len(before.naming(name)) == 0 || slices.Contains(users, Ref{Path: after.Path}) {
			c.Loaded = append(c.Loaded, after.Path)
		}
		c.Symbols = append(c.Symbols, slices.DeleteFunc(users, func(user Ref) bool { return user.Symbol == 0 })...)
	}
}

// naming returns the symbols that use a bare name. A nil File has none.
func (f *File) naming(name string) (users []Ref) {
	for i := 0; f != nil && i < len(f.Exprs); i++ {
		if e := &f.Exprs[i]; e.Op == fact.OpName && e.Name == name && e.Relation != 0 {
			users = append(users, f.around(e.Pos))
		}
	}
	return users
}

// differ reports whether a file or a class has changed apart from the symbols in it.
// What cannot be read is taken to have.
func differ(base, target Side, p Pair) bool {
	before, ok := base.ownLines(p.Before)
	after, alsoOK := target.ownLines(p.After)
	return !ok || !alsoOK || !slices.Equal(before, after)
}

// ownLines returns the text of a symbol without its children, its imports and its comments.
func (s Side) ownLines(ref Ref) (lines []string, ok bool) {
	file := s.File(ref.Path)
	if file == nil {
		return nil, true
	}
	text, err := s.Text(file)
	if err != nil {
		return nil, false
	}
	hidden := []byte(text)
	for _, symbol := range file.All() {
		if symbol.Parent == ref.Symbol {
			clear(hidden[symbol.Start:symbol.End])
		}
	}
	imports := map[int]bool{}
	for _, e := range file.Exprs {
		if e.Relation == fact.RelationImports || e.Relation != 0 && file.Exprs[e.X].Op == fact.OpImport {
			imports[file.Line(e.Pos)] = true
		}
	}
	first, last := file.Span(ref.Symbol)
	for number := first; number <= last; number++ {
		end := len(hidden)
		if number < len(file.Lines) {
			end = int(file.Lines[number])
		}
		line := strings.TrimRightFunc(strings.ReplaceAll(string(hidden[file.Lines[number-1]:end]), "\x00", ""), unicode.IsSpace)
		onlyImports := imports[number] && !strings.Contains(strings.TrimSuffix(line, "("), "(")
		if !onlyImports && !inert(strings.TrimSpace(line), file.Language) {
			lines = append(lines, line)
		}
	}
	return lines, true
}

// inert reports whether a line is a comment, or only the frame of declarations.
func inert(line, language string) bool {
	switch language {
	case "python", "dip":
		if strings.HasPrefix(line, "#") {
			return true
		}
	default:
		if hasPrefix(line, "//", "/*", "* ", "*/") && !strings.HasPrefix(line, "//go:") {
			return true
		}
	}
	for _, word := range strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t(){},;*", r) }) {
		if word == "//" || word == "#" {
			break
		}
		if !slices.Contains([]string{"import", "export", "const", "var", "let", "type", "package"}, word) {
			return false
		}
	}
	return true
}
