package replay

import (
	"math/rand/v2"
	"slices"

	"dipgen/internal/catalog"
	"dipgen/ir"
	"dipgen/passes/cost"
	"dipgen/runtimes/runlog"
	"dipgen/runtimes/stepper"
)

// Odds are what past runs say of the next one.
type Odds struct {
	Runs       int `json:"runs"` // that the rest rests on
	Unfinished int `json:"unfinished"`
	Succeeded  int `json:"succeeded"`
	Parted     int `json:"parted"` // from the model, as those of an older version do

	Expected cost.Amount `json:"expected"`
	P90      cost.Amount `json:"p90"`
	Success  float64     `json:"chance_of_success"`

	// Unseen lists the nodes that a run can reach and that no log has. They are taken to
	// succeed, at the usual price.
	Unseen []string `json:"unseen"`
	// Repriced lists the agents whose model has changed, and Guessed those whose tokens no log has.
	Repriced []string `json:"repriced"`
	Guessed  []string `json:"guessed"`
}

// Experience gathers the attempts of past runs, and plays them anew on today's workflow.
// So its odds hold after an edit, and take in turns of loops that no run has made.
type Experience struct {
	Catalog *catalog.Catalog

	odds    Odds
	program *program
	// attempts holds, for each node, the first attempts of all runs, then the second, and so on.
	attempts [][][]*Taken
}

// The settings of the simulation.
const (
	lastRound    = 32 // later attempts of a node are taken to be alike
	fewestAlike  = 10 // attempts, for a round to be sampled by itself
	trials       = 20_000
	mostSteps    = 4_000_000 // of all trials
	longestTrial = 20_000
)

// Options returns those with which to replay the runs that are to be added.
func (e *Experience) Options() Options { return Options{History: true, Price: e.price} }

// price takes what was logged, unless the agent has another model now or the log has no price.
func (e *Experience) price(m *stepper.Machine, v int, site ir.Site, used runlog.Usage) cost.Amount {
	now := cost.Attempt(m, v, site, e.Catalog)
	var then *catalog.Price
	if logged := e.Catalog.Resolve(used.Provider, used.Model); logged != nil {
		then = logged.Price
	}
	at := func(price *catalog.Price) float64 {
		return cost.OfTokens(price, float64(used.Input), float64(used.Output))
	}
	switch {
	case used.USD > 0 && (then == nil || now.Price == nil || *then == *now.Price || at(then) == 0):
		return cost.Amount{USD: used.USD}
	case used.USD > 0: // in proportion, which keeps what a cache has saved
		note(&e.odds.Repriced, now.NodeID)
		return cost.Amount{USD: used.USD * at(now.Price) / at(then)}
	case now.Price == nil:
		return cost.Amount{Unknown: now.Unknown}
	case used.Input+used.Output > 0:
		return cost.Amount{USD: at(now.Price)}
	}
	note(&e.odds.Guessed, now.NodeID)
	if used.Turns > 0 {
		return cost.Amount{USD: now.OfTurns(used.Turns)}
	}
	return cost.Amount{USD: now.Cost.Expected}
}

func note(sorted *[]string, id string) {
	if i, noted := slices.BinarySearch(*sorted, id); !noted {
		*sorted = slices.Insert(*sorted, i, id)
	}
}

// Add takes in a run.
func (e *Experience) Add(run *Run) {
	if e.program == nil {
		e.program, e.attempts = run.program, make([][][]*Taken, len(run.program.Nodes))
	}
	e.odds.Runs++
	if run.Status == "" {
		e.odds.Unfinished++
	} else if run.Succeeded() {
		e.odds.Succeeded++
	}
	if run.Parting != nil {
		e.odds.Parted++
	}
	rounds := map[int]int{}
	for i := range run.History {
		taken := &run.History[i]
		if v := taken.Node; v != stepper.None && v < len(e.attempts) && taken.Outcome != "" {
			round := min(rounds[v], lastRound)
			rounds[v]++
			if round == len(e.attempts[v]) {
				e.attempts[v] = append(e.attempts[v], nil)
			}
			e.attempts[v][round] = append(e.attempts[v][round], taken)
		}
	}
}

