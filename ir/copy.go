package ir

import (
	"iter"
	"maps"
	"slices"
)

// Owners yields everything in w that has fields, with those fields: w itself,
// its defaults, and each input, node, branch and edge.
func (w *Workflow) Owners() iter.Seq2[any, Fields] {
	return func(yield func(any, Fields) bool) {
		more := yield(w, headerFields) && yield(&w.Defaults, defaultsFields)
		for _, input := range w.Inputs {
			more = more && yield(input, inputFields)
		}
		for _, node := range w.Nodes {
			more = more && yield(node, NodeFields(node.Kind()))
			if parallel, ok := node.Config.(*ParallelConfig); ok {
				for _, branch := range parallel.Branches {
					more = more && yield(branch, branchFields)
				}
			}
		}
		for _, edge := range w.Edges {
			more = more && yield(edge, edgeFields)
		}
	}
}

// Clone returns a copy of w whose fields can be changed freely. Conditions,
// comments, kept attributes and positions are shared: replace, never edit them.
func (w *Workflow) Clone() *Workflow {
	clone := new(*w)
	clone.Vars = maps.Clone(w.Vars)
	clone.Inputs, clone.Nodes, clone.Edges = cloneEach(w.Inputs), cloneEach(w.Nodes), cloneEach(w.Edges)
	clone.Stylesheet = slices.Clone(w.Stylesheet)
	for i, rule := range w.Stylesheet {
		clone.Stylesheet[i].Properties = maps.Clone(rule.Properties)
	}
	for _, node := range clone.Nodes {
		node.Config, node.Within = cloneConfig(node.Config), slices.Clone(node.Within)
	}
	for owner, fields := range clone.Owners() {
		for _, field := range fields {
			switch field.Type {
			case ListField, DenseListField:
				list := field.at(owner).(*[]string)
				*list = slices.Clone(*list)
			case OptionalField:
				if text := field.at(owner).(**string); *text != nil {
					*text = new(**text)
				}
			case MapField:
				entries := field.at(owner).(*map[string]string)
				*entries = maps.Clone(*entries)
			}
		}
	}
	return clone
}

func cloneEach[T any](items []*T) []*T {
	clones := slices.Clone(items)
	for i, item := range items {
		clones[i] = new(*item)
	}
	return clones
}

func cloneConfig(config Config) Config {
	switch config := config.(type) {
	case *AgentConfig:
		return new(*config)
	case *HumanConfig:
		return new(*config)
	case *ToolConfig:
		return new(*config)
	case *SubgraphConfig:
		return new(*config)
	case *ManagerLoopConfig:
		return new(*config)
	case *FanInConfig:
		return new(*config)
	case *ParallelConfig:
		clone := new(*config)
		clone.Branches = cloneEach(config.Branches)
		return clone
	}
	return config // it has no fields
}
