// Package fieldform holds the columns of ir's field table that only the
// compiler's readers and writers need, so that they are no promise to users.
package fieldform

// Form is how a field is written.
type Form struct {
	Dip1 string // the name that format 1 writes, if it differs; format 2 refuses it

	// Closed makes a value outside the field's Values a syntax error; otherwise lint reports it.
	Closed bool
	// NonEmpty makes an empty value a syntax error, since it would read as "no limit".
	NonEmpty bool
	// NonNegative makes a negative number a syntax error.
	NonNegative bool
	// Positional marks a value that is written by its place, with no `key:`.
	Positional bool
	// Loads names the field whose text a file directive stands for.
	Loads string

	// DOT lists the attributes that stand for the field in a DOT pipeline. The
	// first is written, and wins. A field with none is written as dip_NAME.
	DOT []string
	// Dialects lists what other runtimes call it. These are only read.
	Dialects []string
}

// Sealed is a Form that an ir.Field embeds. Being an array, it promotes no field.
type Sealed [1]Form

func (s *Sealed) open() *Form { return &s[0] }

// Of returns the form of an *ir.Field.
func Of(field interface{ open() *Form }) *Form { return field.open() }
