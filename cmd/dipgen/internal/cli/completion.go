package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

type completionCommand struct {
	Shell string   `arg:"" enum:"bash,zsh,fish" help:"One of: ${enum}."`
	Words []string `arg:"" optional:"" sep:"none" help:"After --, the words typed so far; the scripts use this to ask what the last may become."`
}

// Each script asks dipgen itself, so it never goes stale, and offers file names if there is no answer.
const (
	bashCompletion = `_dipgen() {
    COMPREPLY=($("$1" completion bash -- "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null))
}
complete -o default -F _dipgen dipgen
`
	zshCompletion = `#compdef dipgen
_dipgen() {
    local -a found
    found=(${(f)"$($words[1] completion zsh -- "${(@)words[2,CURRENT]}" 2>/dev/null)"})
    if (( $#found )); then compadd -a found; else _files; fi
}
if [[ $funcstack[1] == _dipgen ]]; then _dipgen; else compdef _dipgen dipgen; fi
`
	fishCompletion = `function __dipgen_complete
    set -l typed (commandline -opc)
    set -l current (commandline -ct)
    $typed[1] completion fish -- $typed[2..-1] "$current" 2>/dev/null
end
complete -c dipgen -n 'count (__dipgen_complete) >/dev/null' -f -a '(__dipgen_complete)'
`
)

func (c *completionCommand) run(e *env) int {
	if len(c.Words) == 0 {
		fmt.Fprint(e.stdout, map[string]string{"bash": bashCompletion, "zsh": zshCompletion, "fish": fishCompletion}[c.Shell])
		return exitOK
	}
	typed, word, kept := c.Words[:len(c.Words)-1], c.Words[len(c.Words)-1], ""
	if flag, value, ok := strings.Cut(word, "="); ok && flag == "" { // bash makes a word of the = in --flag=value
		word = value
	} else if ok {
		typed, word, kept = append(typed, flag), value, flag+"="
	}
	comma := strings.LastIndexByte(word, ',') + 1
	word, kept = word[comma:], kept+word[:comma]
	for _, candidate := range candidates(slices.DeleteFunc(typed, func(word string) bool { return word == "=" }), word) {
		if strings.HasPrefix(candidate, word) {
			fmt.Fprintln(e.stdout, kept+candidate)
		}
	}
	return exitOK
}

// candidates returns what may follow the typed words, file names aside.
func candidates(typed []string, word string) (found []string) {
	name, args := splitCommand(typed)
	if name == "help" {
		name, args = splitCommand(args)
	}
	if name == "" {
		return commandNames()
	}
	index := slices.IndexFunc(commands, func(c command) bool { return c.name == name })
	if index < 0 {
		return nil
	}
	command := &commands[index]
	parser, _ := command.parser(command.new())
	model := parser.Model.Node
	for _, arg := range args {
		if child := slices.IndexFunc(model.Children, func(n *kong.Node) bool { return n.Name == arg }); child >= 0 {
			model = model.Children[child]
		}
	}
	if last := typed[len(typed)-1]; strings.HasPrefix(last, "-") {
		if flag := findFlag(model, strings.TrimLeft(last, "-")); flag != nil && !flag.IsBool() {
			return command.valuesOf(flag.Value)
		}
	}
	if strings.HasPrefix(word, "-") {
		for _, flag := range slices.Concat(model.AllFlags(true)...) {
			found = append(found, "--"+flag.Name)
		}
		return found
	}
	for _, child := range model.Children {
		found = append(found, child.Name)
	}
	if len(model.Positional) > 0 {
		return command.valuesOf(model.Positional[0])
	}
	return found
}
