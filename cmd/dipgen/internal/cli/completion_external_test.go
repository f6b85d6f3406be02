//go:build external

package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// zsh completes only at a terminal, so its case stands in for the two commands that would show the result.
func TestExternalShellsRunTheCompletionScripts(t *testing.T) {
	dir := t.TempDir()
	if said, err := exec.Command("go", "build", "-o", dir, "dipgen/cmd/dipgen").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	t.Setenv("PATH", dir+string(filepath.ListSeparator)+os.Getenv("PATH"))
	t.Setenv("HOME", dir)
	for shell, script := range map[string]string{
		"bash": `eval "$(dipgen completion bash)"; COMP_WORDS=(dipgen check --format ""); COMP_CWORD=3; _dipgen dipgen; echo "${COMPREPLY[@]}"`,
		"fish": `dipgen completion fish | source; complete -C 'dipgen check --format '`,
		"zsh":  `compdef() { :; }; compadd() { print ${(P)2}; }; eval "$(dipgen completion zsh)"; words=(dipgen check --format ""); CURRENT=4; _dipgen`,
	} {
		said, err := exec.Command(shell, "-c", script).CombinedOutput()
		if err != nil || len(strings.Fields(string(said))) != 5 || !strings.Contains(string(said), "sarif") {
			t.Errorf("%s: %v: %s", shell, err, said)
		}
	}
}
