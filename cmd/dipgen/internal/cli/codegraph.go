package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"

	"dipgen/cmd/dipgen/internal/report"
	"dipgen/cmd/dipgen/internal/report/graphtext"
	"dipgen/codegraph"
)

// repositoryFlags choose the repository and its store.
type repositoryFlags struct {
	Dir string `short:"C" placeholder:"DIR" help:"Run as if started in this directory."`
	DB  string `placeholder:"FILE" help:"Use this store instead of the repository's own."`
}

// path takes a file name as typed in the directory of -C.
func (f *repositoryFlags) path(name string) string {
	if name == "" || filepath.IsAbs(name) {
		return name
	}
	name = filepath.Join(f.Dir, name)
	if absolute, err := filepath.Abs(name); err == nil {
		return absolute
	}
	return name
}

func (f *repositoryFlags) options() codegraph.Options {
	return codegraph.Options{Dir: f.Dir, DB: f.path(f.DB)}
}

type codegraphCommand struct {
	repositoryFlags
	NoRefresh bool `help:"Answer from the index as it is, without looking for changes."`

	Index    graphIndex    `cmd:"" help:"Update the index. Every other command does so by itself."`
	Status   graphStatus   `cmd:"" help:"Show the store, what it holds, and the files that were skipped or broken."`
	Overview graphOverview `cmd:"" help:"List the repository's parts, entry points and most used symbols."`
	Context  graphContext  `cmd:"" help:"Show a symbol's source, users, callees and tests at once."`
	Search   graphSearch   `cmd:"" help:"Find symbols by name, start of a name or description."`
	Refs     graphRefs     `cmd:"" help:"List every use of a symbol."`
	Callers  graphCallers  `cmd:"" help:"Show what calls a symbol, and what calls that."`
	Callees  graphCallees  `cmd:"" help:"Show what a symbol calls, and what that calls."`
	Impact   graphImpact   `cmd:"" help:"List what a symbol, a file or recent changes reach."`
	Diff     graphDiff     `cmd:"" help:"Compare the symbols and edges of two branches."`
	Outline  graphOutline  `cmd:"" help:"List the symbols of a file or folder."`
	Show     graphShow     `cmd:"" help:"Print a symbol's source."`
	Unused   graphUnused   `cmd:"" help:"List the symbols that nothing reaches."`
	Export   graphExport   `cmd:"" help:"Write the whole graph as JSON lines or a SQLite database."`
	GC       graphGC       `cmd:"" name:"gc" help:"Drop deleted branches and unused facts."`
}

// graphSubcommand is a subcommand's flags, and what it does with them.
type graphSubcommand interface {
	answer(s *graphSession) error
}

// graphSession is what a subcommand works with.
type graphSession struct {
	*env
	flags *repositoryFlags
	graph *codegraph.Graph
}

func (c *codegraphCommand) run(e *env) int {
	paceCollector()
	options := c.options()
	options.NoRefresh = c.NoRefresh
	if e.stderrIsTerminal {
		options.Progress = progress(e.stderr)
	}
	graph, err := codegraph.Open(e.ctx, options)
	if err != nil {
		return e.fail(err)
	}
	defer graph.Close()
	err = e.subcommand.(graphSubcommand).answer(&graphSession{env: e, flags: &c.repositoryFlags, graph: graph})
	if unclear, ok := errors.AsType[*codegraph.SymbolError](err); ok {
		return e.failOnSymbol(unclear)
	} else if err != nil {
		return e.fail(err)
	}
	return exitOK
}

func (e *env) failOnSymbol(failure *codegraph.SymbolError) int {
	if e.json() {
		report.WriteJSON(e.stderr, map[string]any{"error": failure.Error(), "symbol": failure.Symbol, "ambiguous": failure.Ambiguous, "candidates": failure.Candidates})
		return exitFindings
	}
	for line := range strings.SplitSeq("error: "+failure.Error(), "\n") {
		fmt.Fprintln(e.stderr, report.Printable(line))
	}
	return exitFindings
}

// progress draws a bar while there are enough files to wait for.
func progress(terminal io.Writer) func(done, total int) {
	const worthShowing = 200
	var bar *progressbar.ProgressBar
	return func(done, total int) {
		if total < worthShowing {
			return
		}
		if done == 1 {
			bar = progressbar.NewOptions(total, progressbar.OptionSetWriter(terminal), progressbar.OptionSetDescription("indexing"),
				progressbar.OptionShowCount(), progressbar.OptionClearOnFinish(), progressbar.OptionThrottle(100*time.Millisecond))
		}
		_ = bar.Set(done) // a bar that cannot be drawn is no reason to stop
	}
}

// write prints an answer as JSON, or as the text that word puts on a page.
func (s *graphSession) write(answer any, word func(*graphtext.Page)) {
	if s.json() {
		report.WriteJSON(s.stdout, answer)
		return
	}
	var page graphtext.Page
	word(&page)
	fmt.Fprint(s.stdout, page.String())
}

// format returns what write would print.
func (s *graphSession) format(answer any, page *graphtext.Page) string {
	if !s.json() {
		return page.String()
	}
	var text strings.Builder
	report.WriteJSON(&text, answer)
	return text.String()
}

// note tells of what a JSON array has no room for.
func (s *graphSession) note(word func(*graphtext.Page)) {
	if s.json() {
		var page graphtext.Page
		word(&page)
		fmt.Fprint(s.stderr, page.String())
	}
}

// locate lets a file or path:line be named from the working directory, as in
// any shell command. If it is not there, it is left to be found from the root,
// which is how answers print it.
func (s *graphSession) locate(arg string) string {
	file, line, _ := strings.Cut(arg, ":")
	if strings.Trim(line, "0123456789:") != "" || !strings.ContainsAny(file, `./\`) {
		return arg
	}
	if _, err := os.Lstat(s.flags.path(file)); err != nil || s.flags.path(file) == filepath.Join(s.graph.Root(), file) {
		return arg
	}
	return s.flags.path(file) + arg[len(file):]
}

// locatePath is locate for what can only be a file or a folder.
func (s *graphSession) locatePath(arg string) string {
	if _, err := os.Lstat(s.flags.path(arg)); err != nil {
		return arg
	}
	return s.flags.path(arg)
}

type branchFlag struct {
	Branch string `placeholder:"REF" help:"A branch, tag or commit. The default is the working tree, edits included."`
}

func (f *branchFlag) ask(s *graphSession, question func(*codegraph.View) error) error {
	return s.graph.Ask(s.ctx, f.Branch, question)
}

func atLeastOne(flag string, value int) error {
	if value < 1 {
		return fmt.Errorf("--%s must be at least 1", flag)
	}
	return nil
}
