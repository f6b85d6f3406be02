//go:build external

package lsp

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestExternalNeovim(t *testing.T) {
	dir := t.TempDir()
	if said, err := exec.Command("go", "build", "-o", filepath.Join(dir, "dipgen"), "dipgen/cmd/dipgen").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	script, err := filepath.Abs("testdata/session.lua")
	if err != nil {
		t.Fatal(err)
	}
	// The set-up is the manual's own.
	manual, err := os.ReadFile("../../../../docs/editors.md")
	_, setUp, _ := strings.Cut(string(manual), "```lua\n")
	setUp, _, _ = strings.Cut(setUp, "```")
	if err != nil || os.WriteFile(filepath.Join(dir, "init.lua"), []byte(setUp), 0o644) != nil {
		t.Fatal("cannot copy the set-up from the manual:", err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	defer cancel()
	nvim := exec.CommandContext(ctx, "nvim", "--headless", "-n", "-i", "NONE", "-u", "init.lua", "-S", script)
	nvim.Dir = dir
	nvim.Env = append(os.Environ(), "PATH="+dir+string(os.PathListSeparator)+os.Getenv("PATH"))
	for _, name := range []string{"CONFIG", "DATA", "CACHE", "STATE"} {
		nvim.Env = append(nvim.Env, "XDG_"+name+"_HOME="+dir)
	}
	if said, err := nvim.CombinedOutput(); err != nil || !strings.Contains(string(said), "every step passed") {
		t.Fatalf("%v: %s", err, said)
	}
}
