package catalog

import (
	"reflect"
	"testing"
)

func TestResolve(t *testing.T) {
	for _, test := range []struct{ provider, model, want string }{
		{"anthropic", "claude-opus-4-6", "claude-opus-4-6"},
		{"anthropic", "claude-opus-4.6", "claude-opus-4-6"},
		{"anthropic", "Claude-opus-4-6", ""},
		{"openai", "claude-opus-4-6", ""},
		{"xai", "grok-code-fast", "grok-code-fast-1"},
		{"anthropic", "opus@latest", "claude-opus-5-5"},
		{"anthropic", "opus@sota", "claude-opus-5-5"},
		{"openai", "anthropic/opus@stable", "claude-opus-5"},
		{"", "opus@latest", ""},
		{"anthropic", "opus@newest", ""},
		{"anthropic", "/opus@latest", ""},
		{"meta", "muse-wonder@latest", ""}, // only a preview
	} {
		got := ""
		if model := (*Catalog)(nil).Resolve(test.provider, test.model); model != nil {
			got = model.ID
		}
		if got != test.want {
			t.Errorf("Resolve(%q, %q) = %q, want %q", test.provider, test.model, got, test.want)
		}
	}
}

func TestNoTwoModelsShareAName(t *testing.T) {
	for i, model := range builtIn {
		for _, spelling := range append([]string{model.ID}, model.Aliases...) {
			if got := standard().Lookup(model.Provider, spelling); got != &builtIn[i] {
				t.Errorf("%s finds %s, not %s", spelling, got.ID, model.ID)
			}
		}
	}
}

func TestWithLeavesTheOriginalAlone(t *testing.T) {
	var plain *Catalog
	extended := plain.With(
		Model{Provider: "google", ID: "house-1"},
		Model{Provider: "anthropic", ID: "claude-opus-4-1", Price: &Price{1, 2}},
		Model{Provider: "anthropic", ID: "claude-opus-4-6"})
	if extended.Lookup("gemini", "house-1") == nil || plain.Lookup("gemini", "house-1") != nil {
		t.Error("house-1 must be in the extended catalogue alone")
	}
	if repriced := extended.Lookup("anthropic", "claude-opus-4-1"); *repriced.Price != (Price{1, 2}) || !repriced.Deprecated {
		t.Errorf("repriced model is %+v", repriced)
	}
	if plain.Lookup("anthropic", "claude-opus-4-1").Price.In != 15 || extended.Lookup("anthropic", "claude-opus-4-6").Price == nil {
		t.Error("a built-in price was lost")
	}
}

func TestParseExtra(t *testing.T) {
	models := ParseExtra("a:x, y:1;;b; :z;c:")
	if want := []Model{{Provider: "a", ID: "x"}, {Provider: "a", ID: "y:1"}}; !reflect.DeepEqual(models, want) {
		t.Errorf("models = %v, want %v", models, want)
	}
}
