package driver

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"dipgen/backends"
	"dipgen/backends/dip"
	"dipgen/backends/dot"
	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/ir"
	"dipgen/ir/dipform"
	"dipgen/ir/dotform"
	"dipgen/lower"
	lowerdot "dipgen/lower/dot"
	"dipgen/passes"
	"dipgen/passes/translate"
	"dipgen/runtimes"
	"dipgen/runtimes/stepper"
)

// conversion writes a workflow for a runtime, and proves the result.
type conversion struct {
	unit     *passes.Unit
	input    *backends.Input
	language *lower.Language // of the output
	path     string          // at which the output is read back
	from, to *stepper.Runtime
	unproved bool
}

// planConversion returns nil if a format is not run, or is to be written as it
// stands: as .dip for its own runtime, or for a simulator, which runs nothing.
func planConversion(u *passes.Unit, backend *backends.Backend, options EmitOptions) (*conversion, diag.List) {
	c := &conversion{unit: u, language: lower.Named(backend.Language), from: u.Runtime, unproved: options.asItStands}
	if backend.Dippin {
		c.language = lower.Dip
	}
	if c.language == nil || c.language.IR != lower.Workflows || u.Runtime == nil || backend.Dippin && options.asItStands {
		return nil, nil
	}
	if u.Language.IR != lower.Workflows { // it becomes .dip first
		c.from = runtimes.Default(lower.Dip.Name)
	}
	c.to = c.from
	if options.Target != "" {
		var err error
		if c.to, err = runtimes.Named(options.Target, nil); err != nil {
			return nil, diag.List{runtimes.Unfit.At(diag.WholeFile(u.Path), "%v", err)}
		}
	}
	switch loads := c.to.Loads(c.language.Name); {
	case !loads && options.Target != "":
		return nil, diag.List{runtimes.Unfit.At(diag.WholeFile(u.Path), "%s does not run .%s files", c.to.Name, c.language.Name)}
	case !loads:
		c.to = runtimes.Default(c.language.Name)
	case c.from.Simulator && !c.to.Simulator:
		c.from = realRuntime(u)
	}
	if c.to.Simulator || c.language == lower.Dip && u.Language != lower.Dot && c.from.String() == c.to.String() {
		return nil, nil
	}
	c.path = cmp.Or(options.Destination, u.Path+c.language.Suffixes[0])
	return c, nil
}

var errTooManyRuns = errors.New("it has too many different runs to be written for another runtime; move some of its guards into a tool that prints one word")

// run returns the output, and a loss for each way in which it would not run as the source does.
func (c *conversion) run(ctx context.Context, input *backends.Input) ([]byte, diag.List) {
	c.input = input
	w, isDot := input.Workflow, c.unit.Language == lower.Dot
	if isDot && c.holdsDip() {
		w, isDot = lowerdot.Source(w), false
		if c.language == lower.Dip && c.from.String() == c.to.String() {
			adapted, found := lowerdot.ToDippin(w)
			output, printed := dip.Print(adapted)
			return output, slices.Concat(c.unit.Conversion, found, invalidity(adapted), printed)
		}
	}
	sameRuntime := c.from.Name == c.to.Name
	if isDot && sameRuntime && c.language == lower.Dot && !isFlattened(w) {
		return c.copy(w)
	}
	var found diag.List
	if isDot && (!sameRuntime || c.language == lower.Dip) {
		found = slices.DeleteFunc(slices.Clone(c.unit.Conversion), func(d diag.Diagnostic) bool {
			return d.Severity != diag.Error && d.Code != lowerdot.InlinedPrompt.Code // the proof knows better
		})
	}
	graph := ir.NewGraph(w)
	if !canBeStepped(graph) {
		output, printed := c.write(w)
		return output, slices.Concat(found, invalidity(w), printed)
	}
	source := stepper.New(graph, c.from)
	var best *attempt
	for _, plan := range c.plans(source, isDot) {
		if ctx.Err() != nil || best != nil && best.losses == 0 {
			break
		}
		if tried := c.attempt(source, plan); tried != nil && (best == nil || tried.losses < best.losses) {
			best = tried
		}
	}
	if best == nil {
		return nil, refuse(c.unit, "%v", cmp.Or(ctx.Err(), errTooManyRuns))
	}
	if best.losses == 0 {
		best.found.Add(c.otherReading(source)...)
	}
	found.Add(best.found...)
	found.SortByPosition()
	return best.output, found
}

