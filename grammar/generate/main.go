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
	"regexp"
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
	interp := filepath.Join(scratch, name+"Parser.interp")
	if err := orderChoices(stem+"Parser.g4", interp, parser); err != nil {
		return err
	}
	flat, err := flatten(stem+"Parser.g4", parser)
	if err == nil && !flat {
		err = addViable(interp, parser)
	}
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

// ANTLR ends each rule with a dead jump that keeps its label in use, which
// `go vet` rejects. The same jump is made reachable instead.
var deadJump = regexp.MustCompile(`return localctx\s+goto errorExit // Trick[^\n]*`)

// Each rule allocates its context here. It is made to ask the harness for one first.
var allocation = regexp.MustCompile(`(invokingState int\) \*\w+ \{\s+var p = )new\((\w+)\)([^}]*p\.RuleIndex = (\w+))`)

func install(scratch, language string) error {
	sources, _ := filepath.Glob(filepath.Join(scratch, "*.go"))
	finished := map[string][]byte{}
	for _, source := range sources {
		code, err := os.ReadFile(source)
		if err != nil {
			return err
		}
		code = deadJump.ReplaceAll(code, []byte("if false {\ngoto errorExit\n}\nreturn localctx"))
		code = allocation.ReplaceAll(code, []byte("${1}newContext[$2](parser, $4)$3"))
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
