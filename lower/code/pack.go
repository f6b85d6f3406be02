package code

import (
	"encoding/binary"
	"errors"
	"sync"

	"dipgen/internal/form/fact"
)

// Small enumerations share one number, each in this many bits.
const (
	kindBits     = 3
	spaceBits    = 3
	opBits       = 4
	relationBits = 3
)

// These stop the build when an enumeration outgrows its bits.
const (
	_ = uint(1<<kindBits - fact.BindingKindCount)
	_ = uint(1<<spaceBits - fact.NameSpaceCount)
	_ = uint(1<<opBits - fact.OpCount)
	_ = uint(1<<relationBits - fact.RelationCount)
)

// low returns the lowest bits of a number.
func low(number int32, bits int) int32 { return number & (1<<bits - 1) }

// Pack encodes facts for storage: the length of all their text, that text, and
// then the tables as varints. A change to this format raises every Language.Version.
func Pack(facts *fact.Facts) []byte {
	p := packers.Get().(*packer)
	defer packers.Put(p)
	p.texts, p.numbers, p.seen = p.texts[:0], p.numbers[:0], make(map[string]int32, len(facts.Exprs)/8)
	p.text(facts.Language)
	p.text(facts.Package)
	p.text(facts.Problem)
	p.put(int32(len(facts.Symbols)), int32(len(facts.Scopes)), int32(len(facts.Bindings)),
		int32(len(facts.Exprs)), int32(len(facts.Lists)), int32(len(facts.Lines)))
	for i := range facts.Symbols {
		s := &facts.Symbols[i]
		p.name(s.Kind)
		p.name(s.Name)
		p.name(s.Owner)
		p.text(s.Signature)
		p.text(s.Doc)
		p.put(int32(s.Parent), s.Start, s.Pos-s.Start, s.End-s.Start, int32(s.Digest), bit(s.Exported)|bit(s.Test)<<1|bit(s.Setup)<<2)
	}
	for _, s := range facts.Scopes {
		p.put(int32(s.Kind), int32(s.Parent), int32(s.Symbol), int32(s.Type), int32(s.Bases))
	}
	for i := range facts.Bindings {
		b := &facts.Bindings[i]
		p.name(b.Name)
		bits := int32(b.Kind) | int32(b.Space)<<kindBits | int32(b.Flags)<<(kindBits+spaceBits)
		p.put(bits, int32(b.Scope), b.From, int32(b.Symbol), int32(b.Type), int32(b.Value), int32(b.When))
	}
	var last fact.Expr // neighbours are alike, so their differences are short
	for i := range facts.Exprs {
		e := &facts.Exprs[i]
		p.name(e.Name)
		bits := int32(e.Op) | int32(e.Relation)<<opBits | int32(e.Space)<<(opBits+relationBits)
		p.put(bits, int32(e.Scope-last.Scope), back(i, e.X), int32(e.Args))
		last.Scope = e.Scope
		if e.Pos == 0 {
			p.put(0)
		} else {
			p.put((e.Pos-last.Pos)<<1 | 1)
			last.Pos = e.Pos
		}
	}
	for _, item := range facts.Lists {
		p.put(int32(item))
	}
	previous := int32(0)
	for _, start := range facts.Lines {
		p.put(start - previous)
		previous = start
	}
	blob := make([]byte, 0, binary.MaxVarintLen32+len(p.texts)+len(p.numbers))
	return append(append(binary.AppendUvarint(blob, uint64(len(p.texts))), p.texts...), p.numbers...)
}

func bit(set bool) int32 {
	if set {
		return 1
	}
	return 0
}

// back turns an operand into its distance from expression i, and back again. None stays 0.
func back(i int, x fact.ExprID) int32 {
	if x == 0 {
		return 0
	}
	return int32(i) - int32(x)
}

// Packers are reused for their buffers, which would otherwise grow anew for each file.
var packers = sync.Pool{New: func() any { return new(packer) }}

type packer struct {
	texts, numbers []byte
	seen           map[string]int32
}

func (p *packer) put(numbers ...int32) {
	out := p.numbers
	for _, number := range numbers {
		out = binary.AppendVarint(out, int64(number))
	}
	p.numbers = out
}

func (p *packer) text(text string) {
	p.put(int32(len(text)))
	p.texts = append(p.texts, text...)
}

// name writes a name's length the first time, and then its number, negated.
func (p *packer) name(name string) {
	if name == "" {
		p.put(0)
	} else if number, seen := p.seen[name]; seen {
		p.put(-number)
	} else {
		p.seen[name] = int32(len(p.seen) + 1)
		p.text(name)
	}
}

