package typescript

import (
	"slices"
	"strings"

	gen "dipgen/gen/typescript"
	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/syntax"
	"dipgen/lower/internal/harness"
)

// docs holds the JSDoc tags that give types, by where the code after their comment starts.
type docs map[int32][]syntax.Node

func (d docs) before(offset int32) []syntax.Node { return d[offset] }

// readDocs parses the tags of all comments, and binds the types that they define.
func (w *walker) readDocs() {
	for _, comment := range w.Comments {
		if text := comment.Text(w.Source); strings.HasPrefix(text, "/**") && strings.Contains(text, "{") {
			w.docTokens = appendTags(w.docTokens, w.Source[:comment.End], int(comment.Start))
		}
	}
	if len(w.docTokens) == 0 {
		return
	}
	end := int32(len(w.Source))
	w.docTokens = append(w.docTokens, harness.Token{Type: harness.EOF, Extent: harness.Extent{Start: end, End: end}})
	classify(w.Source, w.docTokens)
	tree := new(syntax.Tree)
	grammar.From((*gen.TypeScriptParser).DocTags)(tree, w.docTokens)

	w.docs = docs{}
	next := 0
	var defined fact.ScopeID // the type that @property adds to
	for tag := range tree.Root().Children() {
		for w.Code[next].Start < tag.Start() {
			next++
		}
		switch name := tag.Token(tName); w.Text(tag.First()) {
		case "@typedef":
			defined = w.typedef(tag)
		case "@property", "@prop":
			if defined != 0 && name != nil {
				w.BindIn(defined, fact.Binding{Name: w.Text(name), Type: w.typeOfTag(tag)})
			}
		default:
			if tags := w.docs[w.Code[next].Start]; len(tags) < maxTags {
				w.docs[w.Code[next].Start] = append(tags, tag)
			}
			defined = 0
		}
	}
}

// appendTags adds the tokens of each `@tag {type} name` in the comment that text ends with.
func appendTags(tokens []harness.Token, text string, start int) []harness.Token {
	s := scanner{Scanner: harness.Scanner{Table: table, Text: text, Pos: start}, tokens: tokens}
	for {
		s.Mode, s.open = gen.TypeScriptLexerIN_DOC, s.open[:0]
		tag := s.Next()
		if tag.Type == harness.EOF {
			return s.tokens
		}
		s.Mode = defaultMode
		if !strings.HasPrefix(strings.TrimLeft(text[s.Pos:], " \t"), "{") {
			continue
		}
		s.tokens = append(s.tokens, tag)
		for token := s.Next(); token.Type != harness.EOF; token = s.Next() {
			if token.Type != tStar && token.Type != tNot && (token.Type != tDot || text[min(s.Pos, len(text)-1)] != '<') {
				s.add(token)
			}
			if len(s.open) == 0 {
				break
			}
		}
		s.Mode = gen.TypeScriptLexerAFTER_DOC_TYPE
		if name := s.Next(); name.Type == tName {
			s.tokens = append(s.tokens, name)
		} else {
			s.Pos = int(name.Start)
		}
	}
}

// typedef binds a type, and returns its scope if it is an object whose properties follow.
func (w *walker) typedef(tag syntax.Node) (object fact.ScopeID) {
	binding := fact.Binding{Name: w.Text(tag.Token(tName)), Kind: fact.BindAlias, Space: fact.SpaceTypes, Flags: fact.FlagPublic}
	if t := tag.FirstChild(); strings.EqualFold(w.Source[t.Start():t.End()], "object") {
		object = w.Open(fact.ScopeInterface)
		w.Close()
		binding.Value = w.Body(object)
	} else {
		binding.Value = w.typeOfTag(tag)
	}
	if binding.Name != "" {
		w.Bind(binding)
	}
	return object
}

// docType returns the type that the current comment gives by a tag, for a name if there is one.
func (w *walker) docType(word, name string) fact.ExprID { return w.tagType(w.doc, word, name) }

// docTypeAt returns the type of a parameter that is a pattern, and so is known by its place.
func (w *walker) docTypeAt(index int) fact.ExprID {
	for _, tag := range w.doc {
		if name := w.Text(tag.Token(tName)); w.Text(tag.First()) == "@param" && !strings.Contains(name, ".") {
			index--
			if index < 0 {
				return w.docType("@param", name)
			}
		}
	}
	return 0
}

// tagType makes an object of the tags for `name.part` that follow the one for name.
func (w *walker) tagType(tags []syntax.Node, word, name string) fact.ExprID {
	at := slices.IndexFunc(tags, func(tag syntax.Node) bool {
		return strings.TrimSuffix(w.Text(tag.First()), "s") == word && (name == "" || w.Text(tag.Token(tName)) == name)
	})
	if at < 0 {
		return 0
	}
	var object fact.ScopeID
	for _, tag := range tags[at+1:] {
		owner, part, _ := strings.Cut(w.Text(tag.Token(tName)), ".")
		if owner != name || part == "" {
			break
		}
		if object == 0 {
			object = w.Open(fact.ScopeInterface)
			w.Close()
		}
		w.BindIn(object, fact.Binding{Name: part, Type: w.typeOfTag(tag)})
	}
	if object != 0 {
		return w.Body(object)
	}
	return w.typeOfTag(tags[at])
}

// maxTags keeps a function with thousands of parameters from taking quadratic time.
const maxTags = 64

func (w *walker) typeOfTag(tag syntax.Node) fact.ExprID {
	code, docs := w.Code, w.docs
	w.Code, w.docs = w.docTokens, nil
	t := w.typeOf(tag.FirstChild())
	w.Code, w.docs = code, docs
	if tag.Has(tEllipsis) {
		return w.Builtin("Array", t)
	}
	return t
}
