package resolve

import "dipgen/internal/form/fact"

// What is known of popular Python packages: just enough of pydantic, Django,
// SQLAlchemy, FastAPI and mock to carry a repository's own classes through them.

var (
	// managers are the attributes of a model that start a query.
	managers = words("objects query")
	// factories are inherited methods that give an instance of the class that they are called on.
	factories = words(`
		model_validate model_validate_json model_construct model_copy parse_obj parse_raw from_orm _replace`)
	// finders are given a class first, and give an instance of it.
	finders = words("get get_one get_object_or_404 create_autospec parse_obj_as resolve")
	// queryStarters are given a class first, and give a query for it.
	queryStarters = words("query select")
	// queryRunners are given a query, and give one for the same class.
	queryRunners = words("execute exec scalars")
	// queryEnds are the methods of a query that give one row, and queryValues those that give no rows.
	queryEnds = words(`
		get first last one one_or_none scalar scalar_one scalar_one_or_none create latest earliest aget afirst
		acreate get_or_404`)
	queryValues = words("count exists delete update aggregate values values_list with_entities")
)

// queryOf returns a query, which a loop can take its rows from.
func queryOf(class *value) *value { return foreignInstance("query", instanceOf(class)) }

// fromForeignBase returns what a class has from an outside base by a well-known name, or nil.
func fromForeignBase(of *value, name string) *value {
	switch {
	case of.kind == kindType && managers.has(name):
		return &value{kind: kindInstance, name: "query", args: []*value{instanceOf(of)}, unsure: true}
	case factories.has(name):
		return &value{kind: kindType, name: "Callable", args: []*value{instanceOf(of)}, unsure: true}
	}
	return nil
}

// callLibrary returns the result of a well-known function or method, or nil.
func (p *python) callLibrary(callee *value, f *file, args []fact.ExprID) *value {
	name, of := lastPart(callee.name), callee.self
	if of.is(kindInstance) && of.name == "query" {
		switch {
		case queryEnds.has(name):
			return of.arg(0)
		case name == "get_or_create", name == "update_or_create":
			return tupleOf(of.arg(0), outside)
		case queryValues.has(name):
			return nil
		}
		return of
	}
	if len(args) == 0 || isMapping(of) {
		return nil
	}
	takesClass := finders.has(name) || queryStarters.has(name)
	if !takesClass && !queryRunners.has(name) && !wrappers.has(name) {
		return nil
	}
	switch first := p.eval(f, args[0]); {
	case first == nil:
	case takesClass && (first.kind != kindType || first.file == nil):
	case finders.has(name):
		return instanceOf(first)
	case queryStarters.has(name) && len(args) == 1:
		return queryOf(first)
	case queryRunners.has(name) && first.name == "query":
		return first
	case name == "scalar" && first.name == "query":
		return first.arg(0)
	case name == "Depends", name == "Security":
		return each(first, p.injected)
	case name == "gather":
		return tupleOf(p.evalAll(f, args)...)
	case name == "enter_context", name == "enter_async_context", name == "enterContext":
		return each(first, func(manager *value) *value { return p.entered(manager, f) })
	}
	return nil
}

// wrappers give something of their first argument.
var wrappers = words("scalar Depends Security gather enter_context enter_async_context enterContext")

// injected returns what FastAPI makes of a dependency.
func (p *python) injected(dependency *value) *value {
	if dependency.kind == kindType {
		return instanceOf(dependency)
	}
	return p.provided(dependency)
}
