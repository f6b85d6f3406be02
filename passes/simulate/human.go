package simulate

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"dipgen/ir"
)

// Person is whoever answers in an interactive run.
type Person struct {
	Answers *bufio.Reader
	// Show puts a line of a question in front of them.
	Show func(line string)
}

func (p *Person) readLine() (line string, ended bool) {
	line, err := p.Answers.ReadString('\n')
	return strings.TrimSpace(line), err != nil && (line == "" || err != io.EOF)
}

func (r *run) ask(node *ir.Node, gate *ir.HumanConfig) {
	r.Person.Show("[HUMAN] " + cmp.Or(node.Label, node.ID))
	for line := range strings.Lines(gate.Prompt) {
		r.Person.Show("  " + strings.TrimSuffix(line, "\n"))
	}
	if gate.Mode == "interview" {
		var lines []string
		for line, _ := r.Person.readLine(); line != ""; line, _ = r.Person.readLine() {
			lines = append(lines, line)
		}
		answers := strings.Join(lines, "\n")
		r.set(cmp.Or(gate.AnswersKey, "interview_answers"), answers)
		r.set("human_response", answers)
		return
	}
	for i, option := range r.options(gate, r.graph.Out(r.graph.Vertex(node.ID))) {
		r.Person.Show(fmt.Sprintf("  %d) %s", i+1, option))
	}
	answer, ended := r.Person.readLine()
	if ended {
		answer = gate.Default
	}
	if answer != "" {
		r.typed = &answer
	}
	r.set("human_response", answer)
}

// options returns the answers that may be given by number.
func (r *run) options(gate *ir.HumanConfig, out []ir.Arc) []string {
	switch gate.Mode {
	case "yes_no":
		return []string{"Yes", "No"}
	case "freeform", "interview":
		return nil
	}
	var options []string
	for _, arc := range out {
		options = append(options, cmp.Or(labelOf(arc), r.graph.ID(arc.To)))
	}
	return options
}

// answered returns the index of the arc that a human's answer picks, or -1.
func (r *run) answered(node *ir.Node, out []ir.Arc) int {
	gate, ok := node.Config.(*ir.HumanConfig)
	if !ok {
		return -1
	}
	if preferred := r.context["preferred_label"]; preferred != "" {
		delete(r.context, "preferred_label")
		if i := exactly(preferred, out); i >= 0 {
			return i
		}
		return slices.IndexFunc(out, func(arc ir.Arc) bool {
			return strings.Contains(strings.ToLower(labelOf(arc)), strings.ToLower(preferred))
		})
	}
	switch {
	case r.typed != nil:
		return r.typedChoice(gate, out, *r.typed)
	case gate.Mode == "yes_no" || gate.Mode == "interview":
		return -1
	}
	return exactly(gate.Default, out)
}

func (r *run) typedChoice(gate *ir.HumanConfig, out []ir.Arc, answer string) int {
	options := r.options(gate, out)
	option := slices.IndexFunc(options, func(option string) bool { return strings.EqualFold(option, answer) })
	if number, err := strconv.Atoi(answer); option < 0 && err == nil && 1 <= number && number <= len(options) {
		option = number - 1
	}
	switch {
	case option < 0:
		return exactly(answer, out)
	case gate.Mode == "yes_no":
		return exactly(options[option], out)
	}
	return option
}

// exactly matches an answer with every choice, and then with every label.
func exactly(answer string, out []ir.Arc) int {
	is := func(text string) bool {
		return text != "" && strings.EqualFold(strings.TrimSpace(text), strings.TrimSpace(answer))
	}
	if i := slices.IndexFunc(out, func(arc ir.Arc) bool { return arc.Edge != nil && is(arc.Edge.Choice) }); i >= 0 {
		return i
	}
	return slices.IndexFunc(out, func(arc ir.Arc) bool { return is(labelOf(arc)) })
}

// otherAnswer returns the way out of a gate whose answer keeps a run in a loop.
func otherAnswer(node *ir.Node, out []ir.Arc, looping int) int {
	if i := exactly(node.Config.(*ir.HumanConfig).Default, out); i >= 0 && i != looping {
		return i
	}
	if looping == 0 && len(out) > 1 {
		return 1
	}
	return 0
}

func labelOf(arc ir.Arc) string {
	if arc.Edge == nil {
		return ""
	}
	return arc.Edge.Label
}
