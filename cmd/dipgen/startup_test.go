//go:build gc && go1.26 && !go1.27

package main

import (
	"bytes"
	"os"
	"os/exec"
	"strings"
	"testing"

	"dipgen/internal/cli"
)

func TestStartingUpSkipsGraphviz(t *testing.T) {
	again := exec.Command(os.Args[0], "-test.run=^$")
	again.Env = append(os.Environ(), "GODEBUG=inittrace=1")
	trace, err := again.CombinedOutput()
	if err != nil || !bytes.Contains(trace, []byte("init os @")) {
		t.Fatalf("no trace of the start-up: %v\n%s", err, trace)
	}
	if bytes.Contains(trace, []byte("go-graphviz")) {
		t.Errorf("the library was initialised:\n%s", trace)
	}
}

func TestWorkersStillHaveGraphviz(t *testing.T) {
	const source = "workflow Brew\n  start: Boil\n  exit: Boil\n  agent Boil\n    prompt: Boil water\n"
	var stdout, stderr bytes.Buffer
	status := cli.Run([]string{"compile", "--to", "svg", "-"}, strings.NewReader(source), &stdout, &stderr)
	if status != 0 || !strings.Contains(stdout.String(), "<title>Boil</title>") {
		t.Errorf("status %d\n%s%s", status, &stderr, &stdout)
	}
}
