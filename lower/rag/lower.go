package rag

import (
	"iter"
	"math"
	"slices"
	"strconv"
	"time"

	"dipgen/ast"
	"dipgen/diag"
	"dipgen/internal/suggest"
	"dipgen/ir"
)

// Read parses and lowers a file. After a syntax error the tree and the
// Blueprints are partial, and only the syntax errors are reported.
func Read(file *diag.File) (*ast.RagFile, []*ir.Blueprint, diag.List) {
	tree, mistakes := Parse(file)
	blueprints, found := Lower(tree)
	if tree.Partial {
		found = mistakes
	}
	return tree, blueprints, found
}

// Lower returns a Blueprint for each graph of a file. It reports only what the
// Blueprints cannot show; whether they make sense is for validation to say.
func Lower(tree *ast.RagFile) ([]*ir.Blueprint, diag.List) {
	l := lowering{states: map[string]*state{}}
	for i := range tree.Items {
		if item := &tree.Items[i]; item.Keyword() == "state" {
			l.declareState(item)
		}
	}
	var blueprints []*ir.Blueprint
	for i := range tree.Items {
		if item := &tree.Items[i]; item.Keyword() == "graph" {
			blueprints = append(blueprints, l.graph(item))
		}
	}
	l.found.SortByPosition()
	return blueprints, l.found
}

type lowering struct {
	states map[string]*state // those at the top level
	fields int               // how many the graphs have taken from states
	found  diag.List
}

func (l *lowering) graph(declaration *ast.RagItem) *ir.Blueprint {
	b := &ir.Blueprint{ID: term(declaration.Token(1)), Span: declaration.Token(0).Span, Extent: declaration.Span()}
	for item := range l.effective(declaration.Items(), "", "channel", "node", "join", "state", "allow") {
		switch item.Keyword() {
		case "":
			b.Edges = append(b.Edges, ir.EdgeSpec{From: term(item.Token(0)), To: term(item.Token(2))})
		case "start":
			b.Start = term(item.Token(1))
		case "checkpoint":
			b.Checkpoint = term(item.Token(1))
		case "interrupt":
			b.Interrupt = term(item.Token(1))
		case "defaults":
			b.Defaults = l.pairs(item)
		case "metadata":
			b.Metadata = l.pairs(item)
		case "input":
			b.Input = shape(item)
		case "output":
			b.Output = shape(item)
		case "channel":
			b.Channels = append(b.Channels, l.channel(item.Token(0), item.Token(1), item.Head[min(2, len(item.Head)):]))
		case "node":
			b.Nodes = append(b.Nodes, l.node(item))
		case "join":
			b.Joins = append(b.Joins, ir.JoinSpec{Sources: list(item), Target: lastTerm(item.Tail), Span: item.Token(0).Span})
		case "state":
			l.useState(b, item)
		case "allow":
			l.allow(b, item)
		}
	}
	routeByEdges(b)
	return b
}

// effective yields the items that count, in order, and warns of the others:
// only the last item with a keyword counts, unless that keyword accumulates.
func (l *lowering) effective(items []ast.RagItem, accumulating ...string) iter.Seq[*ast.RagItem] {
	slot := func(item *ast.RagItem) string {
		if keyword := item.Keyword(); keyword != "system" {
			return keyword
		}
		return "prompt"
	}
	return func(yield func(*ast.RagItem) bool) {
		last := make(map[string]*ast.RagItem, 8)
		for i := range items {
			last[slot(&items[i])] = &items[i]
		}
		for i := range items {
			item := &items[i]
			if final := last[slot(item)]; final != item && !slices.Contains(accumulating, item.Keyword()) {
				l.found.Add(repeatedItem.At(item.Token(0).Span, "this %q has no effect: a later %q replaces it", item.Keyword(), final.Keyword()).
					WithRelated(final.Token(0).Span, "the one that counts"))
			} else if !yield(item) {
				return
			}
		}
	}
}

// routeByEdges gives each node without a successor the target of its edge.
func routeByEdges(b *ir.Blueprint) {
	targets := make(map[string]ir.Term, len(b.Edges))
	for _, edge := range slices.Backward(b.Edges) {
		targets[edge.From.Text] = edge.To
	}
	for _, node := range b.Nodes {
		if node.Routing.Next.Text == "" {
			node.Routing.Next = targets[node.Name.Text]
		}
	}
}

func (l *lowering) allow(b *ir.Blueprint, item *ast.RagItem) {
	word := term(item.Token(1))
	class := ir.Capability(word.Text)
	if !slices.Contains(ir.Capabilities(), class) {
		var classes []string
		for _, class := range ir.Capabilities() {
			classes = append(classes, string(class))
		}
		l.found.Add(unexpectedToken.At(word.Span, "%q is not a class of capability", word.Text).WithHelp("%s", suggest.OneOf(word.Text, classes)))
		return
	}
	if b.Allow == nil {
		b.Allow = ir.Allowlist{}
	}
	allowed, seen := b.Allow[class]
	if !seen {
		allowed.Class = word
	}
	allowed.Names = append(allowed.Names, list(item)...)
	b.Allow[class] = allowed
}

// channel takes the tokens of a reducer and its arguments as rest.
func (l *lowering) channel(at, name ast.RagToken, rest []ast.RagToken) ir.ChannelSpec {
	channel := ir.ChannelSpec{Name: term(name), Span: at.Span}
	if len(rest) > 0 {
		channel.Reducer = term(rest[0])
		for _, argument := range rest[1:] {
			channel.Args = append(channel.Args, l.literal(argument))
		}
	}
	return channel
}

func (l *lowering) pairs(block *ast.RagItem) ir.Pairs {
	var pairs ir.Pairs
	for _, pair := range block.Items() {
		pairs = append(pairs, ir.Pair{Key: term(pair.Head[0]), Value: l.literal(pair.Head[len(pair.Head)-1])})
	}
	return pairs
}

func (l *lowering) literal(token ast.RagToken) ir.Literal {
	literal := ir.Literal{Kind: ir.LiteralString, Term: term(token)}
	switch token.Kind {
	case ast.RagName:
		literal.Kind = ir.LiteralName
	case ast.RagNumber:
		number, _ := strconv.ParseFloat(literal.Text, 64) // the lexer knows the form, so only the range can fail
		if math.IsInf(number, 0) {
			l.found.Add(invalidNumber.At(token.Span, "the number is too large for a 64-bit float"))
			number = 0
		}
		literal.Kind, literal.Number, literal.Text = ir.LiteralNumber, number, strconv.FormatFloat(number, 'f', -1, 64)
	case ast.RagDuration:
		if _, err := time.ParseDuration(literal.Text); err != nil {
			l.found.Add(invalidTimeout.At(token.Span, "the duration is longer than the limit of 292 years"))
		}
	}
	return literal
}

func shape(block *ast.RagItem) []ir.FieldSpec {
	var fields []ir.FieldSpec
	for _, field := range block.Items() {
		fields = append(fields, ir.FieldSpec{Name: term(field.Head[0]), Type: lastTerm(field.Head)})
	}
	return fields
}

func list(item *ast.RagItem) []ir.Term {
	var terms []ir.Term
	for _, entry := range item.Items() {
		terms = append(terms, term(entry.Head[0]))
	}
	return terms
}

func term(token ast.RagToken) ir.Term {
	text, _ := content(token) // Parse has reported any fault
	return ir.Term{Text: text, Span: token.Span}
}

func lastTerm(tokens []ast.RagToken) ir.Term {
	if len(tokens) == 0 {
		return ir.Term{}
	}
	return term(tokens[len(tokens)-1])
}
