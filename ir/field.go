package ir

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"dipgen/internal/spelling"
)

// Field describes one setting. Reading, formatting, DOT, comparison, completion
// and the reference all work from these, so none of them can forget one.
//
// A field's owner is the *Workflow, *Defaults, *Input, *Node, *Branch or *Edge
// whose list it came from.
type Field struct {
	Name string // in .dip
	Dip1 string // the name that format 1 writes, if it differs; format 2 refuses it
	Type FieldType
	Doc  string

	// Values lists the meaningful values, if they are few. Only with Closed is
	// another one a syntax error; otherwise lint reports it.
	Values []string
	Closed bool
	// NonEmpty makes an empty value a syntax error, since it would read as "no limit".
	NonEmpty bool
	// NonNegative makes a negative number a syntax error.
	NonNegative bool
	// NamesNodes marks a value that is a node's ID, or a list of them.
	NamesNodes bool
	// Positional marks a value that is written by its place, with no `key:`.
	Positional bool
	// Loads names the field whose text a file directive stands for.
	Loads string

	// DOT lists the attributes that stand for the field in a DOT pipeline. The
	// first is written, and wins. A field with none is written as dip_NAME.
	DOT []string
	// Dialects lists what other runtimes call it. These are only read.
	Dialects []string

	at func(owner any) any
}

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
		if field.Name == name || field.Dip1 == name && name != "" {
			return field
		}
	}
	return nil
}

// Keys returns the names that may stand before a colon in a format version.
func (fields Fields) Keys(version int) []string {
	var keys []string
	for _, field := range fields {
		if !field.Positional {
			keys = append(keys, field.Key(version))
		}
	}
	return keys
}

// Key returns the field's name as a format version writes it.
func (f *Field) Key(version int) string {
	if version < 2 && f.Dip1 != "" {
		return f.Dip1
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

// SetText reads a value in the form that Text returns. A condition gets only
// its Raw. The error completes the sentence "NAME …".
func (f *Field) SetText(owner any, text string) error {
	if f.Closed && text != "" && !slices.Contains(f.Values, text) {
		return fmt.Errorf("must be %s, not %q", strings.Join(f.Values, " or "), text)
	}
	var err error
	switch value := f.at(owner).(type) {
	case *string:
		*value = text
	case **string:
		*value = new(text)
	case *int:
		if *value, err = strconv.Atoi(text); err != nil {
			*value = 0
			return fmt.Errorf("must be a whole number, not %q", text)
		} else if f.NonNegative && *value < 0 {
			return errors.New("must not be negative")
		}
	case *float64:
		if *value, err = strconv.ParseFloat(text, 64); err != nil {
			*value = 0
			return fmt.Errorf("must be a number, not %q", text)
		}
	case *bool:
		return setBool(value, text)
	case *time.Duration:
		if *value, err = time.ParseDuration(text); err != nil {
			return fmt.Errorf("must be a duration such as 90s, 5m or 1h30m, not %q", text)
		}
	case *[]string:
		*value = nil
		for item := range strings.SplitSeq(text, ",") {
			if item = strings.TrimSpace(item); item != "" || f.Type == ListField {
				*value = append(*value, item)
			}
		}
	case *map[string]string:
		if *value = nil; json.Unmarshal([]byte(text), value) != nil {
			return fmt.Errorf("must be a JSON object of strings, not %q", text)
		}
	case **Condition:
		*value = &Condition{Raw: text}
	}
	if f.NonEmpty && !f.IsSet(owner) {
		return errors.New("must not be empty")
	}
	return nil
}

func setBool(value *bool, text string) error {
	switch strings.ToLower(text) {
	case "true", "1", "yes", "on":
		*value = true
	case "false", "0", "no", "off":
		*value = false
	default:
		return fmt.Errorf("must be true or false, not %q", text)
	}
	return nil
}
