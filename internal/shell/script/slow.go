package script

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

var slowPrograms = []string{
	"apt", "apt-get", "bazel", "brew", "bun", "bundle", "cargo", "cmake", "curl", "deno", "docker", "dotnet", "gh", "go", "golangci-lint",
	"gradle", "helm", "jest", "kubectl", "make", "mix", "mvn", "npm", "npx", "pip", "pip3", "pnpm", "poetry", "pytest", "rake", "rspec", "rsync",
	"semgrep", "sleep", "ssh", "staticcheck", "swift", "terraform", "tox", "tsc", "uv", "vitest", "wget", "xcodebuild", "yarn",
}

// MayTakeLong reports whether a script builds, tests, uses the network, or runs
// another script.
func MayTakeLong(file *syntax.File) (slow bool) {
	syntax.Walk(file, func(node syntax.Node) bool {
		if call, ok := node.(*syntax.CallExpr); ok && len(call.Args) > 0 {
			words := make(commandLine, len(call.Args))
			for i, arg := range call.Args {
				words[i] = arg.Lit()
			}
			slow = slow || words.mayTakeLong()
		}
		return !slow
	})
	return slow
}

func (words commandLine) mayTakeLong() bool {
	switch words.program() {
	case "git":
		return words.has("clone", "fetch", "pull", "push", "submodule")
	case "sh", "bash", "python", "python3", "node", "ruby":
		return len(words) > 1 && words[1] != "" && (words[1] == "-m" || !strings.HasPrefix(words[1], "-"))
	}
	return slices.Contains(slowPrograms, words.program()) || strings.HasPrefix(words[0], ".") && strings.Contains(words[0], "/")
}
