package stepper

// values is the real Context. It can forget what a branch has set.
type values struct {
	byKey  map[string]string
	digest uint64
	// undo holds what each change replaced, for as long as a branch is open, and
	// marks how long it was when each open branch began.
	undo  []change
	marks []int
}

type change struct {
	key, value string
	set        bool
}

func newValues(initial map[string]string) *values {
	v := &values{byKey: make(map[string]string, len(initial))}
	for key, value := range initial {
		v.write(change{key, value, true})
	}
	return v
}

func (v *values) Read(key string, _ *Test) string { return v.byKey[key] }

func (v *values) apply(c change) {
	if len(v.marks) > 0 {
		before, set := v.byKey[c.key]
		v.undo = append(v.undo, change{c.key, before, set})
	}
	v.write(c)
}

func (v *values) write(c change) {
	if before, set := v.byKey[c.key]; set {
		v.digest ^= digestOf(c.key, before)
	}
	if c.set {
		v.byKey[c.key] = c.value
		v.digest ^= digestOf(c.key, c.value)
	} else {
		delete(v.byKey, c.key)
	}
}

// follow keeps the context in step with a move into, between or out of branches.
func (v *values) follow(move Move) {
	depth := move.To.Branch.Depth
	if move.To.Branch.Shared {
		return
	}
	if move.Way == ByNextBranch {
		v.closeTo(depth - 1)
	} else {
		v.closeTo(depth)
	}
	for len(v.marks) < depth {
		v.marks = append(v.marks, len(v.undo))
	}
}

// closeTo forgets what was set in the branches deeper than some depth.
func (v *values) closeTo(depth int) {
	if depth >= len(v.marks) {
		return
	}
	for ; len(v.undo) > v.marks[depth]; v.undo = v.undo[:len(v.undo)-1] {
		v.write(v.undo[len(v.undo)-1])
	}
	v.marks = v.marks[:depth]
}
