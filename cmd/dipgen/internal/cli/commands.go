package cli

import (
	"reflect"

	"github.com/alecthomas/kong"

	"dipgen/cmd/dipgen/internal/report/textreport"
	"dipgen/lower"
)

// command is one row of the table. A new command is a file and a row.
type command struct {
	name     string
	group    string
	summary  string
	examples []string
	new      func() runner
	// takes, if set, is the only IR that the command works on. An input with another is refused.
	takes lower.IR
	// formats are the values of --format beyond text, json and pretty.
	formats []string
	// anyFormat makes an unknown --format mean text, as it does in Dippin for this command.
	anyFormat bool
	// usageIsOne makes a usage error exit 1, as it does in Dippin for this command.
	usageIsOne bool
}

// The groups of `dipgen help`, in order.
const (
	groupFirst   = "Start here"
	groupCheck   = "More checks"
	groupAnalyse = "Runs, costs and changes"
	groupEdit    = "Format and convert"
	groupBuild   = "Look inside"
	groupBundle  = "Bundles"
	groupTools   = "Code, editors and agents"
	groupAbout   = "About"
)

var groups = []string{groupFirst, groupCheck, groupAnalyse, groupEdit, groupBuild, groupBundle, groupTools, groupAbout}

// commands is filled by init, because some commands read the table.
var commands []command

