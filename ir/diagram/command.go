package diagram

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"dipgen/internal/shell"
	"dipgen/ir"
)

// captionRoom is how many characters of a command every picture has room for.
const captionRoom = 26

// toolCaptions gives each tool the command that best tells it from the others:
// one that does real work, and that the other scripts do not also hold.
func toolCaptions(nodes []*ir.Node) map[*ir.Node]string {
	commands, scriptsWith := map[string][]command{}, map[string]int{}
	for _, node := range nodes {
		if tool, ok := node.Config.(*ir.ToolConfig); ok && tool.CommandFile == "" && commands[tool.Command] == nil {
			commands[tool.Command] = commandsOf(tool.Command)
			for _, c := range commands[tool.Command] {
				scriptsWith[c.text]++
			}
		}
	}
	captions := map[*ir.Node]string{}
	for _, node := range nodes {
		tool, ok := node.Config.(*ir.ToolConfig)
		if ok && tool.CommandFile != "" {
			captions[node] = path.Base(tool.CommandFile)
		} else if ok && len(commands[tool.Command]) > 0 {
			captions[node] = slices.MinFunc(commands[tool.Command], func(a, b command) int {
				return cmp.Compare(a.dullness+boilerplate(scriptsWith[a.text]), b.dullness+boilerplate(scriptsWith[b.text]))
			}).text
		}
	}
	showDifferences(captions)
	return captions
}

// command is one simple command of a script, on one line.
type command struct {
	text     string
	dullness int
}

// How little a command says of a script's purpose.
const (
	doesWork = iota * 2
	handlesFiles
	prints
	tests
	prepares
)

// boilerplate is what a command loses by standing in this many scripts.
func boilerplate(scripts int) int {
	return []int{0, 0, 1, 3}[min(scripts, 3)]
}

var dullPrograms = func() map[string]int {
	dullness := map[string]int{}
	for rank, programs := range map[int]string{
		handlesFiles: "awk cat cmp cp cut diff egrep find grep head jq ln ls mv rg rm sed sort tail tee touch tr uniq wc xargs",
		prints:       "echo printf",
		tests:        "[ test command which type",
		prepares: ". : basename break cd chmod continue date dirname exit false local mkdir mktemp popd pushd pwd read " +
			"return seq set shift source trap true umask unset wait",
	} {
		for program := range strings.FieldsSeq(programs) {
			dullness[program] = rank
		}
	}
	return dullness
}()

// gitChores are the words of git commands that only look around or tidy up.
var gitChores = []string{"config", "list", "ls-files", "remove", "rev-parse", "show-ref", "symbolic-ref"}

// commandsOf lists the distinct commands of a script. Where there is none, or it
// does not parse, the first line that is no comment stands for them.
func commandsOf(text string) []command {
	var commands []command
	if script, err := shell.Parse(text, syntax.LangBash); err == nil {
		seen := map[string]bool{}
		for node := range syntax.Preorder(script.File) {
			if c := simpleCommand(text, node); c.text != "" && !seen[c.text] {
				seen[c.text], commands = true, append(commands, c)
			}
		}
	}
	if len(commands) > 0 {
		return commands
	}
	for line := range strings.Lines(text) {
		line = opening(line)
		if line != "" && line[0] != '#' {
			return []command{{text: line}}
		}
	}
	return nil
}

func simpleCommand(script string, node syntax.Node) command {
	statement, ok := node.(*syntax.Stmt)
	if !ok {
		return command{}
	}
	call, ok := statement.Cmd.(*syntax.CallExpr)
	if !ok || len(call.Args) == 0 {
		return command{}
	}
	spell := func(word *syntax.Word) string {
		end := min(int(word.End().Offset()), len(script))
		return strings.Join(strings.Fields(opening(script[min(int(word.Pos().Offset()), end):end])), " ")
	}
	var words []string
	for _, word := range call.Args {
		words = append(words, spell(word))
	}
	dullness := dullPrograms[words[0]]
	if words[0] == "git" && slices.ContainsFunc(words[1:], func(word string) bool { return slices.Contains(gitChores, word) }) {
		dullness = handlesFiles + 1
	}
	for _, redirect := range statement.Redirs {
		writes := redirect.Op == syntax.RdrOut || redirect.Op == syntax.AppOut
		if file := spell(redirect.Word); writes && redirect.N == nil && file != "/dev/null" && file != ".gitignore" && dullness == prints {
			words, dullness = []string{words[0], "…", redirect.Op.String(), file}, handlesFiles
		} else if writes && len(words) == 1 { // as in `cat > file <<END`
			words = append(words, redirect.Op.String(), file)
		}
	}
	return command{opening(strings.Join(words, " ")), dullness}
}

// showDifferences cuts the middle out of captions that begin alike, since a
// picture would cut their ends and leave them the same.
func showDifferences(captions map[*ir.Node]string) {
	alike := map[string][]*ir.Node{}
	for node, caption := range captions {
		if letters := []rune(caption); len(letters) > captionRoom {
			start := string(letters[:captionRoom-4])
			alike[start] = append(alike[start], node)
		}
	}
	for _, nodes := range alike {
		var texts []string
		for _, node := range nodes {
			texts = append(texts, captions[node])
		}
		slices.Sort(texts)
		texts = slices.Compact(texts)
		for _, node := range nodes {
			// In sorted order, the text that shares most with another is beside it.
			at, _ := slices.BinarySearch(texts, captions[node])
			shared := 0
			for _, other := range texts[max(at-1, 0):min(at+2, len(texts))] {
				if other != texts[at] {
					shared = max(shared, sharedStart(texts[at], other))
				}
			}
			captions[node] = withoutMiddle(texts[at], shared)
		}
	}
}

func sharedStart(a, b string) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

// withoutMiddle keeps a command's program, and its text from a little before an offset.
func withoutMiddle(text string, offset int) string {
	const mostOfProgram, lead = 8, 10
	program, _, _ := strings.Cut(text, " ")
	if len(program) > mostOfProgram {
		program = ""
	}
	from := max(offset-lead, 0)
	if cut := strings.IndexAny(text[from:offset], ` /_-.="'`); cut >= 0 {
		from += cut + 1
	}
	if from <= len(program)+1 {
		return text
	}
	return strings.TrimSpace(program + " …" + strings.ToValidUTF8(text[from:], ""))
}