// Odds plays the attempts anew, with a fixed seed. Usual returns the price of a node that
// no run has reached. It returns nil if there has been no run.
func (e *Experience) Odds(usual func(id string) cost.Amount) *Odds {
	if e.program == nil {
		return nil
	}
	s := &simulation{past: e, program: e.program, usual: usual, random: rand.New(rand.NewPCG(1, 2)), pools: make([][][]*Taken, len(e.attempts))}
	var costs []float64
	var sum cost.Amount
	successes := 0
	for len(costs) < trials && s.steps < mostSteps {
		spent, succeeded := s.trial()
		costs, sum = append(costs, spent.USD), sum.Plus(spent)
		if succeeded {
			successes++
		}
	}
	slices.Sort(costs)
	odds := e.odds
	odds.Expected = cost.Amount{USD: sum.USD / float64(len(costs)), Unknown: sum.Unknown}
	odds.P90 = cost.Amount{USD: costs[(len(costs)*9+9)/10-1], Unknown: sum.Unknown}
	odds.Success = float64(successes) / float64(len(costs))
	for _, list := range []*[]string{&odds.Unseen, &odds.Repriced, &odds.Guessed} {
		*list = append([]string{}, *list...)
	}
	return &odds
}

// simulation is the context of its own trials.
type simulation struct {
	*program
	past   *Experience
	usual  func(id string) cost.Amount
	random *rand.Rand
	pools  [][][]*Taken // by node and round, on first use
	steps  int

	values context
	taken  *Taken
}

func (s *simulation) trial() (spent cost.Amount, succeeded bool) {
	at, counters, rounds := stepper.Position{Node: s.Start}, s.NewCounters(), map[int]int{}
	s.values = context{}
	var members []Taken
	tokens := 0
	for range longestTrial {
		node := &s.Nodes[at.Node]
		s.taken = s.draw(at, rounds[at.Node], members)
		rounds[at.Node]++
		s.steps++
		if s.taken.Members != nil {
			members = s.taken.Members
		}
		s.values.absorb(s.program, node.ID, s.taken.Outcome, s.taken.Set, s.taken.Seen)
		spent, tokens = spent.Plus(s.taken.Cost), tokens+s.taken.Tokens
		move := s.Step(at, s.taken.Outcome, s, counters)
		switch {
		case s.Budget.Cents > 0 && spent.USD*100 >= float64(s.Budget.Cents)+0.5:
			return spent, false
		case s.Budget.Tokens > 0 && tokens > s.Budget.Tokens:
			return spent, false
		case move.Way.Ends():
			return spent, move.Way == stepper.Succeeded
		}
		at = move.To
	}
	return spent, false
}

// draw picks an attempt that the node has made. A join's is one that fits its branches.
func (s *simulation) draw(at stepper.Position, round int, members []Taken) *Taken {
	const tries = 64
	node, pool := &s.Nodes[at.Node], s.pool(at.Node, round)
	taken := pool[s.random.IntN(len(pool))]
	var due stepper.Outcome
	if outcomes := s.Outcomes(at); node.Stops != "" || node.Work == "" && len(outcomes) == 1 {
		due = outcomes[0]
	} else if node.Merges {
		failed := 0
		for _, member := range members {
			if member.Outcome != stepper.Success {
				failed++
			}
		}
		due = node.Verdict(len(members), failed)
	}
	for try := 0; due != "" && taken.Outcome != due; try++ {
		taken = pool[s.random.IntN(len(pool))]
		if try == min(tries, 4*len(pool)) {
			return &Taken{Outcome: due, Set: taken.Set, Read: taken.Read}
		}
	}
	return taken
}

// pool returns the attempts that stand for one round of a node. A script that counts its
// rounds, or an agent that is stuck, makes later ones unlike the first. Rounds that few
// runs have reached share a pool.
func (s *simulation) pool(v, round int) []*Taken {
	if s.pools[v] == nil {
		s.pools[v] = s.poolsOf(v)
	}
	return s.pools[v][min(round, len(s.pools[v])-1)]
}

func (s *simulation) poolsOf(v int) [][]*Taken {
	node, rounds := &s.Nodes[v], s.past.attempts[v]
	if len(rounds) == 0 {
		unseen := &Taken{Outcome: stepper.Success, Cost: s.usual(node.ID)}
		for _, member := range node.Members {
			unseen.Members = append(unseen.Members, Taken{Node: member, Outcome: stepper.Success})
			unseen.Cost = unseen.Cost.Plus(s.usual(s.Nodes[member].ID))
		}
		if node.Work != "" || node.Members != nil {
			note(&s.past.odds.Unseen, node.ID)
		}
		return [][]*Taken{{unseen}}
	}
	// Each round has no more attempts than the one before, but for the last of all.
	alone := 0
	for alone+1 < len(rounds) && len(rounds[alone+1]) >= fewestAlike {
		alone++
	}
	return append(slices.Clone(rounds[:alone]), slices.Concat(rounds[alone:]...))
}

// Read implements stepper.Context. What no log has shown is as the drawn attempt had it.
func (s *simulation) Read(key string, _ *stepper.Test) string {
	if value, known := s.values[key]; known {
		return value
	}
	if i := slices.IndexFunc(s.taken.Read, func(read Value) bool { return read.Key == key }); i >= 0 {
		return s.taken.Read[i].Value
	}
	return s.Initial[key]
}
