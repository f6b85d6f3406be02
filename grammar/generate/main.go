// Command generate turns each directory of grammars under grammar/ into a Go
// package under gen/. Run it from the repository's root, through `make generate`.
// With arguments it regenerates only the languages named.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"go/format"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const header = "// Code generated from grammar/%s by `make generate`. DO NOT EDIT.\n\n"

func main() {
	languages := os.Args[1:]
	if len(languages) == 0 {
		lexers, _ := filepath.Glob("grammar/*/*Lexer.g4") // fails only on a bad pattern
		for _, lexer := range lexers {
			languages = append(languages, filepath.Base(filepath.Dir(lexer)))
		}
	}
	for _, language := range languages {
		if err := generate(language); err != nil {
			fmt.Fprintf(os.Stderr, "grammar/%s: %v\n", language, err)
			os.Exit(1)
		}
	}
}

// generate replaces gen/<language> only once every step has succeeded.
func generate(language string) error {
	lexers, _ := filepath.Glob(filepath.Join("grammar", language, "*Lexer.g4"))
	if len(lexers) != 1 {
		return errors.New("expected one NameLexer.g4 beside its NameParser.g4")
	}
	stem := strings.TrimSuffix(lexers[0], "Lexer.g4")
	name := filepath.Base(stem)
	scratch, err := os.MkdirTemp("", "dipgen-generate")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)

	if err := runANTLR(stem+"Lexer.g4", language, scratch); err != nil {
		return err
	}
	if err := runANTLR(stem+"Parser.g4", language, scratch, "-DsuperClass=hooked"); err != nil {
		return err
	}
	parser := filepath.Join(scratch, strings.ToLower(name)+"_parser.go")
	flat, err := adaptParser(stem+"Parser.g4", filepath.Join(scratch, name+"Parser.interp"), parser)
	if err != nil {
		return err
	}
	table, err := expandLexer(filepath.Join(scratch, name+"Lexer.interp"))
	if err != nil {
		return err
	}
	if err := writeSupport(filepath.Join(scratch, "support.go"), language, name, flat, table); err != nil {
		return err
	}
	return install(scratch, language)
}

// adaptParser rewrites a generated parser as its grammar asks, and reports
// whether it builds a flat tree.
func adaptParser(grammarPath, interpPath, parserPath string) (flat bool, err error) {
	grammar, grammarErr := os.ReadFile(grammarPath)
	code, codeErr := os.ReadFile(parserPath)
	serialized, tokens, interpErr := readInterp(interpPath)
	if err := errors.Join(grammarErr, codeErr, interpErr); err != nil {
		return false, err
	}
	if bytes.Contains(grammar, []byte(orderedChoice)) {
		if code, err = orderChoices(code, serialized, len(tokens)); err != nil {
			return false, err
		}
	}
	flat = bytes.Contains(grammar, []byte(flatTree))
	rewrites := withoutContexts
	if !flat {
		rewrites = withPooledContexts
		if code, err = addViable(code, serialized); err != nil {
			return false, err
		}
	}
	if code, err = applyRewrites(code, rewrites...); err != nil {
		return false, err
	}
	return flat, os.WriteFile(parserPath, code, 0o644)
}

// runANTLR treats any output as failure, since the tool exits 0 after a
// warning and even after an error.
func runANTLR(grammar, language, out string, options ...string) error {
	args := append([]string{"grammar/node_modules/antlr-ng/dist/cli/runner.js", "-Dlanguage=Go"}, options...)
	args = append(args, "--package", language, "--generate-listener", "false", "-o", out, "--lib", out, "--", grammar)
	said, err := exec.Command("node", args...).CombinedOutput()
	if len(bytes.TrimSpace(said)) > 0 {
		return fmt.Errorf("ANTLR reports:\n%s", said)
	}
	return err
}

func install(scratch, language string) error {
	sources, _ := filepath.Glob(filepath.Join(scratch, "*.go"))
	finished := map[string][]byte{}
	for _, source := range sources {
		code, err := os.ReadFile(source)
		if err != nil {
			return err
		}
		finished[filepath.Base(source)], err = format.Source(append(fmt.Appendf(nil, header, language), code...))
		if err != nil {
			return fmt.Errorf("%s: %w", filepath.Base(source), err)
		}
	}
	target := filepath.Join("gen", language)
	if err := errors.Join(os.RemoveAll(target), os.MkdirAll(target, 0o755)); err != nil {
		return err
	}
	for name, code := range finished {
		if err := os.WriteFile(filepath.Join(target, name), code, 0o644); err != nil {
			return err
		}
	}
	return nil
}
