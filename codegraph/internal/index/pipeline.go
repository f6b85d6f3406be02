package index

import (
	"context"
	"crypto/sha256"
	"errors"
	"runtime"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"dipgen/codegraph/internal/source"
	"dipgen/codegraph/internal/store"
)

// batchSize is how many bytes of facts one transaction stores. It bounds
// memory, the wait of other writers and the work that a kill loses.
const batchSize = 2 << 20

// job is a file whose stamp does not vouch for it.
type job struct {
	source.File
	blob *store.Blob // nil if it could not be read
	gone bool
}

// pipeline reads, hashes and parses files on every core, and stores them in batches.
type pipeline struct {
	*Indexer
	tree source.Tree
	full bool
	jobs []job

	next atomic.Int64 // the first job that no worker has taken

	mu      sync.Mutex
	done    int
	parsed  int
	claimed map[store.Address]*store.Blob // so that copies are parsed once
	batch   []*store.Blob                 // parsed and not yet stored
	batched int

	writing sync.Mutex // SQLite would make a second writer sleep
}

// run leaves the last batch for the transaction that saves the manifest.
func (p *pipeline) run(ctx context.Context) error {
	if len(p.jobs) > 1 && !p.full {
		var err error
		if p.full, err = p.Store.Empty(ctx); err != nil {
			return err
		}
	}
	p.claimed = make(map[store.Address]*store.Blob, len(p.jobs))
	workers, ctx := errgroup.WithContext(ctx)
	for range min(runtime.GOMAXPROCS(0), len(p.jobs)) {
		workers.Go(func() error { return p.work(ctx) })
	}
	return workers.Wait()
}

func (p *pipeline) work(ctx context.Context) error {
	a, ok := p.analyzers.Get().(*analyzer)
	if !ok {
		a = newAnalyzer()
	}
	defer p.analyzers.Put(a)
	for ctx.Err() == nil {
		i := int(p.next.Add(1)) - 1
		if i >= len(p.jobs) {
			return nil
		}
		parsed, err := p.process(ctx, &p.jobs[i], a)
		if err != nil {
			return err
		}
		if batch := p.finish(parsed); batch != nil {
			if err := p.flush(ctx, batch); err != nil {
				return err
			}
		}
	}
	return ctx.Err()
}

// process returns the job's blob if it had to be made.
func (p *pipeline) process(ctx context.Context, j *job, a *analyzer) (*store.Blob, error) {
	data, err := p.tree.Read(j.File)
	if skip, ok := errors.AsType[source.Skip](err); ok {
		j.gone, j.Skipped = skip == source.Vanished, string(skip)
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	address := addressOf(j.Path)
	address.Hash = sha256.Sum256(data)
	var first bool
	j.blob, first = p.claim(address)
	if !first {
		return nil, nil
	}
	if !p.full {
		if stored, err := p.Store.Find(ctx, j.blob); stored || err != nil {
			return nil, err
		}
	}
	a.analyze(j.blob, j.Path, data)
	return j.blob, nil
}

func (p *pipeline) claim(address store.Address) (blob *store.Blob, first bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	blob = p.claimed[address]
	if blob != nil {
		return blob, false
	}
	blob = &store.Blob{Address: address}
	p.claimed[address] = blob
	return blob, true
}

// finish counts a job as done, and returns a batch if one is full.
func (p *pipeline) finish(parsed *store.Blob) (full []*store.Blob) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.done++
	if p.Progress != nil {
		p.Progress(p.done, len(p.jobs))
	}
	if parsed == nil {
		return nil
	}
	p.parsed++
	p.batch = append(p.batch, parsed)
	p.batched += len(parsed.Facts)
	if p.batched >= batchSize {
		full, p.batch, p.batched = p.batch, nil, 0
	}
	return full
}

func (p *pipeline) flush(ctx context.Context, batch []*store.Blob) error {
	p.writing.Lock()
	defer p.writing.Unlock()
	err := p.Store.Put(ctx, batch)
	for _, blob := range batch {
		blob.Facts, blob.Terms, blob.Keys = nil, nil, nil
	}
	return err
}

// record puts the outcome of every job into a manifest, once all blobs have IDs.
func (p *pipeline) record(manifest store.Manifest) {
	for _, j := range p.jobs {
		switch {
		case j.blob != nil:
			manifest[j.Path] = store.Entry{Blob: j.blob.ID, Stamp: j.Stamp, Symbols: j.blob.Symbols}
		case !j.gone:
			manifest[j.Path] = store.Entry{Skipped: j.Skipped}
		}
	}
}
