package report

import (
	"fmt"
	"io"
	"math"
	"strconv"

	"dipgen/internal/form/fieldform"
	"dipgen/ir"
)

type jsonInput struct {
	Name        string   `json:"name"`
	Type        string   `json:"type"`
	Required    bool     `json:"required"`
	Default     any      `json:"default,omitempty"`
	Prompt      string   `json:"prompt,omitempty"`
	Description string   `json:"description,omitempty"`
	Options     []string `json:"options,omitempty"`
	Pattern     string   `json:"pattern,omitempty"`
	Min         any      `json:"min,omitempty"`
	Max         any      `json:"max,omitempty"`
	MaxLength   int      `json:"max_length,omitempty"`
	Multiline   bool     `json:"multiline,omitempty"`
}

// Inputs returns declared inputs in the form that their JSON has.
func Inputs(inputs []*ir.Input) any {
	encoded := make([]jsonInput, len(inputs))
	for i, in := range inputs {
		encoded[i] = jsonInput{
			Name: in.Name, Type: in.Type, Required: in.Required, Prompt: in.Prompt, Description: in.Description,
			Options: in.Options, Pattern: in.Pattern, MaxLength: in.MaxLength, Multiline: in.Multiline,
		}
		if in.Default != nil {
			encoded[i].Default = typed(*in.Default, in.Type)
		}
		if in.Min != "" {
			encoded[i].Min = typed(in.Min, in.Type)
		}
		if in.Max != "" {
			encoded[i].Max = typed(in.Max, in.Type)
		}
	}
	return encoded
}

func typed(text, inputType string) any {
	if number, err := strconv.ParseFloat(text, 64); inputType == "number" && err == nil && !math.IsNaN(number) && !math.IsInf(number, 0) {
		return number
	}
	if truth, err := strconv.ParseBool(text); inputType == "bool" && err == nil {
		return truth
	}
	return text
}

// InputsText writes a workflow's inputs for people.
func InputsText(out io.Writer, inputs []*ir.Input) {
	if len(inputs) == 0 {
		fmt.Fprintln(out, "no declared inputs")
	}
	for _, input := range inputs {
		need := "optional"
		if input.Required {
			need = "required"
		}
		fmt.Fprintf(out, "%s: %s (%s)\n", Printable(input.Name), Printable(input.Type), need)
		for _, field := range ir.InputFields() {
			if fieldform.Of(field).Positional || field.Name == "required" || !field.IsSet(input) {
				continue
			}
			value := field.Text(input)
			if field.Name == "options" {
				value = fmt.Sprint(input.Options)
			}
			fmt.Fprintf(out, "    %s: %s\n", field.Name, Printable(value))
		}
	}
}
