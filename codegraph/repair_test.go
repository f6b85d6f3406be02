//go:build unix

package codegraph_test

import (
	"bytes"
	"database/sql"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"testing"

	"dipgen/codegraph"
	"dipgen/internal/testing/testrepo"
)

func TestADamagedStoreIsRebuilt(t *testing.T) {
	repo := shop(t)
	path := repo.Path(".git/dipgen/codegraph.db")
	ask := func(what string, options codegraph.Options) {
		t.Helper()
		graph := open(t, options)
		defer graph.Close()
		var tree codegraph.CallTree
		err := graph.Ask(t.Context(), "", func(view *codegraph.View) (err error) {
			tree, err = view.Callers("checkout", codegraph.CallOptions{})
			return err
		})
		if err != nil || len(tree.Calls) != 1 {
			t.Errorf("%s: %d callers, %v", what, len(tree.Calls), err)
		}
	}
	own := codegraph.Options{Dir: repo.Dir}
	ask("sound", own)
	sound := must(os.ReadFile(path))
	const page = 8192
	garbled := func(from, to int) []byte {
		return slices.Concat(sound[:from], bytes.Repeat([]byte{0xA5}, to-from), sound[to:])
	}
	for what, data := range map[string][]byte{"text": []byte("oops"), "no header": garbled(0, page), "cut in its header": sound[:40]} {
		repo.Must(os.WriteFile(path, data, 0o666))
		ask(what, own)
	}
	named := codegraph.Options{Dir: repo.Dir, DB: path}
	for at := 0; at < len(sound); at += page {
		for _, data := range [][]byte{sound[:at+100], garbled(max(at, 100), at+page)} {
			repo.Must(os.WriteFile(path, data, 0o666))
			ask("a page cut or garbled", named)
		}
	}

	repo.Must(os.WriteFile(path, sound, 0o666))
	db := must(sql.Open("sqlite", path))
	must(db.Exec("UPDATE facts SET data = x'ff'"))
	db.Close()
	graph := graphOf(t, repo)
	view := viewOf(t, graph, "")
	_, err := view.Callers("checkout", codegraph.CallOptions{})
	wantError(t, err, "damaged")
	view.Close()
	must(viewOf(t, graph, "").Callers("checkout", codegraph.CallOptions{}))
}

func TestAReadOnlyStoreAnswersAndSeesEdits(t *testing.T) {
	for _, indexed := range []bool{true, false} {
		repo := testrepo.Plain(t, files{"a.go": goFile("Old")})
		if indexed {
			graph := graphOf(t, repo)
			index(t, graph, codegraph.IndexOptions{})
			graph.Close()
		}
		repo.Write(files{"a.go": goFile("New")})
		scratch, cmd := t.TempDir(), child(repo, "find New")
		cmd.Env = append(cmd.Env, "TMPDIR="+scratch)
		if os.Getuid() == 0 { // whom no permission stops
			cmd.Path = filepath.Join(t.TempDir(), "child")
			repo.Must(os.WriteFile(cmd.Path, must(os.ReadFile(must(os.Executable()))), 0o755))
			repo.Must(exec.Command("chmod", "a+rwx", filepath.Dir(repo.Dir), filepath.Dir(cmd.Path), scratch).Run())
			cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
		}
		repo.Must(exec.Command("chmod", "-R", "a+rX,a-w", repo.Dir).Run())
		together(t, cmd)
		repo.Must(exec.Command("chmod", "-R", "u+w", repo.Dir).Run())
		if left := must(os.ReadDir(scratch)); len(left) > 0 {
			t.Errorf("%s was left behind", left[0].Name())
		}
	}
}
