package ir

import (
	"encoding/json"
	"strconv"
	"strings"
	"time"

	"dipgen/internal/form/fieldform"
	"dipgen/internal/form/spelling"
)

// Field describes one setting. Reading, formatting, DOT, comparison, completion
// and the reference all work from these, so none of them can forget one.
//
// A field's owner is the *Workflow, *Defaults, *Input, *Node, *Branch or *Edge
// whose list it came from. Its methods panic on any other value.
type Field struct {
	Name string // in the latest .dip format
	Type FieldType
	Doc  string
	// Values lists the meaningful values, if they are few.
	Values []string
	// NamesNodes marks a value that is a node's ID, or a list of them.
	NamesNodes bool

	form
	at func(owner any) any
}

type form = fieldform.Sealed

// FieldType is the form of a field's value.
type FieldType int

// The types of field, each with what Field.Pointer returns for it.
const (
	TextField      FieldType = iota // *string
	BlockField                      // *string, written as an indented block
	BareField                       // *string, written without quotes where it can be
	PathField                       // *string, a file directive
	OptionalField                   // **string
	IntField                        // *int
	FloatField                      // *float64
	BoolField                       // *bool
	DurationField                   // *time.Duration
	ListField                       // *[]string; empty items stay
	DenseListField                  // *[]string; empty items are dropped
	MapField                        // *map[string]string
	ConditionField                  // **Condition
)

// Fields is the fields of one kind of owner, in canonical order. It must not be changed.
type Fields []*Field

// Lookup returns the field with a name in either format version, or nil.
func (fields Fields) Lookup(name string) *Field {
	for _, field := range fields {
		if field.Name == name || field.form[0].Dip1 == name && name != "" {
			return field
		}
	}
	return nil
}

// Key returns the field's name as a format version writes it.
func (f *Field) Key(version int) string {
	if old := f.form[0].Dip1; version < 2 && old != "" {
		return old
	}
	return f.Name
}

// Pointer returns the address of the field's value within owner.
func (f *Field) Pointer(owner any) any { return f.at(owner) }

// IsSet reports whether the field has a value in owner.
func (f *Field) IsSet(owner any) bool {
	switch value := f.at(owner).(type) {
	case *string:
		return *value != ""
	case **string:
		return *value != nil
	case *int:
		return *value != 0
	case *float64:
		return *value != 0
	case *bool:
		return *value
	case *time.Duration:
		return *value != 0
	case *[]string:
		return len(*value) > 0
	case *map[string]string:
		return len(*value) > 0
	default:
		return *value.(**Condition) != nil
	}
}

// Text returns the value without quotes, or "" if it is unset. A list is joined
// by ", " and a map is a JSON object.
func (f *Field) Text(owner any) string {
	if !f.IsSet(owner) {
		return ""
	}
	switch value := f.at(owner).(type) {
	case *string:
		return *value
	case **string:
		return **value
	case *int:
		return strconv.Itoa(*value)
	case *float64:
		return spelling.Float(*value)
	case *bool:
		return "true"
	case *time.Duration:
		return spelling.Duration(*value)
	case *[]string:
		return strings.Join(*value, ", ")
	case *map[string]string:
		var object strings.Builder
		encoder := json.NewEncoder(&object)
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(*value) // a map of strings always encodes
		return strings.TrimSuffix(object.String(), "\n")
	default:
		return (*value.(**Condition)).Raw
	}
}
