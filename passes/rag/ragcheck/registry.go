package ragcheck

import (
	"maps"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"dipgen/diag"
	"dipgen/internal/files/strictjson"
	"dipgen/ir"
)

// Registry lists what a host provides, and what it asks of generated source.
type Registry struct {
	classes        map[ir.Capability]class
	kinds          []string
	steering       steeringSupport
	waivesReview   bool
	generatedAllow map[ir.Capability]map[string]bool
}

type class struct {
	names     map[string]string // a name or alias to the name
	spellings []string          // the keys of names, in the file's order
}

// registryFile is the JSON form.
type registryFile struct {
	Version   strictjson.Located[float64] `json:"version"`
	Models    []entry                     `json:"models"`
	Tools     []entry                     `json:"tools"`
	Agents    []entry                     `json:"agents"`
	Graphs    []entry                     `json:"graphs"`
	Routers   []entry                     `json:"routers"`
	Reducers  []entry                     `json:"reducers"`
	Scripts   []entry                     `json:"scripts"`
	NodeKinds []string                    `json:"node_kinds"`
	Steering  steeringSupport             `json:"steering"`
	Generated struct {
		Review strictjson.Located[string]                                         `json:"review"`
		Allow  map[ir.Capability]strictjson.Located[[]strictjson.Located[string]] `json:"allow"`
	} `json:"generated"`
}

// entry is a name, or {"name": …, "aliases": […]}.
type entry struct {
	Name    strictjson.Located[string]   `json:"name"`
	Aliases []strictjson.Located[string] `json:"aliases"`
}

func (e *entry) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	if in.PeekKind() != '{' {
		return e.Name.UnmarshalJSONFrom(in)
	}
	type object entry // which lacks this method
	e.Name.Start = strictjson.NextValue(in)
	return json.UnmarshalDecode(in, (*object)(e))
}

// ReadRegistry reads a registry file. It returns nil after any error.
func ReadRegistry(file *diag.File) (*Registry, diag.List) {
	var written registryFile
	if found := strictjson.Decode(file, invalidRegistry, &written); found != nil {
		return nil, found
	}
	r := registryReader{file: file, Registry: &Registry{
		classes: map[ir.Capability]class{}, kinds: builtInKinds, steering: written.Steering,
		generatedAllow: map[ir.Capability]map[string]bool{},
	}}
	if written.Version.Value != 1 {
		r.found.Add(invalidRegistry.At(written.Version.Span(file), `a registry must have "version": 1`))
	}
	if written.NodeKinds != nil {
		r.kinds = written.NodeKinds
	}
	r.class(ir.CapabilityModels, written.Models)
	r.class(ir.CapabilityTools, written.Tools)
	r.class(ir.CapabilityAgents, written.Agents)
	r.class(ir.CapabilityGraphs, written.Graphs)
	r.class(ir.CapabilityRouters, written.Routers)
	r.class(ir.CapabilityReducers, written.Reducers)
	r.class(ir.CapabilityScripts, written.Scripts)

	review := written.Generated.Review
	r.waivesReview = review.Value == "none"
	if review.Start > 0 && review.Value != "required" && !r.waivesReview {
		r.found.Add(invalidRegistry.At(review.Span(file), `generated.review must be "required" or "none"`))
	}
	for _, capability := range slices.Sorted(maps.Keys(written.Generated.Allow)) {
		r.allow(capability, written.Generated.Allow[capability])
	}
	if r.found != nil {
		r.found.SortByPosition()
		return nil, r.found
	}
	return r.Registry, nil
}

type registryReader struct {
	*Registry
	file  *diag.File
	found diag.List
}

func (r *registryReader) class(capability ir.Capability, entries []entry) {
	c := class{names: map[string]string{}}
	for _, entry := range entries {
		for _, spelling := range append([]strictjson.Located[string]{entry.Name}, entry.Aliases...) {
			if _, repeated := c.names[spelling.Value]; spelling.Value == "" {
				r.found.Add(invalidRegistry.At(spelling.Span(r.file), "a name in %q is missing or empty", capability))
			} else if repeated {
				r.found.Add(invalidRegistry.At(spelling.Span(r.file), "%q stands twice in %q", spelling.Value, capability))
			}
			c.names[spelling.Value], c.spellings = entry.Name.Value, append(c.spellings, spelling.Value)
		}
	}
	r.classes[capability] = c
}

func (r *registryReader) allow(capability ir.Capability, names strictjson.Located[[]strictjson.Located[string]]) {
	c, known := r.classes[capability]
	if !known {
		r.found.Add(invalidRegistry.At(names.Span(r.file), "generated.allow has the unknown key %q", capability).
			WithHelp("the classes are %v", ir.Capabilities()))
		return
	}
	allowed := map[string]bool{}
	for _, name := range names.Value {
		if registered, known := c.names[name.Value]; known {
			allowed[registered] = true
		} else {
			r.found.Add(unknownOf(capability).At(name.Span(r.file), "generated.allow lists %q, which is not in the registry's %q", name.Value, capability))
		}
	}
	r.generatedAllow[capability] = allowed
}
