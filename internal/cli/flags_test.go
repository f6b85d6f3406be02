package cli

import (
	"os"
	"testing"
)

func TestNoFlagIsAcceptedAndIgnored(t *testing.T) {
	inProject(t, "-- one.dip --\n"+oneAgent)
	expectations{
		"compile one.dip --rankdir LR":              {status: exitUsage, stderr: "need a picture"},
		"compile one.dip --to dip --findings":       {status: exitUsage, stderr: "need a picture"},
		"compile one.dip --to dip --theme dark":     {status: exitUsage, stderr: "need a picture"},
		"compile one.dip --provenance":              {status: exitUsage, stderr: "needs --to blueprint"},
		"compile one.dip --to svg --timeout 0s":     {status: exitUsage, stderr: "above zero"},
		"compile one.dip --list-passes":             {status: exitUsage, stderr: "takes no input"},
		"compile one.dip --dump ir --flatten":       {status: exitUsage, stderr: "none of the output flags"},
		"validate one.dip --stdin-name x.dot":       {status: exitUsage, stderr: "needs - among the inputs"},
		"diff one.dip one.dip --stdin-name x.dot":   {status: exitUsage, stderr: "needs - among the inputs"},
		"validate-migration - -":                    {status: exitUsage, stderr: "only once"},
		"roundtrip one.dip --format json":           {stdout: `{"file":"one.dip","format":"dip","verdict":"ok"}` + "\n"},
		"compile one.dip --to mermaid --rankdir LR": {stdout: "flowchart LR"},
	}.hold(t)
}

func TestAnInputIsNotOverwrittenUnderAnotherName(t *testing.T) {
	inProject(t, "-- one.dip --\n"+oneAgent)
	if err := os.Link("one.dip", "alias.txt"); err != nil {
		t.Skip(err)
	}
	expectations{
		"compile one.dip -o alias.txt":      {status: exitFindings, stderr: "alias.txt is an input"},
		"diff one.dip one.dip -o alias.txt": {status: exitFindings, stderr: "alias.txt is an input"},
		"compile one.dip -o build/":         {status: exitFindings, stderr: "not the name of a file"},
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
