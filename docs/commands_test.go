package docs_test

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"
)

var (
	inlineCode  = regexp.MustCompile("`([^`\n]+)`")
	commandLine = regexp.MustCompile(`(?m)(?:^|[ \t/])dipgen (codegraph [a-z]+|[a-z][a-z-]*)([^#>\n]*)`)
	flagWord    = regexp.MustCompile(`[ \[](--?[a-zA-Z][\w-]*)`)
	formatNames = regexp.MustCompile(`--(?:to|format) ([a-z\\|]+)`)
)

// checkCommands holds each command line outside the console blocks to its command's
// help. Inline code may leave out `dipgen`, or be only flags.
func checkCommands(t *testing.T, p page) (err error) {
	everyFlag := read(t, "../golden/promises/flags.golden") + " --help"
	var code []string
	for _, b := range p.blocks {
		if b.language != "console" {
			code = append(code, b.text)
		}
	}
	for _, match := range inlineCode.FindAllStringSubmatch(p.prose, -1) {
		first, _, _ := strings.Cut(match[1], " ")
		switch span := match[1]; {
		case strings.HasPrefix(span, "--"):
			err = errors.Join(err, offered(everyFlag, " "+span, flagWord))
		case strings.Contains(everyFlag, "\n"+first+" --format") && flagWord.MatchString(span):
			code = append(code, "dipgen "+span)
		case strings.Contains(everyFlag, "\ncodegraph "+first+" ") && flagWord.MatchString(span):
			code = append(code, "dipgen codegraph "+span)
		default:
			code = append(code, span)
		}
	}
	for _, line := range commandLine.FindAllStringSubmatch(strings.Join(code, "\n"), -1) {
		if help, status := dipgen(append(strings.Fields(line[1]), "--help")...); status != 0 {
			err = errors.Join(err, fmt.Errorf("%s: %s", line[0], help))
		} else {
			err = errors.Join(err, offered(help, line[0], flagWord), offered(help, line[0], formatNames))
		}
	}
	return err
}

// offered checks that the help has each word that the pattern finds in the line.
func offered(help, line string, pattern *regexp.Regexp) (err error) {
	for _, match := range pattern.FindAllStringSubmatch(line, -1) {
		for word := range strings.SplitSeq(match[1], `\|`) {
			if !regexp.MustCompile(`[\s,=|]` + word + `([^\w-]|$)`).MatchString(help) {
				err = errors.Join(err, fmt.Errorf("%s: there is no %s", line, word))
			}
		}
	}
	return err
}
