package view

import (
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"dipgen/codegraph/internal/resolve"
	"dipgen/internal/form/fact"
)

// loadAll reads every source file, and returns them by path. From then on File,
// ID and Symbol are safe for concurrent use.
func (v *View) loadAll() []*File {
	paths := v.paths(func(string) bool { return true })
	files := make([]*File, len(paths))
	var decoders errgroup.Group
	decoders.SetLimit(2 * runtime.GOMAXPROCS(0))
	for i, path := range paths {
		if file, known := v.files[path]; known {
			if files[i] = file; file != nil {
				file.IDs()
			}
			continue
		}
		blob, err := v.Store.Blob(v.Manifest[path].Blob)
		if !v.check(err) {
			break
		}
		decoders.Go(func() (err error) {
			if files[i], err = decode(path, blob); files[i] != nil {
				files[i].IDs()
			}
			return err
		})
	}
	v.check(decoders.Wait())
	for i, path := range paths {
		v.files[path] = files[i]
	}
	return slices.DeleteFunc(files, func(file *File) bool { return file == nil })
}

// run is how many neighbouring files go to one resolver, which then shares
// between them what it works out about their package.
const run = 16

// EachFile resolves every edge. It calls digest for each source file, on all
// cores, and then use with each result, in the order of the paths.
func EachFile[T any](v *View, digest func(*File, []resolve.Edge) T, use func(T) error) error {
	files := v.loadAll()
	repo := &resolve.Memory{Sources: map[string]*fact.Facts{}, Manifest: map[string]string{}}
	for _, file := range files {
		repo.Sources[file.Path] = file.Facts
	}
	for _, path := range v.Manifests() {
		repo.Manifest[path] = v.Text(path)
	}
	if err := v.Err(); err != nil {
		return err
	}
	results := make([]chan T, runtime.GOMAXPROCS(0))
	worker := func(file int) int { return file / run % len(results) }
	stop := make(chan struct{})
	var workers errgroup.Group
	defer workers.Wait()
	defer close(stop)
	for w := range results {
		results[w] = make(chan T, 4*run)
		workers.Go(func() error {
			resolver := resolve.New(repo)
			for i, file := range files {
				if worker(i) != w {
					continue
				}
				select {
				case results[w] <- digest(file, resolver.Edges(file.Path)):
				case <-stop:
					return nil
				}
			}
			return nil
		})
	}
	for i := range files {
		if err := v.Err(); err != nil {
			return err
		}
		if err := use(<-results[worker(i)]); err != nil {
			return err
		}
	}
	return nil
}
