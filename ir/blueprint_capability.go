package ir

// Capability is a class of things that a Blueprint names and its host provides.
type Capability string

// The classes, spelt as in `allow` and in a registry.
const (
	CapabilityModels   Capability = "models"
	CapabilityTools    Capability = "tools"
	CapabilityAgents   Capability = "agents"
	CapabilityGraphs   Capability = "graphs"
	CapabilityRouters  Capability = "routers"
	CapabilityReducers Capability = "reducers"
	CapabilityScripts  Capability = "scripts"
)

// Capabilities returns the classes, in the order of Blueprint JSON.
func Capabilities() []Capability {
	return []Capability{
		CapabilityModels, CapabilityTools, CapabilityAgents, CapabilityGraphs,
		CapabilityRouters, CapabilityReducers, CapabilityScripts,
	}
}

// Allowlist narrows what a graph may name. A class that is not a key has no
// limit; one with no Names allows nothing.
type Allowlist map[Capability]AllowSpec

// AllowSpec is the sum of a graph's `allow` items for one class.
type AllowSpec struct {
	Class Term // as first written
	Names []Term
}

// Primary returns the reference that gives a node its behaviour, which its
// kind decides, and that reference's class. The term is nil if none is written.
func (n *NodeSpec) Primary() (Capability, *Term) {
	switch n.Kind.Text {
	case "subgraph", "graph":
		if n.Subgraph != nil {
			return CapabilityGraphs, n.Subgraph
		}
		return CapabilityGraphs, n.Model
	case "router":
		return CapabilityRouters, n.Model
	case "subagent":
		return CapabilityAgents, n.Agent
	case "repl_agent":
		return CapabilityScripts, n.Script
	}
	return CapabilityModels, n.Model
}
