package dot

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"dipgen/diag"
	syntax "dipgen/gen/dotstyle"
	"dipgen/ir"
	"dipgen/ir/dipform"
	"dipgen/ir/dotform"
	"dipgen/lower/internal/harness"
)

var styleTable = (*harness.LexerTable)(&syntax.LexerTable)

var styleGrammar = &harness.Grammar[*syntax.DotStyleParser]{New: syntax.NewDotStyleParser}

func (r *reader) readStylesheet() {
	w, written := r.workflow, r.root.take(dotform.Stylesheet)
	if exact := r.root.take(dotform.Exact("stylesheet")); exact != nil {
		rules := exactRules(exact)
		if text, _ := dotform.StylesheetText(rules); text == r.root.value(dotform.Stylesheet) {
			w.Stylesheet, w.Source.Fields = rules, append(w.Source.Fields, exact.source("stylesheet"))
			for _, rule := range rules {
				for _, key := range slices.Sorted(maps.Keys(rule.Properties)) {
					r.refuseLimit(key, exact.textSpan)
				}
			}
			return
		}
	}
	if written == nil {
		return
	}
	w.Source.Fields = append(w.Source.Fields, written.source("stylesheet"))
	scanner := harness.Scanner{Table: styleTable, Text: written.value}
	tokens := scanner.All(nil)
	s := styleReader{reader: r, text: written.value, rest: written.textSpan}
	result := styleGrammar.Parse(tokens, harness.Options{}, func(p *syntax.DotStyleParser) { p.Stylesheet() })
	if len(result.Mistakes) > 0 {
		s.explain(result.Mistakes[0], tokens)
		written.taken, written.reported = false, true
		return
	}
	for _, rule := range result.Root.(*syntax.StylesheetContext).GetRules() {
		s.readRule(rule)
	}
}

func exactRules(exact *attribute) []ir.StyleRule {
	var written []dotform.ExactRule
	if json.Unmarshal([]byte(exact.value), &written) != nil {
		return nil
	}
	rules := make([]ir.StyleRule, len(written))
	for i, rule := range written {
		rules[i] = ir.StyleRule{Selector: dipform.ParseSelector(rule.Selector), Properties: rule.Properties, Span: exact.textSpan}
	}
	return rules
}

type styleReader struct {
	*reader
	text string
	rest diag.Span // the part of the string after the last token located
}

// locate finds the next token in the file. Escapes shift offsets, so it goes by text.
func (s *styleReader) locate(token *harness.Token) (string, diag.Span) {
	text := token.Text(s.text)
	if strings.ContainsAny(text, `"\`) {
		return text, s.rest
	}
	at := strings.Index(s.rest.Text(), text)
	if at < 0 {
		s.rest.End = s.rest.Start + 1 // so that no later search is long
		return text, s.rest
	}
	start := int(s.rest.Start) + at
	s.rest.Start = int32(start + len(text))
	return text, s.rest.File.Span(start, start+len(text))
}

func (s *styleReader) readRule(ctx syntax.IStyleRuleContext) {
	var rules []ir.StyleRule
	for _, selector := range ctx.GetSelectors() {
		text, span := s.locate(harness.Of(selector))
		rules = append(rules, ir.StyleRule{Selector: dipform.ParseSelector(text), Properties: map[string]string{}, Span: span})
		if text == "tab" && !s.compiled {
			s.report(noEffect.At(span, "a tab with no ref becomes an agent in .dip, which this rule no longer selects").
				WithHelp("give those nodes a class, and select that"))
		}
	}
	if !s.expand(len(rules)*len(ctx.GetProperties()), rules[0].Span) {
		return
	}
	written := map[string]bool{}
	for _, property := range ctx.GetProperties() {
		written[harness.Of(property.GetKey()).Text(s.text)] = true
	}
	for _, property := range ctx.GetProperties() {
		key, span := s.locate(harness.Of(property.GetKey()))
		value, _ := s.locate(harness.Of(property.GetValue()))
		if len(value) > 1 && value[0] == '"' && value[len(value)-1] == '"' {
			value = value[1 : len(value)-1]
		}
		key = s.propertyName(key, span, written)
		if key == "" {
			continue
		}
		for _, rule := range rules {
			rule.Properties[key] = value
		}
	}
	s.workflow.Stylesheet = append(s.workflow.Stylesheet, rules...)
}

// propertyName returns the runtime's name for a property, or "" if another overrides it.
func (s *styleReader) propertyName(key string, at diag.Span, written map[string]bool) string {
	switch {
	case s.refuseLimit(key, at), s.compiled, key == "llm_model", key == "llm_provider", key == "reasoning_effort":
	case key != "model" && key != "provider":
		s.reportOnce("stylesheet "+key, noEffect.At(at, "the stylesheet property %s stays in its rule, but has no effect in .dip", key))
	case written["llm_"+key]:
		s.report(twoSpellings.At(at, "%s is ignored, since llm_%s sets the same thing", key, key))
		return ""
	default:
		return "llm_" + key
	}
	return key
}

// explain does not make the file unreadable: its own runtime may have more syntax.
func (s *styleReader) explain(mistake harness.Mistake, tokens []harness.Token) {
	at := s.rest
	for i := range min(int(mistake.Found.Index)+1, len(tokens)-1) {
		_, at = s.locate(&tokens[i])
	}
	expected, found := "a selector", shownToken(mistake.Found.Text(s.text))
	for _, option := range []struct {
		token int
		words string
	}{
		{syntax.DotStyleLexerOPEN_BRACE, `"{"`}, {syntax.DotStyleLexerCLOSE_BRACE, `a property or "}"`},
		{syntax.DotStyleLexerCOLON, `":"`}, {syntax.DotStyleLexerVALUE, "a value"},
	} {
		if slices.Contains(mistake.Expected, option.token) {
			expected = option.words
		}
	}
	if mistake.Found.Type == harness.EOF {
		found = "its end"
	}
	s.report(badValue.At(at, "expected %s in %s, found %s, so it is ignored", expected, dotform.Stylesheet, found).
		WithHelp("a rule is written .class { llm_model: NAME; }"))
	s.report(Refused.At(at, "without its %s, the pipeline would run on other models", dotform.Stylesheet))
}
