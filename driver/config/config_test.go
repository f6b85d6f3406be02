package config

import (
	"reflect"
	"strings"
	"testing"

	"dipgen/diag"
	"dipgen/internal/catalog"
	"dipgen/internal/codes"
	"dipgen/passes/suppress"
)

var rules = []*codes.Rule{{Code: "DIP003", Severity: diag.Error}, {Code: "DIP111", Severity: diag.Warning}, {Code: "DIP157", Severity: diag.Error}}

func parse(text string) *Config { return Parse(&diag.File{Name: Name, Text: text}, rules) }

const whole = `
ignore = ["dip111"]
exclude = ["vendor/", "/top.dip", "drafts/*.dot"]
registry = "host.json"

[severity]
DIP157 = "hint"

[[models]]
provider = "house"
id = "tiny-1"
usd_in = 1
usd_out = 2.5
`

func TestEveryKeyIsRead(t *testing.T) {
	c := parse(whole)
	want := suppress.Policy{Ignore: []string{"DIP111"}, Severity: map[string]diag.Severity{"DIP157": diag.Hint}}
	if len(c.Faults) > 0 || !reflect.DeepEqual(c.Policy, want) || c.Registry != "host.json" {
		t.Fatalf("got %+v", c)
	}
	if model := c.Catalog.Lookup("house", "tiny-1"); model == nil || *model.Price != (catalog.Price{In: 1, Out: 2.5}) {
		t.Errorf("the model is %+v", model)
	}
	for name, want := range map[string]bool{
		"a/vendor/b/c.dip": true, "vendored.dip": false, "top.dip": true, "a/top.dip": false, "drafts/a.dot": true, "a/drafts/a.dot": false,
	} {
		if c.Excludes(name) != want {
			t.Errorf("Excludes(%q) is %v", name, !want)
		}
	}
}

func TestFaultsAreLocated(t *testing.T) {
	for text, want := range map[string]string{
		"\nignor = []": `:2:1: error[GEN082]: unknown key "ignor" did you mean "ignore"?`,
		"[[models]]\nprovider='p'\nid='m'\nprice=1": `:4:1: error[GEN082]: unknown key "price" expected one of: provider,`,
		"ignore = 'DIP111'":                         ":1:10: error[GEN082]: this key takes no string",
		"ignore = [":                                ":1:",
		"ignore = ['DIP11']":                        `:1:12: error[GEN082]: unknown code "DIP11"; did you mean DIP111?`,
		"ignore = ['DIP003']":                       "cannot be ignored",
		"[severity]\nDIP111='fatal'":                `:2:1: error[GEN082]: unknown severity "fatal"`,
		"exclude = ['a[']":                          "is not a pattern",
		"[[models]]\nid='m'":                        "needs both a provider and an id",
		"[[models]]\nprovider='p'\nid='m'\nusd_in=nan\nusd_out=1": "needs both usd_in and usd_out",
	} {
		if faults := parse(text).Faults; len(faults) != 1 || !strings.Contains(faults[0].String()+" "+faults[0].Help, want) {
			t.Errorf("%q gives %v, want %q", text, faults, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(whole)
	f.Fuzz(func(t *testing.T, text string) {
		for _, fault := range parse(text).Faults {
			if span := fault.Span; span.Start > span.End || int(span.End) > len(text) {
				t.Errorf("%v lies outside the file", fault)
			}
		}
	})
}

func TestAHugeFileIsRefused(t *testing.T) {
	for size, want := range map[int]bool{maxSize: false, maxSize + 1: true} {
		if got := Parse(&diag.File{Text: strings.Repeat("#", size)}, nil).Faults.HasErrors(); got != want {
			t.Errorf("%d bytes: refused is %v", size, got)
		}
	}
}
