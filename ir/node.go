package ir

import "time"

// Node is one step of a workflow. A parallel or fan_in node has only an ID and
// a Config.
type Node struct {
	ID      string
	Label   string
	Classes []string
	Config  Config
	Retry   Retry
	Reads   []string
	Writes  []string

	// Within lists the subgraph nodes that flattening took this node out of,
	// outermost first, by their flattened IDs.
	Within []string
	// Implicit is set if DOT names the node in edges alone.
	Implicit   bool
	Attributes Attributes
	Extra      []Attribute
	Source     Source // also knows "id"
	Comments   Comments
}

// Kind returns the node's kind, which its Config decides, or "" if it has none.
func (n *Node) Kind() Kind {
	if n.Config == nil {
		return ""
	}
	return n.Config.kind()
}

// Ref returns the child workflow of a subgraph or manager loop and the name of
// the field that holds it. Both are empty for other kinds.
func (n *Node) Ref() (path, field string) {
	switch config := n.Config.(type) {
	case *SubgraphConfig:
		return config.Ref, "ref"
	case *ManagerLoopConfig:
		return config.SubgraphRef, "subgraph_ref"
	}
	return "", ""
}

// Retry says what happens when a node asks to be retried, or fails.
type Retry struct {
	Policy         string
	MaxRetries     int
	BaseDelay      time.Duration
	RetryTarget    string
	FallbackTarget string
}

// Kind is the keyword that declares a node.
type Kind string

// The kinds of node.
const (
	Agent       Kind = "agent"
	Human       Kind = "human"
	Tool        Kind = "tool"
	Subgraph    Kind = "subgraph"
	Conditional Kind = "conditional"
	ManagerLoop Kind = "manager_loop"
	Parallel    Kind = "parallel"
	FanIn       Kind = "fan_in"
)

// Kinds returns every kind of node.
func Kinds() []Kind {
	return []Kind{Agent, Human, Tool, Subgraph, Conditional, ManagerLoop, Parallel, FanIn}
}

// Config holds the fields of one kind of node. It is sealed: its values are
// pointers to AgentConfig and its like, one type for each Kind.
type Config interface{ kind() Kind }

// NewConfig returns an empty Config, or nil for an unknown kind.
func NewConfig(kind Kind) Config {
	switch kind {
	case Agent:
		return &AgentConfig{}
	case Human:
		return &HumanConfig{}
	case Tool:
		return &ToolConfig{}
	case Subgraph:
		return &SubgraphConfig{}
	case Conditional:
		return &ConditionalConfig{}
	case ManagerLoop:
		return &ManagerLoopConfig{}
	case Parallel:
		return &ParallelConfig{}
	case FanIn:
		return &FanInConfig{}
	}
	return nil
}

// AgentConfig is a call of a model. Once files are loaded, Prompt and
// SystemPrompt hold the whole text that the model gets, and the paths stay set
// beside them.
type AgentConfig struct {
	Site
	ReasoningEffort     string
	Backend             string
	WorkingDir          string
	ResponseFormat      string
	ResponseSchema      string
	GoalGate            bool
	AutoStatus          bool
	MaxTurns            int
	CmdTimeout          time.Duration
	CacheTools          bool
	Compaction          string
	CompactionThreshold float64
	Params              map[string]string
	SystemPromptFile    string
	SystemPrompt        string
	PromptFile          string
	Prompt              string
	PromptInclude       string
	PromptPrefix        string // "none" or empty
	PromptSuffix        string // "none" or empty
}

// Site is the part of an agent's settings that a branch may override.
type Site struct {
	Model                string
	Provider             string
	Fidelity             string
	ToolAccess           string
	WritablePaths        []string
	WritablePathsMode    string
	LastResponseTruncate int
}

// HumanConfig is a question to a person.
type HumanConfig struct {
	Mode          string
	Default       string
	QuestionsKey  string
	AnswersKey    string
	Timeout       time.Duration
	TimeoutAction string
	Prompt        string
}

// ToolConfig is a shell command.
type ToolConfig struct {
	Outputs       []string
	MarkerGrep    string
	RouteRequired bool
	OutputLimit   int
	Timeout       time.Duration
	CommandFile   string
	Command       string
}

// SubgraphConfig runs another workflow.
type SubgraphConfig struct {
	Ref    string
	Params map[string]string
}

// ConditionalConfig only routes.
type ConditionalConfig struct{}

// ManagerLoopConfig supervises another workflow while it runs.
type ManagerLoopConfig struct {
	SubgraphRef    string
	PollInterval   time.Duration
	MaxCycles      int
	StopCondition  *Condition
	SteerCondition *Condition
	SteerContext   map[string]string
}

// ParallelConfig runs its targets at once. With Branches, Targets repeats
// their targets in order.
type ParallelConfig struct {
	Targets  []string
	Branches []*Branch
	Params   map[string]string
}

// Branch is one target of a parallel node, with settings that beat the target's own.
type Branch struct {
	Target string
	Site

	Source Source
}

// FanInConfig waits for the branches of a parallel node.
type FanInConfig struct {
	Sources []string
	Params  map[string]string
}

func (*AgentConfig) kind() Kind       { return Agent }
func (*HumanConfig) kind() Kind       { return Human }
func (*ToolConfig) kind() Kind        { return Tool }
func (*SubgraphConfig) kind() Kind    { return Subgraph }
func (*ConditionalConfig) kind() Kind { return Conditional }
func (*ManagerLoopConfig) kind() Kind { return ManagerLoop }
func (*ParallelConfig) kind() Kind    { return Parallel }
func (*FanInConfig) kind() Kind       { return FanIn }
