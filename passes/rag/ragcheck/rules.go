package ragcheck

import (
	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/ir"
)

// Rules are the codes of this package. The examples of those that need a
// registry fire with an empty one.
var Rules = []*codes.Rule{
	duplicateGraph, duplicateNode, duplicateChannel, missingStart, unknownNode,
	multipleEdges, conflictingRouting, duplicateRoute, unknownChannel, typeMismatch,
	unknownModel, unknownTool, unknownAgent, unknownSubgraph, unknownRouter, unknownReducer, unknownScript,
	invalidNodeKind, disallowedCapability, invalidRegistry,
	steeringTarget, invalidSteering, SteeringUnenforceable, registryRequired, tooLarge, reviewRequired,
	unreachable, reservedName, unknownKind, missingReference,
}

const (
	brew = "graph brew {\n  start boil\n"
	boil = "  node boil {}\n"
	pour = "  node pour {}\n"
	cook = "  node boil {\n    kind subagent\n    agent \"cook\"\n"
)

var duplicateGraph = &codes.Rule{
	Code:     "E-rag-duplicate-graph",
	Severity: diag.Error,
	Summary:  "two graphs have one name",
	Trigger:  "A file declares a graph's name twice.",
	Fix:      "Rename one of them.",
	Example:  brew + boil + "}\n\n" + brew + boil + "}\n",
}

var duplicateNode = &codes.Rule{
	Code:     "E-rag-duplicate-node",
	Severity: diag.Error,
	Summary:  "two nodes have one name",
	Trigger:  "A graph declares a node's name twice.",
	Fix:      "Rename one, or merge their items.",
	Example:  brew + boil + boil + "}\n",
}

var duplicateChannel = &codes.Rule{
	Code:     "E-rag-duplicate-channel",
	Severity: diag.Error,
	Summary:  "two channels have one name",
	Trigger:  "A name is declared twice among a graph's channels and the fields of its state.",
	Fix:      "Rename or delete one.",
	Example:  brew + "  channel heat overwrite\n  channel heat append\n" + boil + "}\n",
}

var missingStart = &codes.Rule{
	Code:     "E-rag-missing-start",
	Severity: diag.Error,
	Summary:  "a graph has no start",
	Trigger:  "No `start` item says where a run begins.",
	Fix:      "Add `start NODE`.",
	Example:  "graph brew {\n" + boil + "}\n",
}

var unknownNode = &codes.Rule{
	Code:     "E-rag-unknown-node",
	Severity: diag.Error,
	Summary:  "a name is no node of the graph",
	Trigger:  "The start, the source of an edge or a source of a join is not a node, or a destination is neither a node nor END.",
	Fix:      "Mend the name, or declare the node.",
	Example:  brew + "  node boil { next puor }\n" + pour + "}\n",
}

var multipleEdges = &codes.Rule{
	Code:     "E-rag-multiple-edges",
	Severity: diag.Error,
	Summary:  "two edges leave one node",
	Trigger:  "A node is the source of more than one edge, even if they lead to the same place.",
	Fix:      "Use `routes` to choose one successor, or `sends` to start several.",
	Example:  brew + boil + pour + "  boil -> pour\n  boil -> END\n}\n",
}

var conflictingRouting = &codes.Rule{
	Code:     "E-rag-conflicting-routing",
	Severity: diag.Error,
	Summary:  "a node says in two ways where to go next",
	Trigger:  "A node has two or more of `routes`, `next`, `goto` and an edge, even if they agree.",
	Fix:      "Keep one.",
	Example:  brew + "  node boil { next pour }\n" + pour + "  boil -> pour\n}\n",
}

var duplicateRoute = &codes.Rule{
	Code:     "E-rag-duplicate-route",
	Severity: diag.Error,
	Summary:  "two routes of a node have one label",
	Trigger:  "A label stands twice in a `routes` block.",
	Fix:      "Rename or delete one.",
	Example:  brew + "  node boil {\n    routes {\n      hot -> END\n      hot -> boil\n    }\n  }\n}\n",
}

