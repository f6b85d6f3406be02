// Package runlog reads the logs that real runs leave. It is the compiler's
// inside, not an API.
//
// A log is streamed: each attempt of a node is handed over once it is complete,
// and then forgotten. A new format is one file and one row of the table.
package runlog

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"dipgen/runtimes/stepper"
)

// Format is the log of one runtime.
type Format struct {
	Runtime string // its name in the table of runtimes
	File    string // the log's name in a run's folder
	// LogsCost says that an agent without any Usage has spent nothing.
	LogsCost bool
	// OmitsExit says that the exit at which a run succeeds has no attempt.
	OmitsExit bool

	claims func(envelope) bool
	read   func(*reading, io.Reader) error
	// live, if set, returns where the log of a run's folder is until the run ends.
	live func(folder string) string
}

var formats = []*Format{
	{Runtime: "tracker", File: "activity.jsonl", LogsCost: true, claims: isTrackers, read: readTracker, live: liveTrackerLog},
	{Runtime: "kilroy", File: kilroyFile, OmitsExit: true, claims: isKilroys, read: readKilroy},
}

// Attempt is one attempt of a node. Those of a child workflow come before that of
// the node that runs it. Branches that are chains follow their fork one by one, in
// the order of their first nodes' IDs.
type Attempt struct {
	Node   string
	Within string // the path of the node whose child it is in, such as "Sub/Inner"
	Branch string // the first node of the chain that it is in, if any
	Line   int    // at which it starts

	Outcome stepper.Outcome // empty if the log ends first
	Said    string          // the gist of why it failed
	Took    time.Duration
	Usage   Usage
	// Set holds the values that it set, and Seen those that the log shows after it.
	Set, Seen map[string]string
	Members   []*Attempt // the branches that are one node each, nested ones too

	Guards []Guard // that the runtime tried after it
	Chose  string  // the target of the edge that the runtime picked, if it says

	// Gap, if set, says why the log may lack attempts from just before this one on.
	Gap string

	Stopped   bool // a budget, a timeout or a person ended it, or its child
	Resumed   bool // the run was stopped, and started again here
	Unordered bool // it ran beside its unordered neighbours, in a chain that the log does not name
}

// Path returns the node's ID, after those of the nodes whose children it is in.
func (a *Attempt) Path() string {
	if a.Within == "" {
		return a.Node
	}
	return a.Within + "/" + a.Node
}

// Guard is a guard that the runtime tried.
type Guard struct {
	Text string
	Held bool
}

// Usage is what an agent's calls came to. What the log does not give is zero.
type Usage struct {
	Provider, Model      string
	Turns, Input, Output int
	USD                  float64
}

// Ending is how a log ends.
type Ending struct {
	// Status is the runtime's word. It is empty while the run goes on, or if the log is cut.
	Status string
	Reason string
	// Outside says that no route ended the run: a budget did, or a person, or a clock.
	Outside bool
}

// Summary is what a log says of the whole run, and what is wrong with the log.
type Summary struct {
	RunID string
	Ending
	// Stray is what was spent outside of any attempt, in US dollars.
	Stray float64
	// Cut says that the last line is incomplete.
	Cut bool
	// Damaged counts the other lines that could not be read. FirstDamaged is the first.
	Damaged, FirstDamaged int
}

// Log is a log that is ready to be read, once.
type Log struct {
	Format *Format // nil if the text is no runtime's log
	// Text is the log in UTF-8.
	Text *bufio.Reader
	// Folder, if set, holds the log. Some logs go on in files below it.
	Folder fs.FS
}

// The errors of reading what is no log.
var (
	ErrNoLog = errors.New("it is not the log of a run: tracker writes activity.jsonl and kilroy progress.ndjson, with one JSON object on each line")
	ErrEmpty = errors.New("the log is empty")
)

// envelope holds the fields that tell the formats apart.
type envelope struct {
	Time   string `json:"ts"`
	Source string `json:"source"`
	Type   string `json:"type"`
	Event  string `json:"event"`
}

// HeadSize is how much of a text is looked at to recognise it.
const HeadSize = 256 << 10

// New recognises a log by its first lines.
func New(in io.Reader, folder fs.FS) *Log {
	log := &Log{Text: bufio.NewReaderSize(transform.NewReader(in, unicode.BOMOverride(transform.Nop)), HeadSize), Folder: folder}
	head, _ := log.Text.Peek(HeadSize) // an error comes again when it is read
	for line := range strings.FieldsFuncSeq(string(head), isLineEnd) {
		var first envelope
		if decode([]byte(line), &first) != nil {
			continue
		}
		for _, format := range formats {
			if format.claims(first) {
				log.Format = format
				return log
			}
		}
	}
	return log
}

// Check returns why the log has no Format, if it has none.
func (l *Log) Check() error {
	if l.Format != nil {
		return nil
	}
	if _, err := l.Text.Peek(1); err == io.EOF {
		return ErrEmpty
	} else if err != nil {
		return err
	}
	return ErrNoLog
}

// Read hands each attempt to take, and stops at take's first error.
func (l *Log) Read(take func(*Attempt) error) (Summary, error) {
	if err := l.Check(); err != nil {
		return Summary{}, err
	}
	r := &reading{Summary: &Summary{}, folder: l.Folder}
	r.take = func(attempt *Attempt) error {
		if r.Damaged > 0 && attempt.Gap == "" {
			attempt.Gap = "some lines of the log cannot be read"
		}
		return take(attempt)
	}
	err := l.Format.read(r, l.Text)
	return *r.Summary, err
}

// reading is one file of a log being read.
type reading struct {
	*Summary
	folder fs.FS
	take   func(*Attempt) error
	line   int
}

// maxHeld is the most attempts that wait for the end of one fan-out.
const maxHeld = 100_000

func (r *reading) tooWide() error {
	return fmt.Errorf("line %d: a fan-out has more than the limit of %d attempts", r.line, maxHeld)
}

// maxGuards is the most guards that are kept of one attempt.
const maxGuards = 100

func (a *Attempt) addGuard(text string, held bool) {
	if len(a.Guards) < maxGuards {
		a.Guards = append(a.Guards, Guard{gist(text), held})
	}
}

// lastLine returns the gist of a script's output, which ends with how it went.
func lastLine(output string) string {
	output = strings.TrimSpace(output)
	return gist(output[strings.LastIndexByte(output, '\n')+1:])
}

// gist returns the first line of a text, cut to a length that a report can hold.
func gist(text string) string {
	const longest = 200
	text, _, _ = strings.Cut(strings.TrimSpace(text), "\n")
	text = strings.TrimRight(text, ": \r")
	if len(text) > longest {
		return strings.ToValidUTF8(text[:longest], "") + "…"
	}
	return strings.Clone(text)
}

// between returns the time between two stamps, or 0 if either is none.
func between(first, last string) time.Duration {
	began, err := time.Parse(time.RFC3339Nano, first)
	if err != nil {
		return 0
	}
	ended, err := time.Parse(time.RFC3339Nano, last)
	if err != nil {
		return 0
	}
	return max(ended.Sub(began), 0)
}
