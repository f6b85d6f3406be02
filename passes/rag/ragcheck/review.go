package ragcheck

import (
	"fmt"
	"strings"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/internal/files/strictjson"
	"dipgen/ir"
)

const maxGeneratedSize = 1 << 20

// Origin says who wrote the source. The zero Origin is a file that is trusted.
type Origin struct {
	Generated bool   // a model wrote it
	Label     string // which one, if the caller says
}

// UnmarshalText reads "file", "generated" or "generated:LABEL".
func (o *Origin) UnmarshalText(text []byte) error {
	kind, label, _ := strings.Cut(string(text), ":")
	if kind != "generated" && string(text) != "file" {
		return fmt.Errorf(`the origin must be "file", "generated" or "generated:LABEL", not %q`, text)
	}
	*o = Origin{Generated: kind == "generated", Label: label}
	return nil
}

// Bound refuses generated source that is too large to be parsed.
func (o Origin) Bound(path string, size int) diag.List {
	if o.Generated && size > maxGeneratedSize {
		return diag.List{tooLarge.At(diag.WholeFile(path), "the file has %d bytes, and generated source may have at most 1 MiB", size)}
	}
	return nil
}

// Admit refuses generated source if there is no registry to bound it.
func (h Host) Admit(file *diag.File) diag.List {
	if h.Generated && h.Registry == nil {
		return diag.List{registryRequired.At(diag.WholeFile(file.Name), "generated source needs a registry, to bound what it may name").
			WithHelp("add --registry FILE")}
	}
	return nil
}

func (h Host) generatedAllow(class ir.Capability) (allowed map[string]bool, limited bool) {
	if h.Generated && h.Registry != nil {
		allowed, limited = h.Registry.generatedAllow[class]
	}
	return allowed, limited
}

// Limits reports whether an allowlist, the graph's own or that of generated
// source, narrows a class, and whether it narrows it to nothing.
func (h Host) Limits(b *ir.Blueprint, class ir.Capability) (limited, toNone bool) {
	own, byGraph := b.Allow[class]
	imposed, byHost := h.generatedAllow(class)
	return byGraph || byHost, byGraph && len(own.Names) == 0 || byHost && len(imposed) == 0
}

// Approval records that someone has reviewed one version of a generated graph.
type Approval struct {
	GraphID  string
	Digest   string
	Reviewer string
}

// ReadApprovals reads a file that lists approvals.
func ReadApprovals(file *diag.File) ([]Approval, diag.List) {
	var entries []strictjson.Located[struct {
		GraphID  string `json:"graph_id"`
		Digest   string `json:"digest"`
		Reviewer string `json:"reviewer"`
	}]
	if found := strictjson.Decode(file, codes.Unreadable, &entries); found != nil {
		return nil, found
	}
	var approvals []Approval
	for _, entry := range entries {
		approval := Approval(entry.Value)
		if approval.GraphID == "" || approval.Digest == "" || strings.TrimSpace(approval.Reviewer) == "" {
			return nil, diag.List{codes.Unreadable.At(entry.Span(file), "an approval needs a graph_id, a digest and a reviewer")}
		}
		approvals = append(approvals, approval)
	}
	return approvals, nil
}

// Review returns who approved the version of b that has this digest, and
// refuses a graph that needs an approval and has none.
func (h Host) Review(b *ir.Blueprint, digest string) (reviewer string, found diag.List) {
	if !h.Generated {
		return "", nil
	}
	state := "has not been approved"
	for _, approval := range h.Approvals {
		if approval.GraphID != b.ID.Text {
			continue
		}
		if approval.Digest == digest {
			return approval.Reviewer, nil
		}
		state = "has changed since it was approved"
	}
	if h.Registry != nil && h.Registry.waivesReview {
		return "", nil
	}
	return "", diag.List{reviewRequired.At(b.Span.To(b.ID.Span), "generated graph %q %s; its digest is %s", b.ID.Text, state, digest).
		WithHelp(`once it is reviewed, add {"graph_id": %q, "digest": %q, "reviewer": "NAME"} to the list in --approvals FILE`, b.ID.Text, digest)}
}
