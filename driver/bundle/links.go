package bundle

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"dipgen/backends/dipx"
	"dipgen/ir"
)

// linker checks the refs and conditions of a bundle's workflows.
type linker struct {
	paths     []string
	workflows map[string]*ir.Workflow
	depths    map[string]int // of the refs below each workflow that has been followed
}

func (l *linker) check() error {
	for _, name := range l.paths {
		if err := l.follow([]string{name}); err != nil {
			return err
		}
	}
	for _, name := range l.paths {
		for owner, fields := range l.workflows[name].Owners() {
			for _, field := range fields {
				if guard, ok := field.Pointer(owner).(**ir.Condition); ok && *guard != nil && (*guard).Problem != "" {
					detail := fmt.Sprintf("condition %.80q: %s", (*guard).Raw, (*guard).Problem)
					return &dipx.Error{Fault: dipx.ChildUnparsable, Path: name, Detail: detail}
				}
			}
		}
	}
	return nil
}

// follow searches depth-first from the last workflow of a chain of refs. It finds
// cycles, and remembers each depth so that a shared child is searched once.
func (l *linker) follow(chain []string) error {
	name := chain[len(chain)-1]
	depth, followed := l.depths[name]
	if len(chain)-1+depth > dipx.MaxRefDepth {
		detail := fmt.Sprintf("refs nest deeper than %d", dipx.MaxRefDepth)
		return &dipx.Error{Fault: dipx.TooLarge, Path: chain[0], Detail: detail}
	} else if followed {
		return nil
	}
	for _, node := range l.workflows[name].Nodes {
		ref, _ := node.Ref()
		if ref == "" {
			continue
		}
		target := path.Join(path.Dir(name), ref)
		if err := dipx.CheckPath(target, true); err != nil {
			return err
		}
		if l.workflows[target] == nil || path.IsAbs(ref) {
			detail := fmt.Sprintf("%q is not in the bundle", ref)
			return &dipx.Error{Fault: dipx.RefEscapes, Path: name, Detail: detail}
		}
		if first := slices.Index(chain, target); first >= 0 {
			return &dipx.Error{Fault: dipx.RefCycle, Detail: strings.Join(chain[first:], " -> ") + " -> " + target}
		}
		if err := l.follow(append(chain, target)); err != nil {
			return err
		}
		depth = max(depth, l.depths[target]+1)
	}
	l.depths[name] = depth
	return nil
}
