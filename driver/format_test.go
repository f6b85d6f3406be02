package driver

import (
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dipgen/backends/dip"
	"dipgen/internal/dump"
	"dipgen/ir"
	"dipgen/ir/irtest"
	"dipgen/passes/compare"
	"dipgen/passes/load"
)

func formatText(t *testing.T, text []byte, migrate bool) ([]byte, *ir.Workflow) {
	t.Helper()
	u := OpenBytes(load.Disk{}, "random.dip", text, "")
	formatted, found := Format(u, migrate)
	found = append(u.Diagnostics, found...)
	if len(found) > 0 {
		t.Fatalf("%s\n%s", text, dump.Diagnostics(found))
	}
	return formatted, u.Workflow
}

func TestFormatKeepsEveryValueAndCommentAndIsIdempotent(t *testing.T) {
	numbered := regexp.MustCompile(`# c\d+:`)
	commentsIn := func(text string) []string { return slices.Sorted(slices.Values(numbered.FindAllString(text, -1))) }
	for seed := range uint64(300) {
		w := irtest.Workflow(seed, irtest.Options{Comments: true, Directives: true, Full: seed%10 == 0})
		printed, found := dip.Print(w)
		if len(found) > 0 {
			t.Fatalf("seed %d: %s", seed, dump.Diagnostics(found))
		}
		formatted, read := formatText(t, printed, false)
		if differences := compare.Workflows(w, read); len(differences) > 0 {
			t.Fatalf("seed %d: %q\n%s", seed, differences, printed)
		}
		if string(formatted) != string(printed) {
			t.Fatalf("seed %d: a second format changes\n%s\ninto\n%s", seed, printed, formatted)
		}
		if want, got := commentsIn(dump.Outline(w)), commentsIn(string(printed)); !slices.Equal(want, got) {
			t.Fatalf("seed %d: comments %q became %q", seed, want, got)
		}
	}
}

// A user's file has comments where the printer never puts one.
func TestFormatKeepsACommentOnOrAboveAnyLine(t *testing.T) {
	for seed := range uint64(6) {
		printed, _ := dip.Print(irtest.Workflow(seed, irtest.Options{}))
		lines := strings.SplitAfter(string(printed), "\n")
		for i, line := range lines {
			margin := line[:len(line)-len(strings.TrimLeft(line, " "))]
			for _, edited := range []string{margin + "# marker\n" + line, strings.Replace(line, "\n", "  # marker\n", 1)} {
				text := strings.Join(slices.Replace(slices.Clone(lines), i, i+1, edited), "")
				u := OpenBytes(load.Disk{}, "random.dip", []byte(text), "")
				if !u.Readable() || !strings.Contains(text, "marker\n") {
					continue
				}
				once, _ := Format(u, false)
				twice, _ := Format(OpenBytes(load.Disk{}, "random.dip", once, ""), false)
				if strings.Count(string(once), "# marker") != 1 || string(once) != string(twice) {
					t.Fatalf("seed %d:\n%s\nbecame\n%s\nand then\n%s", seed, text, once, twice)
				}
			}
		}
	}
}

func TestMigrateChangesOnlyTheVersion(t *testing.T) {
	for seed := range uint64(200) {
		w := irtest.Workflow(seed, irtest.Options{Directives: true})
		if _, refused := dip.Migrate(w); refused != nil {
			continue
		}
		printed, _ := dip.Print(w)
		migrated, _ := formatText(t, printed, true)
		_, read := formatText(t, migrated, false)
		w.Version = 2
		if len(compare.Workflows(w, read)) > 0 {
			t.Fatalf("seed %d: %q", seed, compare.Workflows(w, read))
		}
	}
}

// The tests above see only what the field table lists, so a struct field
// without a row would be lost unnoticed.
func TestEveryPartOfTheIRIsInTheFieldTable(t *testing.T) {
	notSettings := strings.Fields("Source Comments HeaderComment Extra Within Span Predicate Problem")
	notSettings = append(notSettings, "Attributes", "Exits", "Implicit") // only DOT has these
	filled := map[string]bool{}
	var visit func(v reflect.Value)
	visit = func(v reflect.Value) {
		switch v.Kind() {
		case reflect.Pointer, reflect.Interface:
			visit(v.Elem())
		case reflect.Slice:
			for i := range v.Len() {
				visit(v.Index(i))
			}
		case reflect.Struct:
			for field, value := range v.Fields() {
				if name := v.Type().Name() + "." + field.Name; !slices.Contains(notSettings, field.Name) {
					filled[name] = filled[name] || !value.IsZero()
					visit(value)
				}
			}
		}
	}
	for seed := range uint64(20) {
		printed, _ := dip.Print(irtest.Workflow(seed, irtest.Options{Full: true, Directives: true}))
		_, read := formatText(t, printed, false)
		visit(reflect.ValueOf(read))
	}
	for name, set := range filled {
		if !set {
			t.Errorf("%s does not survive printing and reading: does it have a row in ir/fields.go?", name)
		}
	}
}