// canBeStepped reports whether the start, the exit and the ends of every edge are nodes.
func canBeStepped(graph *ir.Graph) bool {
	w := graph.Workflow
	dangles := func(edge *ir.Edge) bool { return graph.Lookup(edge.From) == nil || graph.Lookup(edge.To) == nil }
	return graph.Lookup(w.Start) != nil && graph.Lookup(w.Exit) != nil && !slices.ContainsFunc(w.Edges, dangles)
}

// holdsDip reports whether DOT is a .dip workflow that `compile` wrote, and nobody has
// since changed what its runtime reads beside the attributes of its fields.
func (c *conversion) holdsDip() bool {
	w := c.input.Workflow
	if lowerdot.IsDialect(w) || !c.from.Loads(lower.Dip.Name) {
		return false
	}
	if w.Attributes.Value(dotform.Target) == "" {
		return true
	}
	again := *c
	again.language, again.to = lower.Dot, c.from
	text, _ := again.write(lowerdot.Source(w))
	back := again.readBack(text)
	return back.Readable() && (sameAttributes(w, back.Workflow) || len(c.prove(stepper.New(ir.NewGraph(w), c.from), back).Differences) == 0)
}

func sameAttributes(a, b *ir.Workflow) bool {
	same := func(x, y ir.Attributes) bool {
		return slices.EqualFunc(x, y, func(p, q ir.Attribute) bool { return p.Name == q.Name && p.Value == q.Value })
	}
	return same(a.Attributes, b.Attributes) &&
		slices.EqualFunc(a.Nodes, b.Nodes, func(x, y *ir.Node) bool { return x.ID == y.ID && same(x.Attributes, y.Attributes) }) &&
		slices.EqualFunc(a.Edges, b.Edges, func(x, y *ir.Edge) bool { return x.From == y.From && x.To == y.To && same(x.Attributes, y.Attributes) })
}

// copy writes DOT for its own runtime. Only another version of that needs a proof.
func (c *conversion) copy(w *ir.Workflow) ([]byte, diag.List) {
	comment := c.runtimeComment()
	if c.unit.Assumed || slices.ContainsFunc(c.unit.Comments, func(s diag.Span) bool { return strings.Contains(s.Text(), runtimes.Keyword) }) {
		comment = ""
	}
	output, err := dot.Copy(c.unit.File, w, comment)
	switch {
	case err != nil:
		return nil, refuse(c.unit, "%v", err)
	case c.from.String() == c.to.String():
		return output, nil
	}
	return output, c.check(stepper.New(ir.NewGraph(w), c.from), output)
}

// plan makes one candidate for the output, with its findings. It makes nil if it is of no use.
type plan func() (*ir.Workflow, diag.List)

// plans lists the candidates, from the one that is most like the source.
func (c *conversion) plans(source *stepper.Machine, isDot bool) (plans []plan) {
	if c.from.Name == c.to.Name {
		plans = append(plans, func() (*ir.Workflow, diag.List) { return source.Graph.Workflow, nil })
		if !isDot && c.language == lower.Dot { // it must read back as it was
			return plans
		}
	}
	options := translate.Options{Target: c.to, KeepGates: true, Keeps: func(string) bool { return c.language == lower.Dip }}
	size := 0
	plans = append(plans, func() (*ir.Workflow, diag.List) {
		w, found := translate.Workflow(source, options)
		if w != nil {
			size = len(w.Nodes)
		}
		return w, found
	})
	const mostGates = 6 // each may double the nodes
	if len(source.Gates) == 0 || len(source.Gates) > mostGates {
		return plans
	}
	return append(plans, func() (*ir.Workflow, diag.List) {
		const mostGrowth = 3
		options.KeepGates = false
		if w, found := translate.Workflow(source, options); w != nil && len(w.Nodes) <= mostGrowth*size {
			return w, found
		}
		return nil, nil
	})
}

