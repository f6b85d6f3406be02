package cli

import (
	"fmt"
	"runtime/debug"
)

// version is set by the linker in a release build.
var version = "dev"

type versionCommand struct{}

func (*versionCommand) run(e *env) int {
	commit, built := "none", "unknown"
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			switch setting.Key {
			case "vcs.revision":
				commit = fmt.Sprintf("%.7s", setting.Value)
			case "vcs.time":
				built = setting.Value
			}
		}
	}
	fmt.Fprintf(e.stdout, "dipgen %s (commit: %s, built: %s)\n", version, commit, built)
	return exitOK
}
