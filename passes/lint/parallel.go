package lint

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/internal/suggest"
	"dipgen/ir"
)

const policyKey = "fan_in_policy"

var fanInPolicies = []string{"any", "all", "quorum"}

var unknownFanInPolicy = &rule{codes.Rule{
	Code: "GEN086", Severity: diag.Warning,
	Summary: "a fan-in policy is misspelt",
	Trigger: "The `params` of a `parallel` or `fan_in` hold a `fan_in_policy` other than `any`, `all` and `quorum`, " +
		"a key of nearly that name, or a `quorum` that is no positive number. `verify` then assumes the default.",
	Fix: "Write `fan_in_policy: any`, `all` or `quorum`.",
	Example: `workflow Demo
  start: Split
  exit: Join

  parallel Split -> Work

  agent Work
    prompt: Write the patch.

  fan_in Join <- Work
    params:
      fan_in_policy: al
`,
}, func(c *checker) {
	for _, node := range c.workflow.Nodes {
		switch config := node.Config.(type) {
		case *ir.ParallelConfig:
			c.checkFanInPolicy(node, config.Params)
		case *ir.FanInConfig:
			c.checkFanInPolicy(node, config.Params)
		}
	}
}}

func (c *checker) checkFanInPolicy(node *ir.Node, params map[string]string) {
	for _, key := range slices.Sorted(maps.Keys(params)) {
		value := params[key]
		report := func(fault string) *finding {
			return c.report(mapKey(&node.Source, "params", key), "%s has %s", nodeName(node), fault)
		}
		switch count, _ := strconv.Atoi(value); {
		case strings.Contains(value, "${"): // known only in a run
		case key == policyKey && !slices.Contains(fanInPolicies, value):
			report("the unknown fan_in_policy "+quote(value)).help("%s", suggest.OneOf(value, fanInPolicies))
		case key == "quorum" && count <= 0:
			report("the quorum " + quote(value)).help("give the number of branches that must succeed")
		case key != policyKey && suggest.Nearest(strings.ToLower(key), []string{policyKey}) != "":
			report("the unknown param "+quote(key)).help("did you mean %s?", quote(policyKey))
		}
	}
}