var unknownChannel = &codes.Rule{
	Code:     "E-rag-unknown-channel",
	Severity: diag.Error,
	Summary:  "an update writes to no channel",
	Trigger:  "In a graph with a state, a key of `update` is neither a field of the state nor a channel.",
	Fix:      "Mend the key, or add the field.",
	Example:  brew + "  state Kettle { heat: number overwrite }\n  node boil { command { update { haet 100 } } }\n}\n",
}

var typeMismatch = &codes.Rule{
	Code:     "E-rag-type-mismatch",
	Severity: diag.Error,
	Summary:  "a value or field does not have the state's type",
	Trigger:  "A field of the state is a string, number or bool, and an `update`, `input` or `output` gives it another of these.",
	Fix:      "Change the value or one of the types.",
	Example:  brew + "  state Kettle { heat: number overwrite }\n  node boil { command { update { heat \"high\" } } }\n}\n",
}

func unknownCapability(code, noun, item string) *codes.Rule {
	return &codes.Rule{
		Code:     code,
		Severity: diag.Error,
		Summary:  "the registry has no such " + noun,
		Trigger:  "A registry is given, and a graph uses or allows a name that is none of its " + noun + "s, nor an alias of one.",
		Fix:      "Mend the name, or add it to the registry.",
		Example:  brew + item + "}\n",
	}
}

var (
	unknownModel    = unknownCapability("E-rag-unknown-model", "model", "  node boil { model \"huge\" }\n")
	unknownTool     = unknownCapability("E-rag-unknown-tool", "tool", "  node boil { tools [\"stove\"] }\n")
	unknownAgent    = unknownCapability("E-rag-unknown-agent", "agent", cook+"  }\n")
	unknownSubgraph = unknownCapability("E-rag-unknown-subgraph", "graph", "  node boil { kind subgraph graph \"heat\" }\n")
	unknownRouter   = unknownCapability("E-rag-unknown-router", "router", "  node boil { kind router model \"by_heat\" }\n")
	unknownReducer  = unknownCapability("E-rag-unknown-reducer", "reducer", "  channel heat hottest\n"+boil)
	unknownScript   = unknownCapability("E-rag-unknown-script", "script", "  node boil { kind repl_agent script \"heat\" }\n")
)

func unknownOf(class ir.Capability) *codes.Rule {
	switch class {
	case ir.CapabilityModels:
		return unknownModel
	case ir.CapabilityTools:
		return unknownTool
	case ir.CapabilityAgents:
		return unknownAgent
	case ir.CapabilityGraphs:
		return unknownSubgraph
	case ir.CapabilityRouters:
		return unknownRouter
	case ir.CapabilityReducers:
		return unknownReducer
	case ir.CapabilityScripts:
		return unknownScript
	}
	return nil
}

var invalidNodeKind = &codes.Rule{
	Code:     "E-rag-invalid-node-kind",
	Severity: diag.Error,
	Summary:  "the registry has no such kind of node",
	Trigger:  "A registry is given, and a node's kind is not among its `node_kinds` or, if it lists none, the built-in kinds.",
	Fix:      "Mend the kind, or list it in the registry's `node_kinds`.",
	Example:  brew + "  node boil { kind kettle }\n}\n",
}

var disallowedCapability = &codes.Rule{
	Code:     "E-rag-disallowed-capability",
	Severity: diag.Error,
	Summary:  "a name is outside an allowlist",
	Trigger:  "A graph uses a name that its own `allow` leaves out or, if the source is generated, that the registry's `generated.allow` does.",
	Fix:      "Use an allowed name, or widen the list.",
	Example:  brew + "  allow tools [\"kettle\"]\n  node boil { tools [\"stove\"] }\n}\n",
}

var invalidRegistry = &codes.Rule{
	Code:     "E-rag-invalid-registry",
	Severity: diag.Error,
	Summary:  "the registry file is malformed",
	Trigger:  "The file is not JSON, is not version 1, has an unknown or repeated key, or has a name or alias twice in one class.",
	Fix:      "Mend the place that the message shows.",
	Example:  brew + boil + "}\n\n-- registry.json --\n{\"version\": 2}\n",
}

