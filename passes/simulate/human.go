package simulate

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"strings"

	"dipgen/ir"
)

// Person is whoever answers in an interactive run.
type Person struct {
	Answers *bufio.Reader
	// Show puts a line of a question in front of them.
	Show func(line string)
}

// ask reads one line, or for an interview all up to a blank one.
func (p *Person) ask(node *ir.Node, options []string) (answer string, answered bool) {
	human := node.Config.(*ir.HumanConfig)
	p.Show("[HUMAN] " + cmp.Or(node.Label, node.ID))
	for line := range strings.Lines(human.Prompt) {
		p.Show("  " + strings.TrimSuffix(line, "\n"))
	}
	for i, option := range options {
		p.Show(fmt.Sprintf("  %d) %s", i+1, option))
	}
	if human.Mode != "interview" {
		return p.readLine()
	}
	var lines []string
	for line, _ := p.readLine(); line != ""; line, _ = p.readLine() {
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n"), lines != nil
}

func (p *Person) readLine() (line string, read bool) {
	line, err := p.Answers.ReadString('\n')
	return strings.TrimSpace(line), err == nil || line != "" && err == io.EOF
}
