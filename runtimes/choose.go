package runtimes

import (
	"fmt"
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/runtimes/stepper"
)

// Keyword starts the comment by which a file names its runtime.
const Keyword = "dipgen:runtime"

// Unfit is the rule for a runtime that cannot be the file's.
var Unfit = &codes.Rule{
	Code: "GEN169", Severity: diag.Error,
	Summary: "the runtime is unknown, or does not run this language",
	Trigger: "`--runtime` or a `dipgen:runtime` comment names no runtime, or one that does not load the file's language. Or two such comments disagree.",
	Fix:     "Name a runtime that runs the file, such as `tracker` or `tracker@0.64` for .dip.",
	Example: "# dipgen:runtime traker\nworkflow Demo\n  start: Work\n  exit: Work\n\n  agent Work\n    prompt: Write the patch.\n",
}

// Choice is a file's runtime, and how that was decided.
type Choice struct {
	Runtime *stepper.Runtime
	// Why says what chose it, such as "dipgen.toml". It is empty if the language did.
	Why string
	// Assumed says that several runtimes take the language, and nothing tells which is meant.
	Assumed bool

	language string
}

// Own returns the runtime that a file shows by itself: by its language, or else
// by the first sign that there is.
func Own(subject *stepper.Subject) Choice {
	choice := Choice{Runtime: Default(subject.Language), language: subject.Language}
	if !slices.Contains(sharedLanguages, subject.Language) {
		return choice
	}
	if runtime, sign := recognise(subject); runtime != nil {
		choice.Runtime, choice.Why = runtime, sign
	} else {
		choice.Assumed = true
	}
	return choice
}

// Then returns the choice that a name makes of c. A version alone is one of c's
// runtime or, if that is only assumed, of any.
func (c Choice) Then(name, why string) (Choice, error) {
	runtime, err := Named(name, c.Runtime)
	if err != nil && (c.Assumed || c.Runtime.Simulator) {
		runtime, err = Named(name, nil)
	}
	switch {
	case err != nil:
		return c, err
	case !runtime.Loads(c.language):
		return c, fmt.Errorf("%s does not run .%s files; %s does", runtime.Name, c.language, Default(c.language).Name)
	case name == current && (c.Runtime.Simulator || c.Assumed): // it asks for a real run
		runtime = Default(c.language)
	}
	return Choice{Runtime: runtime, Why: why, Assumed: c.Assumed && name == current, language: c.language}, nil
}

// Simulator returns the choice of the simulator that takes the same file, if there is one.
func (c Choice) Simulator() (Choice, bool) {
	i := slices.IndexFunc(Table, func(runtime *stepper.Runtime) bool { return runtime.Simulator && runtime.Loads(c.language) })
	if i < 0 {
		return c, false
	}
	return Choice{Runtime: Table[i], language: c.language}, true
}

// ThenComments returns the choice that a file's comments make of c.
func (c Choice) ThenComments(comments []diag.Span) (Choice, diag.List) {
	var first diag.Span
	for _, comment := range comments {
		words := strings.Fields(strings.TrimLeft(strings.TrimSuffix(comment.Text(), "*/"), "#/* \t"))
		if len(words) == 0 || !strings.HasPrefix(words[0], Keyword) {
			continue
		}
		if words[0] != Keyword || len(words) == 1 {
			return c, diag.List{Unfit.At(comment, "%s names no runtime", Keyword).WithHelp("write `%s %s`", Keyword, c.Runtime.Name)}
		}
		named, err := c.Then(words[1], "a "+Keyword+" comment")
		if err != nil {
			return c, diag.List{Unfit.At(comment, "%v", err)}
		}
		if first.Located() && named.Runtime != c.Runtime {
			return c, diag.List{Unfit.At(comment, "the file names two runtimes").WithRelated(first, "the first")}
		}
		c, first = named, comment
	}
	return c, nil
}
