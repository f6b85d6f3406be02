package review

import (
	"os"
	"strings"
	"testing"

	"dipgen/internal/testing/testrepo"
	"dipgen/passes/load"
)

func small(name, body string) string {
	return "workflow " + name + "\n  start: A\n  exit: A\n\n" + body
}

func project(t *testing.T) *testrepo.Repo {
	repo := testrepo.Plain(t, testrepo.Files{
		"flows/parent.dip":       small("Parent", "  subgraph A\n    ref: parts/child.dip\n"),
		"flows/parts/child.dip":  small("Child", "  agent A\n    prompt_file: asks/go.md\n"),
		"flows/parts/asks/go.md": "Go.\n",
		"flows/parts/other.dip":  small("Other", "  agent A\n    prompt: Stay.\n"),
		"flows/linked.dip":       small("Linked", "  subgraph A\n    ref: parts/link.dip\n"),
		"lone/lone.dip":          small("Lone", "  tool A\n    command: ./run\n"),
		"lone/picture.dot":       "digraph { a -> b }\n",
	})
	repo.Must(os.Symlink("other.dip", repo.Path("flows/parts/link.dip")))
	repo.Init()
	t.Chdir(repo.Dir)
	return repo
}

// since sums up each review as its path and the nodes that were modified.
func since(t *testing.T, files load.Files, ref string, paths ...string) string {
	reviews, err := Since{Ref: ref, Paths: paths, Files: files}.Reviews(t.Context())
	if err != nil {
		return "error: " + err.Error()
	}
	var lines []string
	for _, r := range reviews {
		line := r.Path()
		switch {
		case r.New == nil:
			line = "-" + line
		case r.Old == nil:
			line = "+" + line
		case r.Broken():
			line = "!" + line
		case r.Old.Path != line:
			line = r.Old.Path + ">" + line
		}
		if r.Edits != nil {
			for _, node := range r.Edits.NodesModified {
				line += " " + node.NodeID
			}
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "; ")
}

func TestSince(t *testing.T) {
	write := func(name, text string) func(*testrepo.Repo) {
		return func(r *testrepo.Repo) { r.Write(testrepo.Files{name: text}) }
	}
	remove := func(name string) func(*testrepo.Repo) { return func(r *testrepo.Repo) { r.Must(os.RemoveAll(name)) } }
	for name, c := range map[string]struct {
		change     func(*testrepo.Repo)
		path, want string
	}{
		"layout alone":           {write("lone/lone.dip", "# New.\n"+small("Lone", "  tool A\n      command: ./run\n")), ".", ""},
		"a prompt, listed once":  {write("flows/parts/asks/go.md", "Go now.\n"), ".", "flows/parent.dip A/; flows/parts/child.dip A"},
		"a child's prompt":       {write("flows/parts/asks/go.md", "Go now.\n"), "flows/parent.dip", "flows/parent.dip A/A"},
		"elsewhere":              {write("flows/parts/asks/go.md", "Go now.\n"), "lone", ""},
		"a deleted prompt":       {remove("flows/parts/asks"), "flows", "flows/parent.dip A/; !flows/parts/child.dip"},
		"untracked":              {write("lone/new.dip", small("New", "  agent A\n    prompt: Hello.\n")), ".", "+lone/new.dip"},
		"a deleted folder":       {remove("lone"), ".", "-lone/lone.dip"},
		"a deleted folder named": {remove("lone"), "lone", "-lone/lone.dip"},
		"a deleted file named":   {remove("lone/lone.dip"), "lone/lone.dip", "-lone/lone.dip"},
		"moved":                  {func(r *testrepo.Repo) { r.Git("mv", "lone/lone.dip", "flows/lone.dip") }, ".", "lone/lone.dip>flows/lone.dip"},
		"broken":                 {write("lone/lone.dip", "workflow Lone\n  edges\n    A ->\n"), ".", "!lone/lone.dip"},
		"settings":               {write("lone/dipgen.toml", `runtime = "0.64"`), ".", "lone/lone.dip"},
		"a link moved": {func(r *testrepo.Repo) {
			r.Must(os.Remove("flows/parts/link.dip"))
			r.Must(os.Symlink("../../lone/lone.dip", "flows/parts/link.dip"))
		}, "flows/linked.dip", "flows/linked.dip A/A"},
		"no such path": {remove("nothing"), "typo.dip", "error: there is no typo.dip, and there was none at main"},
	} {
		t.Run(name, func(t *testing.T) {
			c.change(project(t))
			for _, files := range []load.Files{load.Disk{}, load.FS{FS: os.DirFS(".")}} {
				if got := since(t, files, "main", c.path); got != c.want {
					t.Errorf("on %T: got %q, want %q", files, got, c.want)
				}
			}
		})
	}
}

func TestSinceLeavesOutWhatTheRefHasGained(t *testing.T) {
	repo := project(t)
	repo.Git("branch", "work")
	repo.Write(testrepo.Files{"flows/parts/asks/go.md": "Later.\n"})
	repo.Commit()
	repo.Git("checkout", "--quiet", "work")
	repo.Write(testrepo.Files{"lone/lone.dip": small("Lone", "  tool A\n    command: ./walk\n")})
	repo.Commit()
	t.Chdir("flows")
	if got := since(t, load.Disk{}, "main", ".", "../lone"); got != "../lone/lone.dip A" {
		t.Error(got)
	}
	if got := since(t, load.Disk{}, "mian"); !strings.Contains(got, `git knows no "mian"`) {
		t.Error(got)
	}
}