func init() {
	commands = []command{
		{name: "new", group: groupFirst, new: func() runner { return &newCommand{} },
			summary: "Start a workflow from a template", examples: []string{"new minimal", "new review-loop --name Release --write release.dip"}},
		{name: "check", group: groupFirst, new: func() runner { return &checkCommand{} }, formats: annotationFormats, anyFormat: true,
			summary:  "Find mistakes in syntax, structure and settings",
			examples: []string{"check .", "check --Werror --format github .", "check --format sarif . > dipgen.sarif"}},
		{name: "verify", group: groupFirst, new: func() runner { return &verifyCommand{} }, formats: annotationFormats,
			summary: "Prove what every real run can do, or show the shortest run that breaks",
			examples: []string{
				"verify release.dip",
				"verify --max-cost 25 --require 'Publish after Test' --Werror workflows/",
				"verify -o trace.svg release.dip",
			}},
		{name: "test", group: groupFirst, takes: lower.Workflows, new: func() runner { return &testCommand{} }, formats: []string{"junit"},
			summary:  "Run scenario tests, with no model and no script",
			examples: []string{"test --coverage release.dip", "test --junit results.xml workflows/"}},
		{name: "compile", group: groupFirst, new: func() runner { return &compileCommand{} },
			summary: "Draw a workflow, or write it in another format",
			examples: []string{
				"compile release.dip -o release.svg",
				"compile --to dot --to svg --out-dir build --depfile build/deps.d workflows/",
				"compile --check --out-dir golden workflows/",
				"compile --dump ir release.dip",
			}},
		{name: "replay", group: groupFirst, takes: lower.Workflows, new: func() runner { return &replayCommand{} },
			summary: "Tell what a real run did, why it went that way, and what it cost",
			examples: []string{
				"replay release.dip .tracker/runs/58ff6e80168f",
				"replay release.dip activity.jsonl -o run.svg",
				"replay --emit-tests release.test.json release.dip .tracker/runs",
			}},

		{name: "roundtrip", group: groupBuild, new: func() runner { return &roundtripCommand{} },
			summary: "Prove that each format gives a workflow back unchanged", examples: []string{"roundtrip workflows/"}},
		{name: "parse", group: groupBuild, new: func() runner { return &parseCommand{} },
			summary: "Print a workflow's IR as JSON", examples: []string{"parse release.dip"}},
		{name: "graph", group: groupBuild, new: func() runner { return &graphCommand{} },
			summary: "Show a workflow's layers in the terminal", examples: []string{"graph release.dip", "graph --compact release.dip"}},
		{name: "export-mermaid", group: groupBuild, new: func() runner { return &exportMermaidCommand{} },
			summary: "Print a Mermaid flowchart, with subgraphs inlined", examples: []string{"export-mermaid --rankdir LR release.dip"}},

		{name: "validate", group: groupCheck, new: func() runner { return &validateCommand{} }, formats: annotationFormats,
			summary: "Check syntax and structure", examples: []string{"validate release.dip", "validate --format json workflows/"}},
		{name: "lint", group: groupCheck, new: func() runner { return &lintCommand{} }, formats: annotationFormats,
			summary:  "Find what is legal but probably wrong, and mend what is certain",
			examples: []string{"lint release.dip", "lint --Werror --ignore DIP144,DIP150 .", "lint --diff .", "lint --fix ."}},
		{name: "watch", group: groupCheck, new: func() runner { return &watchCommand{} },
			summary: "Lint each workflow whenever it, or a file that it reads, changes", examples: []string{"watch workflows/"}},
		{name: "inputs", group: groupBuild, new: func() runner { return &inputsCommand{} }, usageIsOne: true,
			summary: "List the inputs that a workflow declares", examples: []string{"inputs release.dip", "inputs --format json release.dip"}},

		{name: "fmt", group: groupEdit, new: func() runner { return &fmtCommand{} },
			summary:  "Format workflows canonically, keeping every comment",
			examples: []string{"fmt release.dip", "fmt --write .", "fmt --check --diff .", "fmt --migrate --write old.dip"}},
		{name: "migrate", group: groupEdit, new: func() runner { return &migrateCommand{} },
			summary:  "Convert a DOT pipeline to .dip, and prove that it runs the same",
			examples: []string{"migrate --output release.dip release.dot", "migrate workflow.fabro"}},
		{name: "validate-migration", group: groupEdit, new: func() runner { return &validateMigrationCommand{} },
			summary: "Prove that two pipelines run the same, or show a run that differs", examples: []string{"validate-migration release.dot release.dip"}},
		{name: "export-dot", group: groupEdit, takes: lower.Workflows, new: func() runner { return &exportDotCommand{} },
			summary: "Print a workflow as DOT, in Dippin's layout", examples: []string{"export-dot --rankdir LR --prompts release.dip"}},
		{name: "export-dip", group: groupEdit, new: func() runner { return &exportDipCommand{} },
			summary: "Print a workflow with its subgraphs inlined", examples: []string{"export-dip release.dip"}},

		{name: "simulate", group: groupAnalyse, new: func() runner { return &simulateCommand{} },
			summary:  "Follow a run through a workflow, executing nothing",
			examples: []string{"simulate release.dip --scenario Test.outcome=fail", "simulate --all-paths release.dip", "simulate --format dot release.dip"}},
		{name: "cost", group: groupAnalyse, takes: lower.Workflows, new: func() runner { return &costCommand{} },
			summary: "Estimate what a run costs: plainly, at worst, and by past runs", examples: []string{"cost release.dip", "cost --runs .tracker/runs release.dip", "cost --format json release.dip"}},
		{name: "coverage", group: groupAnalyse, takes: lower.Workflows, new: analysisOf(textreport.Coverage),
			summary: "Find tool outputs that no edge tests, and dead ends", examples: []string{"coverage release.dip"}},
		{name: "unused", group: groupAnalyse, takes: lower.Workflows, new: analysisOf(textreport.Unused),
			summary: "List the nodes from which no run finishes, with their cost", examples: []string{"unused release.dip"}},
		{name: "optimize", group: groupAnalyse, takes: lower.Workflows, new: analysisOf(textreport.Optimize),
			summary: "Suggest cheaper or stronger models", examples: []string{"optimize release.dip"}},
		{name: "doctor", group: groupAnalyse, takes: lower.Workflows, new: func() runner { return &doctorCommand{} },
			summary: "Grade a workflow by lint and coverage", examples: []string{"doctor release.dip"}},
		{name: "diff", group: groupAnalyse, new: func() runner { return &diffCommand{} }, formats: []string{markdownFormat},
			summary:  "Show what a change does to a workflow's runs",
			examples: []string{"diff --since main", "diff --since main --format markdown workflows/", "diff old.dip new.dip -o changes.svg"}},
		{name: "feedback", group: groupAnalyse, takes: lower.Workflows, new: func() runner { return &feedbackCommand{} },
			summary: "Compare estimated costs with those of real runs", examples: []string{"feedback release.dip .tracker/runs", "feedback release.dip telemetry.jsonl"}},

		{name: "pack", group: groupBundle, new: func() runner { return &packCommand{} }, usageIsOne: true,
			summary:  "Bundle a workflow with all that it refers to",
			examples: []string{"pack release.dip", "pack --no-inline --include scripts -o dist/release.dipx release.dip"}},
		{name: "unpack", group: groupBundle, new: func() runner { return &unpackCommand{} }, usageIsOne: true,
			summary: "Verify a bundle and write out its files", examples: []string{"unpack release.dipx", "unpack --force -o out release.dipx"}},
		{name: "inspect", group: groupBundle, new: func() runner { return &inspectCommand{} }, usageIsOne: true,
			summary: "Verify a bundle and list its files and identity", examples: []string{"inspect release.dipx", "inspect --format json release.dipx"}},

		{name: "codegraph", group: groupTools, new: func() runner { return &codegraphCommand{} },
			summary: "Index source code, and ask who calls what and what a change reaches",
			examples: []string{
				`codegraph search "parse a cookie header"`,
				"codegraph callers Store.Save --depth 2",
				"codegraph impact --since main --tests",
				"codegraph diff main feature",
			}},
		{name: "lsp", group: groupTools, new: func() runner { return &lspCommand{} },
			summary: "Serve an editor as a language server, over stdio", examples: []string{"lsp"}},
		{name: "mcp", group: groupTools, new: func() runner { return &mcpCommand{} },
			summary: "Serve the code graph and the workflow checks to a coding agent, over stdio", examples: []string{"mcp", "mcp -C ~/src/shop"}},

		{name: "explain", group: groupAbout, new: func() runner { return &explainCommand{} },
			summary: "Explain a diagnostic's code, with an example", examples: []string{"explain DIP144", "explain --list"}},
		{name: "spec", group: groupAbout, new: func() runner { return &specCommand{} },
			summary: "Print the reference of the .dip language, as Markdown", examples: []string{"spec > dip-reference.md"}},
		{name: "completion", group: groupAbout, new: func() runner { return &completionCommand{} },
			summary: "Print a script that completes dipgen's arguments in a shell",
			examples: []string{
				"completion bash > ~/.local/share/bash-completion/completions/dipgen",
				"completion zsh > \"${fpath[1]}/_dipgen\"",
				"completion fish > ~/.config/fish/completions/dipgen.fish",
			}},
		{name: "version", group: groupAbout, new: func() runner { return &versionCommand{} },
			summary: "Print the version", examples: []string{"version"}},
	}
}

func commandNames() []string {
	names := make([]string, len(commands))
	for i, c := range commands {
		names[i] = c.name
	}
	return names
}

// Dippin takes --format dot with every command, and ignores it in most.
func (c *command) formatNames() []string {
	return append([]string{"text", "json", "pretty", "dot"}, c.formats...)
}

func (c *command) usageStatus() int {
	if c.usageIsOne {
		return 1
	}
	return exitUsage
}

// parser returns the kong parser that fills flags, and where it puts --format.
func (c *command) parser(flags runner, options ...kong.Option) (*kong.Kong, *string) {
	var common struct {
		Format string `placeholder:"FORMAT" help:"The form of reports: {choices}."`
	}
	return kong.Must(flags, append(options,
		kong.Name("dipgen "+c.name), kong.Description(c.summary+"."), kong.Embed(&common), kong.Help(c.help),
		kong.ValueFormatter(c.describe), kong.KindMapper(reflect.String, kong.MapperFunc(keepBytes)),
	)...), &common.Format
}
