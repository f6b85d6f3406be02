package dotform

import (
	"slices"
	"strings"

	"dipgen/internal/form/fieldform"
	"dipgen/ir"
)

// The attributes by which DOT for a runtime still reads back as its source.
const (
	// Target is on the graph, and names the runtime that it was written for.
	Target = "dip_target"
	// Names lists the attributes that are there for the runtime, as NAME=USUAL:
	// USUAL is dipgen's name for the same thing, or nothing if another attribute says it too.
	Names = "dip_names"
	// Added marks a node or an edge that the source lacks. On a node, it names the
	// node that the edges to it are really for.
	Added = "dip_added"
)

// Addition returns the attributes of a node or an edge that the source lacks.
func Addition(value string) ir.Attributes { return ir.Attributes{{Name: Added, Value: value}} }

// Extras collects the attributes that a runtime needs of a graph, a node or an edge.
type Extras struct {
	list  ir.Attributes
	usual []string // the names under which the element's fields are written
	names []string
}

// Rename has a field, if it is set, written under the runtime's name for it.
func (e *Extras) Rename(field *ir.Field, owner any, name string) {
	if !field.IsSet(owner) {
		return
	}
	e.usual = append(e.usual, name)
	if spellings := fieldform.Of(field).DOT; len(spellings) == 0 || spellings[0] != name {
		e.list, e.names = append(e.list, ir.Attribute{Name: name, Value: Text(field, owner)}), append(e.names, name+"="+Attribute(field))
	}
}

// Add adds an attribute that repeats what others say, unless it is empty or a field has its name.
func (e *Extras) Add(name, value string) {
	if value != "" && !slices.Contains(e.usual, name) {
		e.list, e.names = append(e.list, ir.Attribute{Name: name, Value: value}), append(e.names, escape(name, pairMarks)+"=")
	}
}

// Attributes returns what was collected, with the list of its names.
func (e *Extras) Attributes() ir.Attributes {
	if len(e.list) == 0 {
		return nil
	}
	return append(e.list, ir.Attribute{Name: Names, Value: strings.Join(e.names, ",")})
}
