// Package shell parses the commands of tool nodes. It never runs one.
package shell

import (
	"errors"
	"io"
	"runtime"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"dipgen/internal/form/placeholder"
)

// The parser and every walk of its tree recurse, so these limits keep a
// generated or damaged script from overflowing the stack.
const (
	maxSize   = 1 << 20
	maxFrames = 10_000
)

// ErrTooComplex is the refusal of a script past a limit.
var ErrTooComplex = errors.New("it is larger than 1 MiB, or nested hundreds of levels deep")

// errAmbiguous is for a script in which `((` opens two subshells. Bash backs up
// to read it so, and the parser cannot.
var errAmbiguous = errors.New("it opens two subshells with no space between them")

// SyntaxError is the parser's complaint about the byte at Offset.
type SyntaxError struct {
	Offset  int
	Message string
}

func (e *SyntaxError) Error() string { return e.Message }

// Script is a parsed command.
type Script struct {
	// File is the tree. Its offsets are those of the command, and each of the
	// runtime's placeholders reads as plain letters: see HasPlaceholder.
	File *syntax.File

	text, masked string
}

// Parse parses a command as syntax.LangBash or syntax.LangPOSIX. The error is
// a *SyntaxError or ErrTooComplex, or else says why the parser cannot tell.
func Parse(command string, language syntax.LangVariant) (*Script, error) {
	if len(command) > maxSize {
		return nil, ErrTooComplex
	}
	script := &Script{text: command, masked: mask(command)}
	var err error
	script.File, err = parse(script.masked, language)
	switch err := err.(type) {
	case nil:
		return script, nil
	case syntax.ParseError:
		if language == syntax.LangBash && parsesWithSpaces(script.masked, err) {
			return nil, errAmbiguous
		}
		return nil, &SyntaxError{Offset: int(err.Pos.Offset()), Message: err.Text}
	case syntax.LangError:
		return nil, &SyntaxError{Offset: int(err.Pos.Offset()), Message: strings.TrimPrefix(err.Error(), err.Pos.String()+": ")}
	}
	return nil, err
}

func parse(text string, language syntax.LangVariant) (*syntax.File, error) {
	var source io.Reader = strings.NewReader(text)
	if len(text) > 1<<10 { // a shorter script cannot nest deep enough to matter
		source = &shallowReader{source}
	}
	return syntax.NewParser(syntax.Variant(language)).Parse(source, "")
}

// parsesWithSpaces reports whether splitting the `((` before each of a few errors mends them all.
func parsesWithSpaces(text string, failure syntax.ParseError) bool {
	const mostSplits = 8
	for range mostSplits {
		at := strings.LastIndex(text[:min(int(failure.Pos.Offset())+len("$(("), len(text))], "((")
		if at < 0 {
			break
		}
		text = text[:at+1] + " " + text[at+1:]
		if _, err := parse(text, syntax.LangBash); !errors.As(err, &failure) {
			return err == nil
		}
	}
	return false
}

// HasPlaceholder reports whether the runtime replaces some of a node's text
// before the shell sees it.
func (s *Script) HasPlaceholder(node syntax.Node) bool {
	end := min(int(node.End().Offset()), len(s.text))
	start := min(int(node.Pos().Offset()), end)
	return s.text[start:end] != s.masked[start:end]
}

// mask overwrites each ${word.…}, which is not valid shell, with a word as long.
func mask(command string) string {
	var masked []byte
	for found := range placeholder.Matching(command, isDotted) {
		if masked == nil {
			masked = []byte(command)
		}
		for i := found.Start; i < found.End; i++ {
			masked[i] = 'x'
		}
	}
	if masked == nil {
		return command
	}
	return string(masked)
}

func isDotted(name string) bool {
	rest := strings.TrimLeft(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_")
	return len(rest) < len(name) && strings.HasPrefix(rest, ".")
}

// shallowReader fails once its caller has recursed too far. The parser has no
// limit of its own, but asks for input a kilobyte at a time.
type shallowReader struct{ text io.Reader }

func (r *shallowReader) Read(buffer []byte) (int, error) {
	var frame [1]uintptr
	if runtime.Callers(maxFrames, frame[:]) > 0 {
		return 0, ErrTooComplex
	}
	return r.text.Read(buffer)
}
