package tracker

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// reservedKeys are those that `writes` may not name, beside the keys that a
// command may name and the inputs.
var reservedKeys = []string{"writes_error", "writes_warning", stepper.ToolMarker, "tool_marker_error", stepper.ToolRoute}

// reservedKey returns the first key of a node's `writes` that always fails it, or "".
func (s *settings) reservedKey(node *ir.Node) string {
	human, _ := node.Config.(*ir.HumanConfig)
	readsWrites := node.Kind() == ir.Agent || node.Kind() == ir.Tool || human != nil && human.Mode == interview
	if !readsWrites || s.passesThrough(node) {
		return ""
	}
	for _, key := range s.declared(node) {
		if slices.Contains(commandKeys, key) || slices.Contains(reservedKeys, key) || strings.HasPrefix(key, "inputs.") {
			return key
		}
	}
	return ""
}

// setDeclared sets the keys of a node's `writes`, and reports whether it could.
// They come from the node's output, under outputKey, unless the scenario gives
// one of them or says nothing of the output.
func (r *rules) setDeclared(x *stepper.Execution, outputKey, output string) bool {
	keys, values := x.Node.Declares, x.Given
	if !slices.Contains(x.Node.Outcomes, stepper.Success) {
		return false
	}
	_, outputGiven := x.Given[outputKey]
	keyGiven := slices.ContainsFunc(keys, func(key string) bool {
		_, given := x.Given[key]
		return given && key != outputKey
	})
	if len(keys) > 0 && outputGiven && !keyGiven {
		values = valuesIn(output, keys)
		if values == nil {
			return false
		}
	}
	for _, key := range keys {
		if value, given := values[key]; given || key != outputKey {
			x.Set(key, value)
		}
	}
	return true
}

// valuesIn takes keys from the JSON in a text. A single key takes a text that has
// no JSON as it is. The result is nil if a key is missing.
func valuesIn(text string, keys []string) map[string]string {
	object := objectIn(text)
	if object == nil && len(keys) == 1 {
		return map[string]string{keys[0]: text}
	}
	values := map[string]string{}
	for _, key := range keys {
		raw, found := object[key]
		if !found {
			return nil
		}
		var value string
		if json.Unmarshal(raw, &value) != nil {
			var compact bytes.Buffer
			_ = json.Compact(&compact, raw) // it has been parsed
			value = compact.String()
		}
		values[key] = value
	}
	return values
}

// objectIn returns the JSON object that a text is, or else the first in a code
// fence, or else the first anywhere outside brackets. It returns nil if there is none.
func objectIn(text string) map[string]json.RawMessage {
	candidates := []string{text}
	for i, part := range strings.Split(text, "```") {
		if _, body, _ := strings.Cut(part, "\n"); i%2 == 1 {
			candidates = append(candidates, body)
		}
	}
	for _, candidate := range candidates {
		var object map[string]json.RawMessage
		if json.Unmarshal([]byte(candidate), &object) == nil && object != nil {
			return object
		}
	}
	brackets := 0
	for i, c := range []byte(hideQuoted(text)) {
		switch {
		case c == '[':
			brackets++
		case c == ']':
			brackets = max(brackets-1, 0)
		case c == '{' && brackets == 0:
			var object map[string]json.RawMessage
			if json.NewDecoder(strings.NewReader(text[i:])).Decode(&object) == nil {
				return object
			}
		}
	}
	return nil
}
