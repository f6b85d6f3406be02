package flatten

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/passes/load"
	"dipgen/passes/validate"
)

func flattenFiles(files fstest.MapFS) (*ir.Workflow, diag.List) {
	loader := &load.Loader{Files: load.FS{FS: files}}
	flat, _, found := Flatten(loader, loader.Child("", "0.dip"))
	return flat, found
}

// tower has files 0.dip to depth.dip, each calling the next so many times.
func tower(depth, calls int) fstest.MapFS {
	files := fstest.MapFS{fmt.Sprint(depth, ".dip"): {Data: []byte("workflow W\n  start: A\n  exit: A\n  agent A\n    prompt: a\n")}}
	for level := range depth {
		text := "workflow W\n  start: S0\n  exit: S0\n"
		for call := range calls {
			text += fmt.Sprintf("  subgraph S%d\n    ref: %d.dip\n", call, level+1)
		}
		files[fmt.Sprint(level, ".dip")] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

func TestLimits(t *testing.T) {
	if flat, found := flattenFiles(tower(9, 1)); found != nil || flat.Start != strings.Repeat("S0_", 9)+"A" || len(flat.Nodes[0].Within) != 9 {
		t.Errorf("nine levels give %q, %v", flat.Start, found)
	}
	for want, files := range map[string]fstest.MapFS{"max depth 10 exceeded": tower(10, 1), "1,000,000 nodes": tower(9, 30)} {
		if _, found := flattenFiles(files); len(found) != 1 || !strings.Contains(found[0].Message, want) {
			t.Errorf("%v, want %q", found, want)
		}
	}
}

func TestSmallFilesCannotMakeEndlessText(t *testing.T) {
	copied := tower(2, 100)
	copied["2.dip"].Data = append(copied["2.dip"].Data, "    label: "+strings.Repeat("a", 30_000)...)
	multiplied := tower(9, 1)
	for name, file := range multiplied {
		if name == "9.dip" {
			file.Data = append(file.Data, "    label: ${params.p}"...)
		} else {
			file.Data = append(file.Data, "    params:\n      p: "+strings.Repeat("${params.p}"+strings.Repeat("a", 1000), 100)...)
		}
	}
	for _, files := range []fstest.MapFS{copied, multiplied} {
		if _, found := flattenFiles(files); len(found) != 1 || !strings.Contains(found[0].Message, "256 MiB of text") {
			t.Errorf("%.300v", found)
		}
	}
}

func TestListsAndPushedRoutesStayValid(t *testing.T) {
	flat, found := flattenFiles(fstest.MapFS{
		"0.dip": {Data: []byte("workflow W\n  start: S\n  exit: S\n  subgraph S\n    ref: child.dip\n")},
		"child.dip": {Data: []byte(`workflow Child
  start: Split
  exit: End
  defaults
    on_failure: Mend
  parallel Split
    branch: Left
  agent Left
    prompt: a
  fan_in Join <- Left
  agent Mend
    prompt: b
  agent End
    prompt: c
  edges
    Join -> End  when ctx.outcome = success
    Mend -> Split
    else -> Mend
`)},
	})
	found = append(found, validate.Check(ir.NewGraph(flat))...)
	if found != nil {
		t.Fatal(found)
	}
	if branch := flat.Nodes[0].Config.(*ir.ParallelConfig).Branches[0]; branch.Target != "S_Left" {
		t.Errorf("the branch goes to %q", branch.Target)
	}
}

func TestTheParentsSettingsDoNotReachAChildInSilence(t *testing.T) {
	_, found := flattenFiles(fstest.MapFS{
		"0.dip":     {Data: []byte("workflow W\n  start: S\n  exit: S\n  subgraph S\n    ref: child.dip\n  stylesheet:\n    .other\n      k: v\n    .deep\n      k: v\n  edges\n    else -> S\n")},
		"child.dip": {Data: []byte("workflow C\n  start: A\n  exit: B\n  agent A\n    class: deep\n  agent B\n    prompt: b\n  edges\n    A -> B  on success\n")},
	})
	if len(found) != 2 || !strings.Contains(found[0].Message, "rule .deep") || !strings.Contains(found[1].Message, "`else` now applies") {
		t.Error(found)
	}
}
