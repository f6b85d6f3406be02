package typescript

import (
	"path"
	"strings"

	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/syntax"
	"dipgen/lower/internal/harness"
)

// What the language, its bundlers and its test runners make of certain calls and settings.

// libraryCall adds what a call does with its arguments beyond passing them, and returns its value if that is a module.
func (w *walker) libraryCall(callee fact.ExprID, n syntax.Node, arguments []fact.ExprID) (module fact.ExprID) {
	if len(arguments) == 0 {
		if w.isSuper(callee) {
			w.Implicit(callee, "constructor", n.Start())
		}
		return 0
	}
	function := w.Exprs[callee]
	if function.Op == fact.OpIndex {
		function = w.Exprs[function.X]
	}
	owner, literal := w.Exprs[function.X].Name, n.FirstChild().Sole(tString)
	switch name := function.Name; {
	case w.isSuper(callee):
		w.Implicit(callee, "constructor", n.Start())
	case name == "stringify":
		w.implicit(arguments[0], "toJSON", n.Start())
	case name == "String":
		w.implicit(arguments[0], "toString", n.Start())
	case name == "from" && owner == "Array":
		w.implicit(arguments[0], iterating, n.Start())
	case name == "spyOn":
		w.spyOn(arguments[0], n)
	case literal == nil:
	case name == "glob" && owner == "meta":
		w.Embed(unquoted(w.Text(literal)), literal.Start)
	case name == "URL" && len(arguments) == 2 && w.Exprs[arguments[1]].Name == "url" && w.Exprs[w.Exprs[arguments[1]].X].Name == "meta":
		w.Embed(unquoted(w.Text(literal)), literal.Start)
	case owner != "vi" && owner != "jest":
	case name == "mock", name == "doMock":
		w.importOf(literal)
	case name == "requireActual":
		return w.importOf(literal)
	case name == "importActual":
		return w.Apply(fact.OpOperator, "async", w.importOf(literal))
	}
	return 0
}

const iterating = "[Symbol.iterator] [Symbol.asyncIterator]"

func (w *walker) isSuper(x fact.ExprID) bool {
	return w.Exprs[x].Op == fact.OpOperator && w.Exprs[x].Name == "super"
}

func (w *walker) implicit(x fact.ExprID, methods string, pos int32) {
	if x != w.primitive {
		w.Implicit(x, methods, pos)
	}
}

func (w *walker) spyOn(object fact.ExprID, arguments syntax.Node) {
	for argument := range arguments.Children() {
		if literal := argument.Sole(tString); literal != nil {
			w.Add(fact.Expr{Op: fact.OpMember, Relation: fact.RelationReferences, Name: unquoted(w.Text(literal)), Pos: literal.Start, X: object})
			return
		}
	}
}

// importPattern adds the files that import(`./pages/${name}.js`) may load.
func (w *walker) importPattern(template syntax.Node) {
	head, tail := w.Text(template.First()), w.Text(template.Last())
	if template.First().Type == tTemplateHead && template.Last().Type == tTemplateTail && strings.HasPrefix(head, "`.") {
		dir := path.Dir(strings.TrimSuffix(head[1:], "${") + "*")
		w.Embed(dir+"/**/*"+path.Ext(strings.TrimSuffix(tail, "`")), template.Start())
	}
}

// noteLazyImport takes a closure that only imports a module, as routers and lazy() are given, to use its default export.
func (w *walker) noteLazyImport(body syntax.Node, value fact.ExprID) {
	if body.OnlyChild().OnlyChild().Rule() != rImportCall {
		return
	}
	for w.Exprs[value].Op == fact.OpOperator {
		value = w.Exprs[value].X
	}
	if value != 0 {
		use := w.Add(fact.Expr{Op: fact.OpMember, Relation: fact.RelationReferences, Name: "default", Pos: body.Start(), X: value})
		w.Bind(fact.Binding{Name: "default", Flags: fact.FlagHidden, Value: use})
	}
}

// memoised returns the function of `useCallback(function, …)`.
func (w *walker) memoised(value syntax.Node) syntax.Node {
	call := value.OnlyChild().Child(rArguments)
	if !call.Exists() || call.Last() != value.Last() {
		return call.Child(syntax.NoRule)
	}
	name, tokens := w.Text(value.First()), value.Span()
	if name == "React" && len(tokens) > 2 {
		name = w.Text(&tokens[2])
	}
	if name != "useCallback" {
		return call.Child(syntax.NoRule)
	}
	return call.FirstChild()
}

// setting reads a property that tells a bundler or a test runner of other files.
func (w *walker) setting(name string, value syntax.Node) {
	switch name {
	case "alias":
		w.bundlerAliases(value)
	case "setupFiles", "setupFilesAfterEnv", "globalSetup", "globalTeardown", "snapshotSerializers":
		for _, token := range value.Span() {
			if token.Type == tString {
				w.runnerScript(unquoted(token.Text(w.Source)), token.Start)
			}
		}
	}
}

// runnerScript imports a path, which is relative even if it does not start so. Any other name is a package's.
func (w *walker) runnerScript(written string, pos int32) {
	script, isRooted := strings.CutPrefix(written, "<rootDir>/")
	if isRooted || strings.HasPrefix(script, ".") || path.Ext(script) != "" {
		w.Import("./"+path.Clean(script), pos)
	}
}

// bundlerAliases reads the value of an `alias` setting: {name: path}, or [{find: name, replacement: path}].
func (w *walker) bundlerAliases(value syntax.Node) {
	literal := value.OnlyChild().OnlyChild()
	for entry := range literal.Children() {
		if literal.Rule() == rObject && entry.Child(rExpression).Exists() {
			w.bundlerAlias(entry.First(), entry.Child(rExpression))
			continue
		}
		var name *harness.Token
		for property := range entry.OnlyChild().OnlyChild().Children() {
			switch w.Text(property.First()) {
			case "find":
				name = property.Child(rExpression).Sole(tString)
			case "replacement":
				w.bundlerAlias(name, property.Child(rExpression))
			}
		}
	}
}

// bundlerAlias takes the strings in a value such as `resolve(__dirname, "src", "lib")` for the parts of a path.
func (w *walker) bundlerAlias(name *harness.Token, value syntax.Node) {
	target := "."
	for _, token := range value.Span() {
		if token.Type == tString {
			target = path.Join(target, unquoted(token.Text(w.Source)))
		}
	}
	if name != nil {
		w.BindIn(0, fact.Binding{Name: fact.ImportAlias + unquoted(w.Text(name)), Flags: fact.FlagHidden, Value: w.Builtin(target)})
	}
}

// follows reports whether a node is the first argument of a function of some name.
func (w *walker) follows(n syntax.Node, function string) bool {
	at := n.First().Index
	return at > 1 && w.Text(&w.Code[at-2]) == function
}
