package main

import (
	"regexp"
	"testing"
)

func TestARewriteAppliesEverywhereOrFails(t *testing.T) {
	required := rewrite{marker: "Enter(", pattern: regexp.MustCompile(`Enter\(ctx, `), replacement: "Enter("}
	optional := required
	optional.optional = true
	for _, c := range []struct {
		rewrite    rewrite
		code, want string // want is "" for a failure
	}{
		{required, "Enter(ctx, 1) Enter(ctx, 2)", "Enter(1) Enter(2)"},
		{required, "Enter(ctx, 1) Enter(context, 2)", ""},
		{required, "Begin(ctx, 1)", ""},
		{optional, "Begin(ctx, 1)", "Begin(ctx, 1)"},
		{optional, "Enter(context, 1)", ""},
	} {
		if got, err := applyRewrites([]byte(c.code), c.rewrite); string(got) != c.want || (err != nil) != (c.want == "") {
			t.Errorf("%s gives %q, %v", c.code, got, err)
		}
	}
}
