// Package story paces a run and ends it.
//
// Raids, wolves, migrants, finds in the depths and the waves of the last siege
// are all one thing: an event, which waits for its time and depth, is announced,
// and then arrives. Goals watch what the colony does. The forge, if the saga has one,
// is found, lit by a recipe like any other, and then held or lost. A script or a goal
// can end the run too.
//
// The files chronicle_*.go record what happens, and the package tale tells it.
//
// A scenario has no start, and so no calendar and no forge. It has only its own goals,
// and the events that are fired.
package story

import (
	"colony/ai"
	"colony/ai/nav"
	"colony/internal/game/combat"
	"colony/internal/game/life"
	"colony/internal/record"
	"colony/internal/text"
	"colony/orders"
	"colony/world"
)

// Outcome is how a run stands.
type Outcome string

// A run is won or lost once, and stays so.
const (
	Playing Outcome = "playing"
	Won     Outcome = "won"
	Lost    Outcome = "lost"
)

// Options describe the story of one world.
type Options struct {
	World    *world.World
	Walkers  *ai.Walkers
	Minds    *ai.Minds
	Orders   *orders.Orders
	Life     *life.Life
	Combat   *combat.Combat
	Profiles map[string]nav.Profile // by the name of a kind
	Rules    Rules
	// HasRoom reports whether the world can take more creatures. If not, a fired event does not come.
	HasRoom func() bool
	// ReadGoals runs a scenario's file, and returns its goals.
	ReadGoals func(record.ScenarioFile) ([]GoalSpec, error)
}

// Story is the course of one run.
type Story struct {
	world    *world.World
	walkers  *ai.Walkers
	orders   *orders.Orders
	life     *life.Life
	combat   *combat.Combat
	rules    Rules
	settlers *settlers
	entries  entryFinder
	hasRoom  func() bool

	readGoals func(record.ScenarioFile) ([]GoalSpec, error)
	scenario  record.ScenarioFile // kept only if it has goals

	start      StartSpec  // it has no name in a scenario
	saga       SagaSpec   // in a scenario, that of the default start, for what things are worth
	difficulty Difficulty // it has no name in a scenario
	ranks      []RankSpec
	surface    string
	roads      roads
	outcome    Outcome
	endedAt    int
	ending     string // the sentence that says how
	survivors  []string
	surfaceRow int         // the row that depth is measured from
	deepest    world.Point // the deepest tile that a settler has been in
	events     []event     // in the order of the rules
	fired      []visit     // those that are on their way
	raids      []raid
	goals      []goal // those of the rules, and then those of the scenario
	deeds      deedCounts
	barriers   []Barrier
	boons      []BoonSpec
	boonsBegun int // how many of them have had their scripts run
	forge      forge
	chronicle  chronicle

	settlerLost bool // in this tick; CheckDefeat clears it, so it is not saved
}

// New returns a story that has not started.
func New(options Options) (*Story, error) {
	w := options.World
	s := &Story{
		world:      w,
		walkers:    options.Walkers,
		orders:     options.Orders,
		life:       options.Life,
		combat:     options.Combat,
		rules:      options.Rules,
		settlers:   &settlers{world: w, walkers: options.Walkers, orders: options.Orders},
		outcome:    Playing,
		forge:      forge{world: w},
		saga:       options.Rules.SagaOf(options.Rules.Starts[0]),
		difficulty: Difficulty{Raids: 100},
		readGoals:  options.ReadGoals,
		hasRoom:    options.HasRoom,
	}
	s.deeds.known = s.validator().possibleDeeds(s.rules.Goals)
	s.entries = entryFinder{
		world:    w,
		walkers:  s.walkers,
		orders:   s.orders,
		settlers: s.settlers,
		profiles: options.Profiles,
	}
	for i := range s.rules.Events {
		spec := &s.rules.Events[i]
		s.events = append(s.events, event{EventSpec: spec, dueAt: spec.First})
	}
	for i := range s.rules.Goals {
		s.goals = append(s.goals, goal{GoalSpec: &s.rules.Goals[i]})
	}
	options.Minds.Inputs.Add("raid_due", s.bindRaidDue)
	s.whileRunning(world.Spawned, s.forge.onSpawned)
	s.whileRunning(world.Spawned, s.recordArrival)
	s.whileRunning(life.Harmed, s.recordBlow)
	s.whileRunning(world.Removed, s.recordKill)
	s.whileRunning(world.Removed, s.onRemoved)
	s.whileRunning(orders.WorkDone, s.countWork)
	s.whileRunning(orders.Crafted, s.lightForgeIfSparked)
	s.whileRunning(orders.Crafted, func(e world.Event) { s.deeds.add(madePrefix + e.Word) })
	return s, s.validator().validate(s.deeds.known)
}

