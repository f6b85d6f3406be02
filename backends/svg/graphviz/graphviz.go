// Package graphviz lays graphs out with the embedded Graphviz.
//
// The library is not safe for concurrent use, cannot be interrupted and stays
// broken after some errors. So it runs in worker processes, which are this same
// program started again: they work in parallel, and one can be killed.
package graphviz

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"
	"time"
)

const (
	// idleTime is how long a worker waits for another graph.
	idleTime = 5 * time.Second
	// retirement is how many bytes a worker may answer. The library frees none of them.
	retirement = 64 << 20
)

var (
	slots = sync.OnceValue(func() chan struct{} { return make(chan struct{}, runtime.GOMAXPROCS(0)) })
	// idle passes a worker from the call that has done with it to the next.
	idle struct {
		sync.Mutex
		workers map[*process]*time.Timer
	}
)

// TimeoutError says that a layout was stopped after this long.
type TimeoutError time.Duration

func (e TimeoutError) Error() string {
	return fmt.Sprintf("the layout took more than %s", time.Duration(e))
}

// Layout runs `dot -Tjson0` on DOT text. The timeout counts the layout alone,
// not the wait for a worker. Layout is safe for concurrent use.
func Layout(ctx context.Context, graph []byte, timeout time.Duration) ([]byte, error) {
	if !linked { // starting this program again would run its main
		return nil, errors.New("this program does not link Graphviz")
	}
	select {
	case slots() <- struct{}{}:
		defer func() { <-slots() }()
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
	worker, err := hire(ctx)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, timeout, TimeoutError(timeout))
	defer cancel()
	layout, err := worker.layOut(ctx, graph)
	if err != nil {
		return nil, err
	}
	release(worker)
	return layout, nil
}

// hire returns an idle worker, or else a new one.
func hire(ctx context.Context) (*process, error) {
	idle.Lock()
	for worker, dismissal := range idle.workers {
		if dismissal.Stop() {
			delete(idle.workers, worker)
			idle.Unlock()
			return worker, nil
		}
	}
	idle.Unlock()
	return start(ctx)
}

func release(worker *process) {
	if worker.answered > retirement {
		worker.stop()
		return
	}
	idle.Lock()
	defer idle.Unlock()
	if idle.workers == nil {
		idle.workers = map[*process]*time.Timer{}
	}
	idle.workers[worker] = time.AfterFunc(idleTime, func() {
		idle.Lock()
		delete(idle.workers, worker)
		idle.Unlock()
		worker.stop()
	})
}
