package cli

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// miswire drops a line with an arrow, or puts another name into it. The file mostly
// still parses, so the damage gets past the reader.
func miswire(random *rand.Rand, text string) string {
	lines := strings.Split(text, "\n")
	names := append(regexp.MustCompile(`\w+ *->|-> *\w+`).FindAllString(text, -1), "Nowhere ->", "-> Nowhere")
	for range 1 + random.IntN(3) {
		from := random.IntN(len(lines))
		at := from + max(0, slices.IndexFunc(lines[from:], func(line string) bool { return strings.Contains(line, "->") }))
		switch name := names[random.IntN(len(names))]; {
		case random.IntN(4) == 0:
			lines[at] = ""
		case strings.HasPrefix(name, "->"):
			lines[at] = regexp.MustCompile(`-> *\w+`).ReplaceAllString(lines[at], name)
		default:
			lines[at] = regexp.MustCompile(`\w+ *->`).ReplaceAllString(lines[at], name)
		}
	}
	return strings.Join(lines, "\n")
}

// FuzzMiswired takes a workflow with a broken graph through each command.
func FuzzMiswired(f *testing.F) {
	var sources [][2]string
	for _, path := range []string{"golden/stages/brew.dip", "golden/stages/steep.dot", "golden/stages/taste.rag", "examples/triage.dip", "examples/translate.dot"} {
		text, err := os.ReadFile("../../../../" + path)
		if err != nil {
			f.Fatal(err)
		}
		sources = append(sources, [2]string{filepath.Ext(path), string(text)})
	}
	for seed := range uint64(25) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		suffix, text := sources[seed%uint64(len(sources))][0], sources[seed%uint64(len(sources))][1]
		everyCommandAnswers(t, suffix, text, miswire(rand.New(rand.NewPCG(seed, 0)), text))
	})
}

func TestEveryCommandAnswersOnAGraphOfNextToNothing(t *testing.T) {
	for _, body := range []string{"", "a", "start", "exit", "start; exit", "start -> start", "exit -> start", "start -> exit", "a [shape=component]; start -> a -> exit"} {
		for _, runtime := range []string{"tracker", "kilroy", "fabro", "attractor", "dippin"} {
			text := "// dipgen:runtime " + runtime + "\ndigraph g { " + body + " }\n"
			everyCommandAnswers(t, ".dot", text, text)
		}
	}
	for suffix, texts := range map[string][]string{
		".dip": {"workflow W\n", "workflow W\n  start: A\n  exit: A\n", "workflow W\n  start: A\n  exit: A\n  parallel A -> A\n"},
		".rag": {"graph g {}", "graph g { start a }", "graph g { start END }"},
	} {
		for _, text := range texts {
			everyCommandAnswers(t, suffix, text, text)
		}
	}
}

// everyCommandAnswers requires that each command succeeds on the new text, or says why not.
func everyCommandAnswers(t *testing.T, suffix, old, now string) {
	t.Chdir(t.TempDir())
	saveFile(t, "old"+suffix, old)
	saveFile(t, "new"+suffix, now)
	for _, line := range []string{
		"check", "verify", "cost", "simulate", "doctor", "fmt", "roundtrip", "export-dot", "export-dip --allow-loss", "test --generate",
		"diff old" + suffix, "validate-migration old" + suffix, "compile --findings --to ascii", "compile --allow-loss --to dip",
		"compile --allow-loss --to dot --target tracker", "compile --allow-loss --to dot --target kilroy", "compile --allow-loss --to rag",
	} {
		if got := invoke(line + " new" + suffix); got.status != exitOK && got.stdout+got.stderr == "" {
			t.Errorf("%s exits %d in silence on:\n%s", line, got.status, now)
		}
	}
}

func TestARoundTripNamesAnEdgeToNowhere(t *testing.T) {
	inProject(t, "-- w.dip --\n"+oneAgent+"\n  edges\n    A -> Nowhere\n    Nowhere -> A  loop\n")
	if got := invoke("roundtrip w.dip"); got.status != exitFindings || !strings.Contains(got.stderr, `"Nowhere", is not declared`) {
		t.Errorf("%+v", got)
	}
}
