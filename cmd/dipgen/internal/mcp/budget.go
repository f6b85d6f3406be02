package mcp

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"dipgen/cmd/dipgen/internal/report/budget"
	"dipgen/cmd/dipgen/internal/report/graphtext"
)

// defaultBudget is the most tokens of a reply, text and structured content together.
const defaultBudget = 5000

// spending is a parameter of every tool.
type spending struct {
	Budget int `json:"budget,omitempty" jsonschema:"the most tokens of the reply (5000)"`
}

func (s spending) tokens() int { return s.Budget }

// answer is a tool's result, which can be worded at any length.
type answer struct {
	limit  int    // the most entries of a list
	chosen bool   // by the caller, who then gets that many unless a budget is given too
	raise  string // the parameter that brings more
	// word puts the answer on a page, with its lists cut, and returns it as a JSON object.
	word func(*budget.Cut, *graphtext.Page) any
}

// reply is an answer as it is sent.
type reply struct {
	markdown   string
	structured map[string]any
}

func (r reply) tokens() int {
	const envelope = 60
	both, _ := json.Marshal([]any{r.markdown, r.structured}) // it was decoded from JSON
	return budget.Tokens(string(both)) + envelope
}

// within returns the fullest reply that fits. Symbols lose their details before lists lose entries.
func (a answer) within(tokens int) reply {
	most := cmp.Or(max(tokens, 0), defaultBudget)
	if whole := a.at(a.limit, false); whole.tokens() <= most {
		return whole
	} else if a.chosen && tokens <= 0 {
		return a.at(a.limit, true)
	}
	limit := budget.Largest(a.limit, func(limit int) bool { return a.at(limit, true).tokens() <= most })
	if tokens > 0 && limit < a.limit {
		a.raise = "budget"
	}
	r := a.at(limit, true)
	// One entry is too long by itself, such as a line of minified source.
	const shortest = 40
	for length := 4 * most; r.tokens() > most && length > shortest; length = length * 3 / 4 {
		r.markdown = clip(r.markdown, length)
		shorten(r.structured, length)
		r.structured["clipped"] = true
	}
	return r
}

func (a answer) at(limit int, brief bool) reply {
	cut, page := &budget.Cut{Limit: limit}, &graphtext.Page{Markdown: true}
	structured := asObject(a.word(cut, page))
	if cut.Omitted > 0 {
		structured["omitted"] = cut.Omitted
	}
	if brief && dropDetails(structured, 0) {
		structured["brief"] = true
	}
	page.Cut(cut, cmp.Or(a.raise, "budget"))
	return reply{page.String(), structured}
}

func asObject(value any) (object map[string]any) {
	encoded, err := json.Marshal(value)
	decoder := json.NewDecoder(strings.NewReader(string(encoded)))
	decoder.UseNumber()
	if err := cmp.Or(err, decoder.Decode(&object)); err != nil {
		panic(err) // every answer is an object
	}
	return object
}

// dropDetails takes from listed symbols and edges what their ids say, or `codegraph_show` does.
func dropDetails(value any, lists int) (dropped bool) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			dropped = dropDetails(item, lists+1) || dropped
		}
	case map[string]any:
		if _, ofGraph := value["blob_hash"]; ofGraph && lists > 0 {
			for _, key := range []string{"blob_hash", "docstring", "signature", "start_line", "end_line", "exported", "parent"} {
				delete(value, key)
			}
			dropped = true
		}
		delete(value, "callee_node") // callee_symbol names it
		for _, item := range value {
			dropped = dropDetails(item, lists) || dropped
		}
	}
	return dropped
}

func clip(text string, length int) string {
	const notice = "… (cut short; raise `budget` to see the rest)"
	if len(text) <= length+len(notice) {
		return text
	}
	return strings.ToValidUTF8(text[:length], "") + notice
}

// shorten clips every string of a JSON value.
func shorten(value any, length int) any {
	switch value := value.(type) {
	case string:
		return clip(value, length)
	case []any:
		for i, item := range value {
			value[i] = shorten(item, length)
		}
	case map[string]any:
		for key, item := range value {
			value[key] = shorten(item, length)
		}
	}
	return value
}

// cutAll cuts every list of a JSON value, and every object with so many keys that it is a table.
func cutAll(value any, limit int) (kept any, omitted int) {
	const mostFields = 24
	switch value := value.(type) {
	case []any:
		omitted, value = max(len(value)-limit, 0), value[:min(len(value), limit)]
		for i, item := range value {
			var more int
			value[i], more = cutAll(item, limit)
			omitted += more
		}
		return value, omitted
	case map[string]any:
		for i, key := range slices.Sorted(maps.Keys(value)) {
			more := 1
			if i < max(limit, mostFields) {
				value[key], more = cutAll(value[key], limit)
			} else {
				delete(value, key)
			}
			omitted += more
		}
	}
	return value, omitted
}

// wholeOrNothing is an answer that would mislead if it were cut. If it does not fit, the reply is the given one.
func wholeOrNothing(word func(*graphtext.Page) any, markdown string, structured map[string]any) answer {
	const whole = 2
	return answer{limit: whole, word: func(c *budget.Cut, p *graphtext.Page) any {
		if c.Limit == whole {
			return word(p)
		}
		p.Write(markdown)
		structured["too_long"] = true
		return structured
	}}
}
