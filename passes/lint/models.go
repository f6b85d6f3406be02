package lint

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"dipgen/diag"
	"dipgen/internal/catalog"
	"dipgen/internal/codes"
	"dipgen/internal/suggest"
	"dipgen/ir"
)

// choice is the model that an agent runs on, each half its own or the default.
type choice struct {
	node[*ir.AgentConfig]
	provider, model string
}

// choices yields the agents whose model the catalogue can judge.
func (c *checker) choices(yield func(choice) bool) {
	defaults := &c.workflow.Defaults
	for agent := range c.agents() {
		found := choice{agent, cmp.Or(agent.config.Provider, defaults.Provider), cmp.Or(agent.config.Model, defaults.Model)}
		if found.provider == "" || found.model == "" || catalog.IsOpen(found.provider) || c.onRealRuntime() && c.passesThrough(agent) {
			continue
		}
		if !yield(found) {
			return
		}
	}
}

// reportSetting reports at a field of an agent, and shows the default if that is what applies.
func (c *checker) reportSetting(agent choice, field, fault string) *finding {
	found := c.report(agent.Source.Field(field), "%s uses %s", agent, fault)
	if _, own := agent.Source.Lookup(field); !own {
		found.related(c.workflow.Defaults.Source.Field(field), "its "+field+" comes from here")
	}
	return found
}

var unknownModel = &rule{codes.Rule{
	Code: "DIP108", Severity: diag.Warning,
	Summary: "unknown model or provider",
	Trigger: "An agent has a provider and a model, its own or the defaults', and the catalogue lacks one of them. The provider `openai-compat` may serve any model. On a real runtime, a known model with a date after its name passes.",
	Fix:     "Correct the name, or list the model under `models` in dipgen.toml or in `--extra-models`.",
	Example: oneStep + `
  agent Work
    provider: anthropic
    model: claude-sonet-4-6
    prompt: Write the patch.
`,
}, func(c *checker) {
	advice := map[[2]string]string{}
	for agent := range c.choices {
		_, isFamily := catalog.ParseReference(agent.provider, agent.model)
		if isFamily || c.Catalog.Lookup(agent.provider, agent.model) != nil || c.isSnapshot(agent.provider, agent.model) {
			continue
		}
		field, fault := "model", "the model "+quote(agent.model)+", which the provider "+quote(agent.provider)+" is not known to have"
		if len(c.Catalog.Models(agent.provider)) == 0 {
			field, fault = "provider", "the unknown provider "+quote(agent.provider)
		}
		pair := [2]string{agent.provider, agent.model}
		if advice[pair] == "" {
			advice[pair] = c.modelAdvice(agent.provider, agent.model)
		}
		c.reportSetting(agent, field, fault).Help = advice[pair]
	}
}}

var snapshotDate = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`-20\d\d-?[01]\d-?[0-3]\d$`) })

// isSnapshot reports whether a model is a known one with a date, such as
// claude-sonnet-4-20250514. Providers take those, and Dippin does not.
func (c *checker) isSnapshot(provider, model string) bool {
	undated := snapshotDate().ReplaceAllString(model, "")
	return c.onRealRuntime() && undated != model && (c.Catalog.Lookup(provider, undated) != nil || c.Catalog.Lookup(provider, undated+"-0") != nil)
}

func (c *checker) modelAdvice(provider, model string) string {
	providers := c.Catalog.Providers()
	word, known := provider, providers
	if models := c.Catalog.Models(provider); len(models) > 0 {
		word, known = model, nil
		for _, model := range models {
			if !model.Deprecated {
				known = append(known, model.ID)
			}
		}
	}
	advice := "known: " + strings.Join(known, ", ") + ". Add others under `models` in dipgen.toml"
	if i := slices.IndexFunc(providers, func(other string) bool { return c.Catalog.Lookup(other, model) != nil }); i >= 0 {
		return "the provider " + quote(providers[i]) + " has this model; " + advice
	}
	if c.suggestions > 0 {
		c.suggestions--
		if near := suggest.Nearest(word, known); near != "" {
			return "did you mean " + quote(near) + "? Also " + advice
		}
	}
	return advice
}

var deprecatedModel = &rule{codes.Rule{
	Code: "DIP161", Severity: diag.Warning,
	Summary: "a model is deprecated",
	Trigger: "The catalogue marks an agent's model as deprecated.",
	Fix:     "Move to a current model before the provider withdraws this one.",
	Example: oneStep + `
  agent Work
    provider: anthropic
    model: claude-opus-4-1
    prompt: Write the patch.
`,
}, func(c *checker) {
	for agent := range c.choices {
		model := c.Catalog.Lookup(agent.provider, agent.model)
		if model == nil || !model.Deprecated {
			continue
		}
		found := c.reportSetting(agent, "model", "the model "+quote(agent.model)+", which the provider "+quote(agent.provider)+" has deprecated")
		if newest := c.Catalog.Member(catalog.Reference{Provider: model.Provider, Family: model.Family}); newest != nil {
			found.help("the newest of its family is %s", newest.ID)
		}
	}
}}

var emptyFamily = &rule{codes.Rule{
	Code: "DIP162", Severity: diag.Warning,
	Summary: "a model family has no member to use",
	Trigger: "A model is written as `family@latest`, `@sota` or `@stable`, and the provider has no such family, or only previews, deprecated or unpriced models in it.",
	Fix:     "Name another family, or a model by its ID.",
	Example: oneStep + `
  agent Work
    provider: anthropic
    model: sonata@latest
    prompt: Write the patch.
`,
}, func(c *checker) {
	for agent := range c.choices {
		reference, ok := catalog.ParseReference(agent.provider, agent.model)
		if !ok || c.Catalog.Member(reference) != nil {
			continue
		}
		found := c.reportSetting(agent, "model", quote(agent.model)+", which stands for no model of the provider "+quote(reference.Provider))
		if families := c.Catalog.Families(reference.Provider); len(families) > 0 {
			found.help("its families are: %s", strings.Join(families, ", "))
		}
	}
}}
