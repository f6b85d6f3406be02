// Package json writes a workflow as `dippin parse` does: the same keys, order
// and empty forms. It is the compiler's inside, not an API.
package json

import (
	"strconv"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"dipgen/diag"
	"dipgen/ir"
)

// Encode returns w as indented JSON. For a workflow from DOT, Dippin fills in
// the tree of each guard and leaves out positions; fromDOT asks for the same.
func Encode(w *ir.Workflow, fromDOT bool) ([]byte, error) {
	// The options spell everything as encoding/json does, which would scan each
	// object again for every object around it.
	data, err := json.Marshal(encoder{fromDOT}.workflow(w),
		json.Deterministic(true), json.FormatNilSliceAsNull(true), json.FormatNilMapAsNull(true),
		jsontext.WithIndent("  "), jsontext.EscapeForHTML(true), jsontext.EscapeForJS(true),
		jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))
	return append(data, '\n'), err
}

// object is a JSON object that keeps its order: key, value, key, value…
type object []any

func (o object) MarshalJSONTo(out *jsontext.Encoder) error {
	err := out.WriteToken(jsontext.BeginObject)
	for i := 0; i < len(o) && err == nil; i++ {
		switch value := o[i].(type) {
		case string:
			err = out.WriteToken(jsontext.String(value))
		case time.Duration:
			err = out.WriteToken(jsontext.Int(value.Nanoseconds()))
		default:
			err = json.MarshalEncode(out, value)
		}
	}
	if err != nil {
		return err
	}
	return out.WriteToken(jsontext.EndObject)
}

func each[T any](items []T, encode func(T) object) []object {
	var encoded []object
	for _, item := range items {
		encoded = append(encoded, encode(item))
	}
	return encoded
}

type encoder struct{ fromDOT bool }

func (e encoder) workflow(w *ir.Workflow) object {
	var sourceMap any
	if !e.fromDOT {
		sourceMap = object{"Entries", nil}
	}
	elseEntry, _ := w.Source.Lookup("else")
	d := &w.Defaults
	return object{
		"Name", w.Name, "Version", strconv.Itoa(w.Version), "Goal", w.Goal, "Start", w.Start, "Exit", w.Exit,
		"Defaults", object{
			"Model", d.Model, "Provider", d.Provider, "RetryPolicy", d.RetryPolicy, "MaxRetries", d.MaxRetries,
			"Fidelity", d.Fidelity, "MaxRestarts", d.MaxRestarts, "RestartTarget", d.RestartTarget, "OnFailure", d.OnFailure,
			"CacheTools", d.CacheTools, "Compaction", d.Compaction, "OnResume", d.OnResume,
			"MaxTotalTokens", d.MaxTotalTokens, "MaxCostCents", d.MaxCostCents, "MaxWallTime", d.MaxWallTime, "StallTimeout", d.StallTimeout,
			"ToolCommandsAllow", d.ToolCommandsAllow, "ToolDenylistAdd", d.ToolDenylistAdd,
			"PromptPrefix", d.PromptPrefix, "PromptSuffix", d.PromptSuffix,
			"PromptPrefixFile", d.PromptPrefixFile, "PromptSuffixFile", d.PromptSuffixFile, "SystemPromptFile", d.SystemPromptFile,
		},
		"Vars", w.Vars, "Requires", w.Requires, "Inputs", each(w.Inputs, e.input),
		"Nodes", each(w.Nodes, e.node), "Edges", each(w.Edges, e.edge),
		"ElseTarget", w.Else, "ElseTargetSource", e.location(elseEntry.Key),
		"Stylesheet", each(w.Stylesheet, styleRule), "SourceMap", sourceMap, "HeaderComment", w.HeaderComment,
	}
}

type location struct {
	File                             string
	Line, Column, EndLine, EndColumn int
}

func (e encoder) location(span diag.Span) location {
	if e.fromDOT || !span.Located() {
		return location{}
	}
	at := span.Position()
	return location{File: span.FileName(), Line: at.Line, Column: at.Column}
}

func (e encoder) input(in *ir.Input) object {
	return object{
		"Name", in.Name, "Type", in.Type, "Required", in.Required,
		"Default", ir.InputFields().Lookup("default").Text(in), "HasDefault", in.Default != nil,
		"Prompt", in.Prompt, "Description", in.Description, "Options", in.Options, "Pattern", in.Pattern,
		"Min", in.Min, "Max", in.Max, "MaxLength", in.MaxLength, "Multiline", in.Multiline, "Source", e.location(in.Source.Span),
	}
}

func (e encoder) node(n *ir.Node) object {
	source := e.location(n.Source.Span)
	if source.Line > 0 && n.Kind() != ir.Parallel && n.Kind() != ir.FanIn {
		// Dippin places these nodes at the end of their line.
		source.Column = len(strings.TrimRight(n.Source.Span.File.Line(source.Line).Text(), " \t")) + 1
	}
	return object{
		"ID", n.ID, "Kind", n.Kind(), "Label", n.Label, "Classes", n.Classes, "Config", e.config(n.Config),
		"Retry", retry(n.Retry), "IO", object{"Reads", n.Reads, "Writes", n.Writes}, "Source", source,
		"HeaderComment", strings.Join(n.Comments.Header, "\n"), "BodyComments", n.Comments.Body,
	}
}

