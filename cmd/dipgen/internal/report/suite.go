package report

import (
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"dipgen/passes/verify"
	"dipgen/runtimes/stepper"
)

// TestFile returns a suite, with each list on one line so that a run reads as a row.
func TestFile(examples []verify.Example, runtime *stepper.Runtime) []byte {
	var tests []string
	for _, example := range examples {
		var scenario []string
		for _, key := range slices.Sorted(maps.Keys(example.Scenario)) {
			values := jsonStrings(example.Scenario[key]...)
			if len(example.Scenario[key]) > 1 {
				values = "[" + values + "]"
			}
			scenario = append(scenario, jsonStrings(key)+": "+values)
		}
		fields := []string{`"name": ` + jsonStrings(example.Name)}
		if example.Description != "" {
			fields = append(fields, `"description": `+jsonStrings(example.Description))
		}
		expect := []string{`"status": ` + jsonStrings(string(example.Status)), `"path_contains": [` + jsonStrings(example.Path...) + "]"}
		fields = append(fields, `"runtime": `+jsonStrings(runtime.String()), `"scenario": `+jsonBlock("{}", scenario), `"expect": `+jsonBlock("{}", expect))
		tests = append(tests, jsonBlock("{}", fields))
	}
	return []byte(jsonBlock("{}", []string{`"tests": ` + jsonBlock("[]", tests)}) + "\n")
}

func jsonBlock(brackets string, members []string) string {
	if len(members) == 0 {
		return brackets
	}
	return brackets[:1] + strings.ReplaceAll("\n"+strings.Join(members, ",\n"), "\n", "\n  ") + "\n" + brackets[1:]
}

func jsonStrings(texts ...string) string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		encoded, _ := jsontext.AppendQuote(nil, text) // it replaces what is not UTF-8
		quoted[i] = string(encoded)
	}
	return strings.Join(quoted, ", ")
}
