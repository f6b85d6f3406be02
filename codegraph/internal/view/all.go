package view

import (
	"cmp"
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
			files[i] = file
			if file != nil {
				file.IDs()
			}
			continue
		}
		blob, err := v.Store.Blob(v.Manifest[path].Blob)
		if !v.check(err) {
			break
		}
		decoders.Go(func() (err error) {
			files[i], err = decode(path, blob)
			if files[i] != nil {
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

// inRuns groups neighbouring files, so that one resolver shares between them what it works out about their package.
func inRuns(files []*File) (runs [][]*File) {
	const exprsPerRun = 20_000
	start, exprs := 0, 0
	for i, file := range files {
		exprs += len(file.Exprs)
		if exprs >= exprsPerRun || i == len(files)-1 {
			runs, start, exprs = append(runs, files[start:i+1]), i+1, 0
		}
	}
	return runs
}

// resolverLife is how many expressions a resolver works through before a new one
// takes over, so that what is remembered about finished files does not pile up.
const resolverLife = 400_000

// EachFile resolves every edge. It calls digest for each source file, on all
// cores, and then use with each result, in the order of the paths. digest must not keep the edges.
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
	runs := inRuns(files)
	results := make([]chan []T, min(runtime.GOMAXPROCS(0), len(runs)))
	stop := make(chan struct{})
	var workers errgroup.Group
	defer workers.Wait()
	defer close(stop)
	for w := range results {
		results[w] = make(chan []T)
		workers.Go(func() error {
			resolver, age := resolve.New(repo), 0
			var edges []resolve.Edge
			for i := w; i < len(runs); i += len(results) {
				if age > resolverLife {
					resolver, age = resolve.New(repo), 0
				}
				var digests []T
				for _, file := range runs[i] {
					edges = resolver.EdgesInto(edges, file.Path)
					digests, age = append(digests, digest(file, edges)), age+len(file.Exprs)
				}
				select {
				case results[w] <- digests:
				case <-stop:
					return nil
				}
			}
			return nil
		})
	}
	for i := range runs {
		for _, result := range <-results[i%len(results)] {
			if err := cmp.Or(use(result), v.Err()); err != nil {
				return err
			}
		}
	}
	return nil
}
