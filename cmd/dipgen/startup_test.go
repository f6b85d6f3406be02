//go:build gc && go1.26 && !go1.27

package main

import (
	"bytes"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// The tests run this executable again as dipgen, to see how it starts.
func TestMain(m *testing.M) {
	if os.Getenv("RUN_AS_DIPGEN") != "" {
		main()
	}
	m.Run()
}

func dipgen(args ...string) *exec.Cmd {
	self, _ := os.Executable()
	command := exec.Command(self, args...)
	command.Env = append(os.Environ(), "RUN_AS_DIPGEN=1")
	return command
}

// A name that an upgrade has outdated still links, and skips nothing.
func TestACommandDoesNotStartGraphviz(t *testing.T) {
	command := dipgen("check", "--help")
	command.Env = append(command.Env, "GODEBUG=inittrace=1")
	trace, err := command.CombinedOutput()
	if err != nil || !bytes.Contains(trace, []byte("init os @")) {
		t.Fatalf("no trace of the start-up: %v\n%s", err, trace)
	}
	if started := regexp.MustCompile(`init \S*go-graphviz.*`).Find(trace); started != nil {
		t.Errorf("%s", started)
	}
}

// Any other importer would find the library uninitialised.
func TestOnlyTheWorkerImportsGraphviz(t *testing.T) {
	const importers = `{{$path := .ImportPath}}{{range .Imports}}{{$path}} {{.}}{{"\n"}}{{end}}`
	listing, err := exec.Command("go", "list", "-f", importers, "dipgen/...").Output()
	imports := regexp.MustCompile(`(\S+) \S*go-graphviz`).FindAllStringSubmatch(string(listing), -1)
	if err != nil || imports == nil {
		t.Fatalf("no import of go-graphviz was listed: %v", err)
	}
	for _, found := range imports {
		if found[1] != "dipgen/backends/svg/graphviz/worker" {
			t.Errorf("%s imports go-graphviz", found[1])
		}
	}
}

func TestWorkersHaveGraphviz(t *testing.T) {
	command := dipgen("compile", "--to", "svg", "-")
	command.Stdin = strings.NewReader("workflow Brew\n  start: Boil\n  exit: Boil\n  agent Boil\n    prompt: Boil water\n")
	if said, err := command.CombinedOutput(); err != nil || !bytes.Contains(said, []byte("<title>Boil</title>")) {
		t.Errorf("%v\n%s", err, said)
	}
}
