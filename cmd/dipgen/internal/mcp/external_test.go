//go:build external

package mcp

import (
	"os/exec"
	"path/filepath"
	"testing"
)

func TestExternalNPMClient(t *testing.T) {
	dipgen := filepath.Join(t.TempDir(), "dipgen")
	for _, command := range [][]string{
		{"go", "build", "-o", dipgen, "dipgen/cmd/dipgen"},
		{"npm", "ci", "--silent", "--ignore-scripts"},
		{"node", "client.mjs", dipgen, shop(t).Dir},
	} {
		cmd := exec.Command(command[0], command[1:]...)
		cmd.Dir = "testdata/client"
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", command, err, out)
		}
	}
}
