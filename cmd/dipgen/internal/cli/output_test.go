package cli

import (
	"os"
	"testing"
)

func TestAnInputIsNotOverwrittenUnderAnotherName(t *testing.T) {
	inProject(t, "-- one.dip --\n"+oneAgent)
	if err := os.Link("one.dip", "alias.txt"); err != nil {
		t.Skip(err)
	}
	expectations{
		"compile one.dip -o alias.txt":       {status: exitFindings, stderr: "alias.txt is an input"},
		"diff one.dip one.dip -o alias.txt":  {status: exitFindings, stderr: "alias.txt is an input"},
		"test --junit one.dip one.dip":       {status: exitUsage, stderr: "would overwrite one.dip"},
		"test --junit one.test.json one.dip": {status: exitUsage, stderr: "would overwrite one.test.json"},
		"compile one.dip -o build/":          {status: exitFindings, stderr: "not the name of a file"},
	}.hold(t)
	if exists("build") {
		t.Error("a refused output has left a directory")
	}
}

func TestAnUnreadableDirectoryHidesNoOther(t *testing.T) {
	inProject(t, "-- a/one.dip --\n"+oneAgent+"-- b/one.dip --\n"+oneAgent)
	if err := os.Chmod("a", 0); err != nil {
		t.Fatal(err)
	}
	defer os.Chmod("a", 0o755)
	if _, err := os.ReadDir("a"); err == nil {
		t.Skip("permissions do not stop this user")
	}
	expectations{"validate .": {status: exitFindings, stdout: "one.dip: validation passed", stderr: "the directory a: permission denied"}}.hold(t)
}

func TestAWorkflowLeavesItsBundleOnlyWithItsChildren(t *testing.T) {
	inProject(t, "-- one.dip --\n"+oneAgent+"-- main.dip --\nworkflow Main\n  start: S\n  exit: S\n  subgraph S\n    ref: one.dip\n")
	succeed(t, "pack main.dip")
	expectations{"compile main.dipx -o out/main.dip": {status: exitFindings, stderr: "add --flatten"}}.hold(t)
	succeed(t, "compile main.dipx --flatten -o out/main.dip")
	expectations{"fmt out/main.dip": {stdout: "agent S_A"}}.hold(t)
}
