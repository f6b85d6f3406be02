package lower

// IR is a set of the kinds of intermediate representation. A language lowers to
// one, and each pass, backend and command says in its row which it takes.
type IR uint8

// The kinds, and the set of both.
const (
	Workflows  IR = 1 << iota // an ir.Workflow, in Result.Workflow
	Blueprints                // any number of ir.Blueprint, in Result.Blueprints

	AnyIR = Workflows | Blueprints
)

// Has reports whether a kind is in the set.
func (set IR) Has(kind IR) bool { return set&kind != 0 }