func (e encoder) config(config ir.Config) object {
	switch c := config.(type) {
	case *ir.AgentConfig:
		return object{
			"Prompt", c.Prompt, "PromptFile", c.PromptFile, "SystemPrompt", c.SystemPrompt, "SystemPromptFile", c.SystemPromptFile,
			"PromptInclude", c.PromptInclude, "PromptPrefix", c.PromptPrefix, "PromptSuffix", c.PromptSuffix,
			"Model", c.Model, "Provider", c.Provider, "MaxTurns", c.MaxTurns, "CmdTimeout", c.CmdTimeout,
			"CacheTools", c.CacheTools, "Compaction", c.Compaction, "CompactionThreshold", c.CompactionThreshold,
			"ReasoningEffort", c.ReasoningEffort, "Fidelity", c.Fidelity, "AutoStatus", c.AutoStatus, "GoalGate", c.GoalGate,
			"ResponseFormat", c.ResponseFormat, "ResponseSchema", c.ResponseSchema, "Backend", c.Backend, "WorkingDir", c.WorkingDir,
			"ToolAccess", c.ToolAccess, "WritablePaths", c.WritablePaths, "WritablePathsMode", c.WritablePathsMode,
			"LastResponseTruncate", c.LastResponseTruncate, "Params", e.params(c.Params),
		}
	case *ir.HumanConfig:
		return object{
			"Mode", c.Mode, "Default", c.Default, "Prompt", c.Prompt, "QuestionsKey", c.QuestionsKey, "AnswersKey", c.AnswersKey,
			"Timeout", c.Timeout, "TimeoutAction", c.TimeoutAction,
		}
	case *ir.ToolConfig:
		return object{
			"Command", c.Command, "CommandFile", c.CommandFile, "Timeout", c.Timeout, "Outputs", c.Outputs,
			"MarkerGrep", c.MarkerGrep, "RouteRequired", c.RouteRequired, "OutputLimit", c.OutputLimit,
		}
	case *ir.ParallelConfig:
		return object{"Targets", c.Targets, "Branches", each(c.Branches, branch), "Params", e.params(c.Params)}
	case *ir.FanInConfig:
		return object{"Sources", c.Sources, "Params", e.params(c.Params)}
	case *ir.SubgraphConfig:
		return object{"Ref", c.Ref, "Params", e.params(c.Params)}
	case *ir.ManagerLoopConfig:
		return object{
			"SubgraphRef", c.SubgraphRef, "PollInterval", c.PollInterval, "MaxCycles", c.MaxCycles,
			"StopCondition", condition(c.StopCondition, false), "SteerCondition", condition(c.SteerCondition, false),
			"SteerContext", encoder{}.params(c.SteerContext),
		}
	}
	return object{}
}

func retry(r ir.Retry) object {
	return object{"Policy", r.Policy, "MaxRetries", r.MaxRetries, "BaseDelay", r.BaseDelay, "RetryTarget", r.RetryTarget, "FallbackTarget", r.FallbackTarget}
}

func branch(b *ir.Branch) object {
	return object{
		"Target", b.Target, "Model", b.Model, "Provider", b.Provider, "Fidelity", b.Fidelity, "ToolAccess", b.ToolAccess,
		"WritablePaths", b.WritablePaths, "WritablePathsMode", b.WritablePathsMode, "LastResponseTruncate", b.LastResponseTruncate,
	}
}

func (e encoder) params(entries map[string]string) map[string]string {
	if entries == nil && !e.fromDOT {
		return map[string]string{}
	}
	return entries
}

func (e encoder) edge(edge *ir.Edge) object {
	return object{
		"From", edge.From, "To", edge.To, "Label", edge.Label, "Choice", edge.Choice, "Condition", condition(edge.Condition, e.fromDOT),
		"Weight", edge.Weight, "Restart", edge.Restart, "Override", edge.Override, "Comment", "",
		"HeaderComment", strings.Join(edge.Comments.Header, "\n"), "TrailingComment", edge.Comments.Trailing, "Source", location{},
	}
}

func condition(c *ir.Condition, withTree bool) any {
	switch {
	case c == nil:
		return nil
	case withTree:
		return object{"Raw", c.Raw, "Parsed", tree(c.Predicate)}
	}
	return object{"Raw", c.Raw, "Parsed", nil}
}

func tree(predicate ir.Predicate) any {
	switch p := predicate.(type) {
	case ir.Not:
		return struct{ Inner any }{tree(p.Operand)}
	case ir.And:
		return nest(p)
	case ir.Or:
		return nest(p)
	}
	return predicate
}

// nest pairs operands to the right. It halves a very long run first, whose
// indentation would otherwise grow with its square.
func nest(operands []ir.Predicate) any {
	const longestRun = 64
	left := 1
	if len(operands) == 1 {
		return tree(operands[0])
	} else if len(operands) > longestRun {
		left = len(operands) / 2
	}
	return struct{ Left, Right any }{nest(operands[:left]), nest(operands[left:])}
}

func styleRule(rule ir.StyleRule) object {
	kinds := [...]string{ir.SelectAll: "universal", ir.SelectKind: "kind", ir.SelectClass: "class", ir.SelectID: "id"}
	return object{"Selector", object{"Kind", kinds[rule.Selector.Kind], "Value", rule.Selector.Value}, "Properties", rule.Properties}
}