var errDamaged = errors.New("the stored facts are damaged")

// Unpack decodes what Pack encoded. The facts do not point into blob.
func Unpack(blob []byte) (*fact.Facts, error) {
	size, width := binary.Uvarint(blob)
	if width <= 0 || size > uint64(len(blob)-width) {
		return nil, errDamaged
	}
	u := unpacker{texts: string(blob[width:][:size]), numbers: blob[width:][size:]}
	facts := &fact.Facts{Language: u.text(u.next()), Package: u.text(u.next()), Problem: u.text(u.next())}
	facts.Symbols, facts.Scopes = make([]fact.Symbol, u.count()), make([]fact.Scope, u.count())
	facts.Bindings, facts.Exprs = make([]fact.Binding, u.count()), make([]fact.Expr, u.count())
	facts.Lists, facts.Lines = make([]fact.ExprID, u.count()), make([]int32, u.count())
	for i := range facts.Symbols {
		s := &facts.Symbols[i]
		s.Kind, s.Name, s.Owner, s.Signature, s.Doc = u.name(), u.name(), u.name(), u.text(u.next()), u.text(u.next())
		s.Parent, s.Start = fact.SymbolID(u.next()), u.next()
		s.Pos, s.End, s.Digest = s.Start+u.next(), s.Start+u.next(), uint32(u.next())
		bits := u.next()
		s.Exported, s.Test, s.Setup = bits&1 != 0, bits&2 != 0, bits&4 != 0
	}
	for i := range facts.Scopes {
		facts.Scopes[i] = fact.Scope{Kind: fact.ScopeKind(u.next()), Parent: fact.ScopeID(u.next()),
			Symbol: fact.SymbolID(u.next()), Type: fact.ExprID(u.next()), Bases: fact.ListID(u.next())}
	}
	for i := range facts.Bindings {
		name, bits := u.name(), u.next()
		facts.Bindings[i] = fact.Binding{Name: name, Kind: fact.BindingKind(low(bits, kindBits)),
			Space: fact.NameSpace(low(bits>>kindBits, spaceBits)), Flags: fact.BindingFlags(bits >> (kindBits + spaceBits)),
			Scope: fact.ScopeID(u.next()), From: u.next(), Symbol: fact.SymbolID(u.next()), Type: fact.ExprID(u.next()), Value: fact.ExprID(u.next()),
			When: fact.ExprID(u.next())}
	}
	var last fact.Expr
	for i := range facts.Exprs {
		name, bits := u.name(), u.next()
		last.Scope += fact.ScopeID(u.next())
		facts.Exprs[i] = fact.Expr{Name: name, Op: fact.Op(low(bits, opBits)),
			Relation: fact.Relation(low(bits>>opBits, relationBits)), Space: fact.NameSpace(bits >> (opBits + relationBits)),
			Scope: last.Scope, X: fact.ExprID(back(i, fact.ExprID(u.next()))), Args: fact.ListID(u.next())}
		if step := u.next(); step != 0 {
			last.Pos += step >> 1
			facts.Exprs[i].Pos = last.Pos
		}
	}
	for i := range facts.Lists {
		facts.Lists[i] = fact.ExprID(u.next())
	}
	start := int32(0)
	for i := range facts.Lines {
		start += u.next()
		facts.Lines[i] = start
	}
	if u.damaged || len(u.numbers) > 0 || u.texts != "" {
		return nil, errDamaged
	}
	return facts, nil
}

type unpacker struct {
	texts   string
	numbers []byte
	names   []string
	damaged bool
}

func (u *unpacker) next() int32 {
	number, width := binary.Varint(u.numbers)
	if width <= 0 {
		u.damaged = true
		return 0
	}
	u.numbers = u.numbers[width:]
	return int32(number)
}

func (u *unpacker) count() int { return u.within(u.next(), len(u.numbers)) }

func (u *unpacker) within(number int32, limit int) int {
	if number < 0 || int(number) > limit {
		u.damaged = true
		return 0
	}
	return int(number)
}

func (u *unpacker) text(length int32) string {
	text := u.texts[:u.within(length, len(u.texts))]
	u.texts = u.texts[len(text):]
	return text
}

func (u *unpacker) name() string {
	number := u.next()
	if number > 0 {
		u.names = append(u.names, u.text(number))
		return u.names[len(u.names)-1]
	}
	if at := u.within(-number, len(u.names)); at > 0 {
		return u.names[at-1]
	}
	return ""
}