func (s *Story) validator() validator {
	return validator{rules: &s.rules, catalog: s.world.Catalog(), orders: s.orders, life: s.life}
}

// whileRunning adds a handler that is called only until the run ends.
func (s *Story) whileRunning(kind world.EventKind, handle func(world.Event)) {
	s.world.On(kind, func(e world.Event) {
		if s.running() {
			handle(e)
		}
	})
}

// Rules returns what the story is made from.
func (s *Story) Rules() *Rules { return &s.rules }

// Difficulty names the run's difficulty. A scenario has none.
func (s *Story) Difficulty() string { return s.difficulty.Name }

// Outcome says how the run stands.
func (s *Story) Outcome() Outcome { return s.outcome }

func (s *Story) started() bool { return s.start.Name != "" }

func (s *Story) running() bool { return s.outcome == Playing }

func (s *Story) peaceful() bool { return s.difficulty.Raids == 0 }

// Upkeep updates the story, once a second.
func (s *Story) Upkeep() {
	if !s.running() || s.world.Tick()%world.TicksPerSecond != 0 {
		return
	}
	if s.started() {
		s.updateDepth()
		s.updateBarriers()
		for i := range s.events {
			s.updateEvent(&s.events[i])
		}
	}
	s.beginBoons()
	s.updateFired()
	s.updateRaids()
	s.updateFights()
	if s.chronicle.fortunes.isDue(s.world.Tick()) {
		s.chronicle.fortunes.add(s.fortune())
	}
	s.updateForge()
	s.updateGoals()
	// A settler can also be lost without being removed, as by a change of faction.
	s.settlerLost = s.settlerLost || len(s.settlers.kinds) > 0
}

// onRemoved records the death or departure of a settler.
func (s *Story) onRemoved(e world.Event) {
	if s.isOwnSettler(e.Who) {
		if !e.Quiet {
			s.recordLoss(e)
		}
		s.settlerLost = true
	}
}

// CheckDefeat ends the run if its last settler has gone, unless it is a scenario. Call it after
// all the events of a tick, so that those who die together are all in the chronicle.
func (s *Story) CheckDefeat() {
	if s.settlerLost && s.started() && s.settlers.count() == 0 {
		s.End(Lost, "Nobody is left.")
	}
	s.settlerLost = false
}

// End ends the run, unless it is over already. How is a sentence for the player.
func (s *Story) End(outcome Outcome, how string) {
	if !s.running() {
		return
	}
	tone := world.Bad
	if outcome == Won {
		tone = world.Good
	}
	s.ending = text.Clean(how)
	s.world.Logf(tone, s.settlers.home(), "%s The colony has %s.", s.ending, outcome)
	for i := range s.chronicle.fights {
		s.endFight(&s.chronicle.fights[i])
	}
	s.chronicle.fights = nil
	s.chronicle.fortunes.add(s.fortune())
	s.outcome = outcome
	s.endedAt = s.world.Tick()
	for id := range s.settlers.all() {
		s.survivors = append(s.survivors, s.world.Title(id))
	}
}
