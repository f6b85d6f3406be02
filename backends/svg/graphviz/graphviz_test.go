package graphviz

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

func wantLayout(t *testing.T, layOut func(graph []byte) ([]byte, error), name string) {
	t.Helper()
	layout, err := layOut([]byte("digraph{a->" + name + "}"))
	if err != nil || !bytes.Contains(layout, []byte(`"name": "`+name+`"`)) || !bytes.Contains(layout, []byte(`"pos"`)) {
		t.Errorf("no place for %s: %v\n%s", name, err, layout)
	}
}

func pooled(graph []byte) ([]byte, error) { return Layout(context.Background(), graph, time.Minute) }

func TestConcurrentCallsShareAFewWorkers(t *testing.T) {
	var calls sync.WaitGroup
	for i := range 40 {
		calls.Go(func() { wantLayout(t, pooled, fmt.Sprint("node", i)) })
	}
	calls.Wait()
	idle.Lock()
	defer idle.Unlock()
	if len(idle.workers) == 0 || len(idle.workers) > cap(slots()) {
		t.Errorf("%d workers are left for %d slots", len(idle.workers), cap(slots()))
	}
}

func TestAFailureDoesNotSpoilTheNextLayout(t *testing.T) {
	if _, err := pooled([]byte("digraph{->")); err == nil || !strings.Contains(err.Error(), "syntax error") {
		t.Errorf("error %v, want a syntax error", err)
	}
	wantLayout(t, pooled, "afterAnError")

	var dense bytes.Buffer // it would take hours
	for i := range 200 * 200 {
		fmt.Fprintf(&dense, "%d->%d;", i/200, i%200)
	}
	_, err := Layout(t.Context(), []byte("digraph{"+dense.String()+"}"), 100*time.Millisecond)
	if !errors.Is(err, TimeoutError(100*time.Millisecond)) {
		t.Errorf("error %v, want a timeout", err)
	}
	wantLayout(t, pooled, "afterATimeout")
}

// useEmptyCache moves the user's cache, on any system, and returns where the
// library's files will be.
func useEmptyCache(t *testing.T) string {
	home := t.TempDir()
	for _, variable := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(variable, home)
	}
	cache, err := cacheDirectory()
	if err != nil {
		t.Fatal(err)
	}
	return filepath.Join(cache, "go-graphviz")
}

func wantFreshWorker(t *testing.T) {
	t.Helper()
	worker, err := start(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer worker.stop()
	wantLayout(t, func(graph []byte) ([]byte, error) { return worker.layOut(t.Context(), graph) }, "b")
}

func TestACutCacheIsRebuilt(t *testing.T) {
	cache := useEmptyCache(t)
	wantFreshWorker(t)
	files, _ := filepath.Glob(filepath.Join(cache, "*", "*"))
	if len(files) == 0 {
		t.Skip("WebAssembly is interpreted here, and nothing is cached")
	}
	if err := os.Truncate(files[0], 1000); err != nil {
		t.Fatal(err)
	}
	wantFreshWorker(t)
	if info, err := os.Stat(files[0]); err != nil || info.Size() <= 1000 {
		t.Errorf("the cache was not written again: %v", err)
	}
}

func TestAWorkerStartsWithNoCache(t *testing.T) {
	blocked := filepath.Dir(useEmptyCache(t))
	if err := errors.Join(os.Remove(blocked), os.WriteFile(blocked, nil, 0o600)); err != nil {
		t.Fatal(err)
	}
	wantFreshWorker(t)
}
