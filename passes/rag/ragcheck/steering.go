package ragcheck

import (
	"fmt"
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/internal/suggest"
	"dipgen/ir"
)

var (
	steeringActors   = []string{"parent", "human"}
	steeringCommands = []string{"pause", "resume", "cancel", "inject_message", "redirect", "set_metadata", "add_instruction", "request_status"}
	steeringDelivery = []string{"safe_boundary"}
)

func (c *checker) steering(node *ir.NodeSpec) {
	policy := node.Steering
	if policy == nil {
		return
	}
	if node.Kind.Text != "subagent" {
		c.found.Add(steeringTarget.At(policy.Span, "node %q is of kind %s, and only a subagent can be steered", node.Name.Text, node.Kind.Text))
	}
	for _, repeated := range policy.Repeated {
		c.found.Add(invalidSteering.At(repeated.Span, "node %q has a second %q in its steering policy", node.Name.Text, repeated.Text).
			WithHelp("merge it with the first"))
	}
	oneOf := func(word ir.Term, noun string, set []string) {
		if !slices.Contains(set, word.Text) {
			c.found.Add(invalidSteering.At(word.Span, "%q is not a steering %s", word.Text, noun).WithHelp("%s", suggest.OneOf(word.Text, set)))
		}
	}
	for _, command := range slices.Concat(policy.ParentAllow, policy.HumanAllow) {
		oneOf(command, "command", steeringCommands)
	}
	oneOf(policy.Delivery, "delivery", steeringDelivery)
}

// Enforces refuses each steering policy of b that the host cannot enforce.
func (h Host) Enforces(b *ir.Blueprint) diag.List {
	var found diag.List
	for _, node := range b.Nodes {
		if node.Steering == nil {
			continue
		}
		refusal := SteeringUnenforceable.At(node.Steering.Span, "nothing says that the host enforces the steering of node %q", node.Name.Text)
		if h.Registry == nil {
			found.Add(refusal.WithHelp("give the host's registry with --registry; its \"steering\" lists what the host enforces"))
		} else if lacks := h.Registry.steering.lacks(node.Steering); len(lacks) > 0 {
			found.Add(refusal.WithHelp("the registry's \"steering\" lacks %s", strings.Join(lacks, ", ")))
		}
	}
	return found
}

// steeringSupport is the part of steering that a host enforces.
type steeringSupport struct {
	Actors   []string `json:"actors"`
	Commands []string `json:"commands"`
	Delivery []string `json:"delivery"`
}

// lacks lists what a policy needs beyond s. It needs both actors whatever it
// says, since an actor that it leaves out must be kept from sending anything.
func (s steeringSupport) lacks(policy *ir.SteeringSpec) []string {
	var lacks []string
	need := func(noun, word string, supported []string) {
		if phrase := fmt.Sprintf("the %s %q", noun, word); !slices.Contains(supported, word) && !slices.Contains(lacks, phrase) {
			lacks = append(lacks, phrase)
		}
	}
	for _, actor := range steeringActors {
		need("actor", actor, s.Actors)
	}
	for _, command := range slices.Concat(policy.ParentAllow, policy.HumanAllow) {
		need("command", command.Text, s.Commands)
	}
	need("delivery", policy.Delivery.Text, s.Delivery)
	return lacks
}