var steeringTarget = &codes.Rule{
	Code:     "E-rag-steering-target",
	Severity: diag.Error,
	Summary:  "only a subagent can be steered",
	Trigger:  "A node of another kind has a `steering` block.",
	Fix:      "Make the node a subagent, or delete the block.",
	Example:  brew + "  node boil {\n    steering { human allow [\"cancel\"] }\n  }\n}\n",
}

var invalidSteering = &codes.Rule{
	Code:     "E-rag-invalid-steering",
	Severity: diag.Error,
	Summary:  "a steering policy is malformed",
	Trigger:  "The policy names an unknown command or delivery, or the block or one of its entries is written twice.",
	Fix:      "Write one block, with each actor once. The message lists the valid words.",
	Example:  brew + cook + "    steering { human allow [\"stop\"] }\n  }\n}\n",
}

// SteeringUnenforceable refuses whatever would run a node without its policy.
var SteeringUnenforceable = &codes.Rule{
	Code:     "E-rag-steering-unenforceable",
	Severity: diag.Error,
	Summary:  "nothing would enforce a steering policy",
	Trigger: "A steered graph is compiled to a .dip or DOT pipeline, or to Blueprint JSON without a registry whose `steering` " +
		"lists both actors and each command and delivery that the policy uses.",
	Fix:     "Compile to a Blueprint, with the registry of a host that enforces steering. No flag drops a policy.",
	Example: brew + cook + "    steering { human allow [\"cancel\"] }\n  }\n}\n",
}

var registryRequired = &codes.Rule{
	Code:     "E-rag-registry-required",
	Severity: diag.Error,
	Summary:  "generated source needs a registry",
	Trigger:  "`--origin generated` is given without a registry, so nothing bounds what the source may name.",
	Fix:      "Add `--registry FILE`.",
	Example:  brew + boil + "}\n",
}

var tooLarge = &codes.Rule{
	Code:     "E-rag-too-large",
	Severity: diag.Error,
	Summary:  "generated source is too large",
	Trigger:  "With `--origin generated`, the file is larger than 1 MiB.",
	Fix:      "Generate a smaller graph, or split it into subgraphs.",
}

var reviewRequired = &codes.Rule{
	Code:     "E-rag-review-required",
	Severity: diag.Error,
	Summary:  "a generated graph has not been approved",
	Trigger:  "With `--origin generated`, runnable output is asked for, and no entry of `--approvals` has the graph's name and present digest.",
	Fix:      "Review the graph, and add its name, the digest in the message and the reviewer to the approvals file.",
	Example:  brew + boil + "}\n",
}

var unreachable = &codes.Rule{
	Code:     "W-rag-unreachable",
	Severity: diag.Warning,
	Summary:  "no run reaches a node",
	Trigger:  "No chain of routes, sends and joins leads from the start to the node.",
	Fix:      "Route to it, or delete it.",
	Example:  brew + boil + pour + "}\n",
}

var reservedName = &codes.Rule{
	Code:     "W-rag-reserved-name",
	Severity: diag.Warning,
	Summary:  "a node is called END or START",
	Trigger:  "A node has a name that hosts use for the ends of a run. A route to END ends the run even if a node has that name.",
	Fix:      "Rename the node.",
	Example:  "graph brew {\n  start START\n  node START {}\n}\n",
}

var unknownKind = &codes.Rule{
	Code:     "W-rag-unknown-kind",
	Severity: diag.Warning,
	Summary:  "a node's kind is not a built-in one",
	Trigger:  "No registry is given, and the kind is none of the eleven that are built in.",
	Fix:      "Mend the kind, or give a registry whose `node_kinds` lists it.",
	Example:  brew + "  node boil { kind kettle }\n}\n",
}

var missingReference = &codes.Rule{
	Code:     "W-rag-missing-reference",
	Severity: diag.Warning,
	Summary:  "a node does not say what it runs",
	Trigger:  "A subgraph, router, subagent or repl_agent names no graph, router, agent or script, and has no `sends`.",
	Fix:      "Add the item that the message names.",
	Example:  brew + "  node boil { kind subagent }\n}\n",
}
