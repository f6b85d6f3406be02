// Package snapshot reads the JSON file in which LocalHarness keeps its code graph.
package snapshot

import (
	"encoding/json"
	"errors"
	"fmt"

	"dipgen/internal/files/textfile"
)

// Snapshot is the whole file.
type Snapshot struct {
	Version      string                       `json:"version"`
	ActiveBranch string                       `json:"active_branch"`
	Branches     map[string]Branch            `json:"branches"`
	Manifests    map[string]map[string]string `json:"manifests"` // branch to path to hash
	Nodes        map[string][]Node            `json:"nodes"`     // by hash
	Edges        map[string][]Edge            `json:"edges"`
}

// Branch is what is known of a branch besides its files.
type Branch struct {
	HeadCommit string `json:"head_commit"`
}

// Node is a symbol.
type Node struct {
	ID        string `json:"symbol_id"`
	Kind      string `json:"kind"`
	Name      string `json:"name"`
	Path      string `json:"file_path"`
	StartLine int    `json:"start_line"`
	EndLine   int    `json:"end_line"`
	Signature string `json:"signature"`
	Doc       string `json:"docstring"`
	Exported  bool   `json:"exported"`
}

// Edge is a use of a symbol, whose target is an id or only a name.
type Edge struct {
	Target   string `json:"target_symbol"`
	Relation string `json:"relation"`
	Path     string `json:"file_path"`
	Line     int    `json:"line"`
}

// Parse reads a snapshot.
func Parse(data []byte) (*Snapshot, error) {
	file, _ := textfile.Decode("", data)
	var s Snapshot
	if err := json.Unmarshal([]byte(file.Text), &s); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			return nil, fmt.Errorf("line %d: %w", file.Position(int(syntax.Offset)).Line, err)
		}
		if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			return nil, fmt.Errorf("line %d: a JSON %s does not belong here", file.Position(int(mismatch.Offset)).Line, mismatch.Value)
		}
		return nil, err
	}
	if s.Version != "1.0" {
		return nil, fmt.Errorf(`its "version" is %q, not "1.0"`, s.Version)
	}
	if s.Branches == nil && s.Manifests == nil && s.Nodes == nil {
		return nil, errors.New(`it has no "branches", "manifests" or "nodes"`)
	}
	return &s, nil
}

// Record returns what the snapshot says of one content, in the form that is stored.
func (s *Snapshot) Record(hash string) []byte {
	data, _ := json.Marshal(record{s.Nodes[hash], s.Edges[hash]}) // it holds nothing that can fail
	return data
}

type record struct {
	Nodes []Node `json:"nodes"`
	Edges []Edge `json:"edges"`
}
