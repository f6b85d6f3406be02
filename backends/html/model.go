package html

import (
	"dipgen/backends/picture"
	"dipgen/diag"
	"dipgen/ir"
	"dipgen/ir/diagram"
)

// model is what the page's script knows. Nodes and edges go by their numbers.
type model struct {
	subject
	Nodes  []subject `json:"nodes"`
	Edges  []edge    `json:"edges"`
	Traces []trace   `json:"traces"`
}

// subject is what the panel can show: a node, or the whole.
type subject struct {
	ID       string    `json:"id,omitempty"`
	Name     string    `json:"name"`
	Caption  string    `json:"caption,omitempty"`
	Tags     []string  `json:"tags,omitempty"`
	Details  []detail  `json:"details,omitempty"`
	Findings []finding `json:"findings,omitempty"`
}

type edge struct {
	From     int       `json:"from"`
	To       int       `json:"to"`
	Label    string    `json:"label,omitempty"`
	Guard    string    `json:"guard,omitempty"`
	Findings []finding `json:"findings,omitempty"`
}

type detail struct {
	Name  string `json:"name"`
	Value string `json:"value"`
	Block bool   `json:"block,omitempty"`
}

type finding struct {
	Severity diag.Severity `json:"severity"`
	Code     string        `json:"code"`
	Message  string        `json:"message"`
	Help     string        `json:"help,omitempty"`
	Line     int           `json:"line,omitempty"`
	Trace    *int          `json:"trace,omitempty"` // the run that shows it
}

type trace struct {
	Title   string `json:"title"`
	Premise string `json:"premise,omitempty"`
	Steps   []step `json:"steps"`
	Cycle   int    `json:"cycle"`
	Again   int    `json:"again"`
}

type step struct {
	Node    int    `json:"node"`
	Via     int    `json:"via"`
	Outcome string `json:"outcome,omitempty"`
	Note    string `json:"note,omitempty"`
}

// traceNumbers says which trace shows a finding.
type traceNumbers map[findingKey]*int

type findingKey struct {
	code, message string
	span          diag.Span
}

func keyOf(d diag.Diagnostic) findingKey { return findingKey{d.Code, d.Message, d.Span} }

func newModel(d *diagram.Diagram, routes []picture.Route) model {
	m, shown := model{Traces: []trace{}}, traceNumbers{}
	for _, route := range routes {
		if len(route.Stops) == 0 {
			continue
		}
		if route.Shows != nil {
			shown[keyOf(*route.Shows)] = new(len(m.Traces))
		}
		steps := convert(route.Stops, func(stop picture.Stop) step {
			return step{stop.Index, stop.Via, picture.OneLine(stop.Outcome), picture.OneLine(stop.Note)}
		})
		m.Traces = append(m.Traces, trace{picture.OneLine(route.Title), picture.OneLine(route.Premise()), steps, route.Cycle, route.Again})
	}
	index := picture.NewIndex(d)
	m.subject = subject{Name: picture.OneLine(d.Title), Caption: picture.Visible(d.Caption), Details: details(d.Details), Findings: shown.findings(d.Findings)}
	m.Nodes = convert(d.Nodes, shown.nodeSubject)
	m.Edges = convert(d.Edges, func(e *diagram.Edge) edge {
		return edge{index.Node[e.From], index.Node[e.To], picture.OneLine(picture.EdgeLabel(e)), picture.OneLine(e.Tooltip), shown.findings(e.Findings)}
	})
	return m
}

func (shown traceNumbers) nodeSubject(node *diagram.Node) subject {
	s := subject{
		ID: picture.OneLine(node.ID), Name: picture.OneLine(node.Name()), Caption: picture.OneLine(node.Caption),
		Details: details(node.Details), Findings: shown.findings(node.Findings),
	}
	for _, tag := range append([]string{string(node.Kind), node.Note}, picture.Words(node.Marks)...) {
		if tag != "" {
			s.Tags = append(s.Tags, picture.OneLine(tag))
		}
	}
	if len(s.Details) == 0 && node.Tooltip != "" {
		s.Details = []detail{{"about", picture.Visible(node.Tooltip), true}}
	}
	return s
}

func details(list []ir.Detail) []detail {
	return convert(list, func(d ir.Detail) detail {
		return detail{picture.OneLine(d.Name), picture.Visible(d.Value), d.Block}
	})
}

func (shown traceNumbers) findings(list diag.List) []finding {
	return convert(list, func(d diag.Diagnostic) finding {
		return finding{d.Severity, d.Code, picture.Visible(d.Message), picture.Visible(d.Help), d.Span.Position().Line, shown[keyOf(d)]}
	})
}

func convert[From, To any](list []From, one func(From) To) []To {
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = one(item)
	}
	return converted
}