type attempt struct {
	output []byte
	found  diag.List
	losses int
}

func (c *conversion) attempt(source *stepper.Machine, plan plan) *attempt {
	w, found := plan()
	if w == nil {
		return nil
	}
	output, printed := c.write(w)
	found.Add(printed...)
	if !codes.Fatal(found) && !c.unproved {
		found.Add(c.check(source, output)...)
	}
	return &attempt{output, found, len(found.Errors())}
}

func (c *conversion) runtimeComment() string { return runtimes.Keyword + " " + c.targetName() }

// targetName is the shortest that means the target.
func (c *conversion) targetName() string {
	if usual, _ := runtimes.Named(c.to.Name, nil); usual.String() == c.to.String() {
		return c.to.Name
	}
	return c.to.String()
}

func (c *conversion) write(w *ir.Workflow) ([]byte, diag.List) {
	comment := c.runtimeComment()
	if c.to.String() == runtimes.Default(lower.Dip.Name).String() { // the language shows it, or dip_version
		comment = ""
	}
	if c.language == lower.Dip {
		return dip.Print(withRuntimeComment(c.withFiles(w), comment))
	}
	w = dipform.Inlined(lowerdot.Source(w))
	if canBeStepped(ir.NewGraph(w)) {
		c.to.Dialect.Spell(w)
	}
	var output []byte
	var err error
	if c.to.Loads(lower.Dip.Name) {
		output, err = dot.CompileFor(c.targetName(), w, comment)
	} else {
		output, err = dot.Write(w, comment)
	}
	if err != nil {
		return nil, refuse(c.unit, "%v", err)
	}
	return output, nil
}

// withFiles names a prompt's file in place of its text, wherever that has not changed.
func (c *conversion) withFiles(w *ir.Workflow) *ir.Workflow {
	w = dipform.Inlined(w)
	loaded, written := ir.NewGraph(c.input.Workflow), ir.NewGraph(c.input.Written)
	agentOf := func(node *ir.Node) *ir.AgentConfig {
		agent, _ := cmp.Or(node, &ir.Node{}).Config.(*ir.AgentConfig)
		return cmp.Or(agent, &ir.AgentConfig{})
	}
	for _, node := range w.Nodes {
		agent, source := agentOf(node), agentOf(loaded.Lookup(node.ID))
		if source.PromptFile != "" && agentOf(written.Lookup(node.ID)).PromptFile != "" && c.unit.Language == lower.Dot &&
			strings.TrimSpace(agent.Prompt) == strings.TrimSpace(source.Prompt) {
			agent.Prompt, agent.PromptFile = "", source.PromptFile
		}
	}
	return w
}

// withRuntimeComment replaces the comments by which the source names its runtime.
func withRuntimeComment(w *ir.Workflow, comment string) *ir.Workflow {
	without := func(lines []string) []string {
		return slices.DeleteFunc(slices.Clone(lines), func(line string) bool {
			return strings.HasPrefix(strings.TrimLeft(line, "#/* \t"), runtimes.Keyword)
		})
	}
	strip := func(c *ir.Comments) {
		c.Loose, c.Header, c.Body = without(c.Loose), without(c.Header), without(c.Body)
		c.Trailing = strings.Join(without([]string{c.Trailing}), "")
	}
	header := without(strings.Split(w.HeaderComment, "\n"))
	if comment != "" {
		header = append([]string{"# " + comment}, header...)
	}
	w.HeaderComment = strings.TrimSpace(strings.Join(header, "\n"))
	loose := map[string][]string{}
	for item, lines := range w.Comments {
		loose[item] = without(lines)
	}
	w.Comments = loose
	for _, node := range w.Nodes {
		strip(&node.Comments)
	}
	for _, edge := range w.Edges {
		strip(&edge.Comments)
	}
	return w
}
