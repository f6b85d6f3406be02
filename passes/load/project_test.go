package load

import (
	"io/fs"
	"testing"
	"testing/fstest"
)

func TestAChildInAnFSFollowsNoLinkOutOfTheProject(t *testing.T) {
	child := &fstest.MapFile{Data: []byte("workflow C\n  agent A\n    prompt: Go.\n")}
	link := func(target string) *fstest.MapFile {
		return &fstest.MapFile{Data: []byte(target), Mode: fs.ModeSymlink}
	}
	files := FS{fstest.MapFS{
		"other/c.dip": child, "repo/parts/c.dip": child, "repo/.git/c.dip": child,
		"repo/in": link("parts"), "repo/out": link("../other"), "repo/root": link("/other"), "repo/loop": link("loop"), "repo/store": link("in/../.git"),
	}}
	for ref, admitted := range map[string]bool{
		"parts/c.dip": true, "in/c.dip": true,
		"../other/c.dip": false, "out/c.dip": false, "root/c.dip": false, "loop/c.dip": false, ".git/c.dip": false, "store/c.dip": false,
	} {
		if err := (&Loader{Files: files}).Admit("repo/w.dip", files.Resolve("repo/w.dip", ref)); (err == nil) != admitted {
			t.Errorf("%s: %v", ref, err)
		}
	}
}
