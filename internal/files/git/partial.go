package git

import (
	"context"
	"errors"
	"strings"
)

// FindBare returns the bare repository that holds dir, or nil. Its Root is its own directory.
func FindBare(ctx context.Context, dir string) *Repo {
	out, _ := (&Repo{Root: dir}).output(ctx, "rev-parse", "--is-bare-repository", "--absolute-git-dir") // a failure prints nothing
	own, bare := strings.CutPrefix(strings.TrimSuffix(out, "\n"), "true\n")
	if !bare {
		return nil
	}
	return &Repo{Root: own, CommonDir: own, Bare: true, ownDir: own}
}

// ShallowHint returns advice to append to an error about missing history, or "" if the clone has all of it.
func (r *Repo) ShallowHint(ctx context.Context) string {
	if out, _ := r.output(ctx, "rev-parse", "--is-shallow-repository"); out != "true\n" {
		return ""
	}
	return "; this clone is shallow, so fetch more history, as with `git fetch --unshallow`"
}

// ErrNotFetched is returned for a file outside a sparse checkout that a partial clone left on the server.
var ErrNotFetched = errors.New("the file has not been fetched")

// unfetched returns the objects for which ErrNotFetched stands. Git would fetch
// each on its own, and so download all that the sparse checkout was made to avoid.
func (r *Repo) unfetched(ctx context.Context) map[string]bool {
	if sparse, _ := r.output(ctx, "config", "--type=bool", "core.sparseCheckout"); sparse != "true\n" {
		return nil
	}
	out, _ := r.output(ctx, "rev-list", "--objects", "--missing=print", "--quiet", "HEAD^{tree}") // without a commit, nothing is missing
	missing := map[string]bool{}
	for object := range strings.FieldsSeq(out) {
		missing[strings.TrimPrefix(object, "?")] = true
	}
	return missing
}
