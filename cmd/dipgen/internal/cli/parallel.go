package cli

import (
	"bytes"
	"runtime"
	"sync/atomic"

	"dipgen/cmd/dipgen/internal/report"
	"dipgen/diag"
)

// inParallel runs work for 0 to count-1 on every core, writes what each printed
// in that order, and returns the worst status. A pool of workers takes the jobs
// in turn, each printing into its own buffers, while the caller writes out every
// finished job that no unfinished one precedes.
func (e *env) inParallel(count int, work func(e *env, i int) int) int {
	type job struct {
		stdout, stderr bytes.Buffer
		status         int
		reports        []diag.List
		done           chan struct{}
	}
	jobs := make([]*job, count)
	for i := range jobs {
		jobs[i] = &job{done: make(chan struct{})}
	}
	var taken atomic.Int64
	take := func() int { return int(taken.Add(1)) - 1 }
	worker := func() {
		for i := take(); i < count; i = take() {
			j, own := jobs[i], *e
			if count > 1 {
				own.stdout, own.stderr = &j.stdout, &j.stderr
			}
			if e.gathered != nil || e.json() {
				own.gathered = &j.reports
			}
			j.status = work(&own, i)
			close(j.done)
		}
	}
	if count == 1 {
		worker()
	} else {
		for range min(count, runtime.GOMAXPROCS(0)) {
			go worker()
		}
	}
	status, reports := exitOK, []diag.List(nil)
	for _, j := range jobs {
		<-j.done
		_, _ = j.stderr.WriteTo(e.stderr)
		_, _ = j.stdout.WriteTo(e.stdout)                   // Run notices a failure
		j.stdout, j.stderr = bytes.Buffer{}, bytes.Buffer{} // frees them
		status = max(status, j.status)
		reports = append(reports, j.reports...)
	}
	if e.gathered != nil {
		*e.gathered = append(*e.gathered, reports...)
	} else {
		report.JSON(e.stderr, reports...) // one array for all the files
	}
	return status
}
