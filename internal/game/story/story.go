// Package story paces a run and ends it.
//
// Raids, wolves, migrants, finds in the depths and the waves of the last siege
// are all one thing: an event, which waits for its time and depth, is announced,
// and then arrives. Goals only watch what the colony does. The forge is found,
// lit by a recipe like any other, and then held or lost.
//
// A story does nothing until [Story.Start], so a scenario has none.
package story

import (
	"fmt"

	"colony/ai"
	"colony/ai/nav"
	"colony/internal/game/combat"
	"colony/internal/game/life"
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
}

// Story is the course of one run.
type Story struct {
	world    *world.World
	walkers  *ai.Walkers
	orders   *orders.Orders
	life     *life.Life
	combat   *combat.Combat
	rules    Rules
	settlers settlers
	entries  entryFinder

	difficulty Difficulty // it has no name until the story starts
	outcome    Outcome
	endedAt    int
	survivors  []string
	surfaceRow int         // the row that depth is measured from
	deepest    world.Point // the deepest tile that a settler has been in
	events     []event     // in the order of the rules
	raids      []raid
	goals      []goal // in the order of the rules
	deeds      deedCounts
	forge      forge
	history    []historyEntry

	settlerLost bool // in this tick; CheckDefeat clears it, so it is not saved
}

// New returns a story that has not started.
func New(options Options) (*Story, error) {
	w := options.World
	s := &Story{
		world:    w,
		walkers:  options.Walkers,
		orders:   options.Orders,
		life:     options.Life,
		combat:   options.Combat,
		rules:    options.Rules,
		settlers: settlers{world: w, walkers: options.Walkers, orders: options.Orders},
		outcome:  Playing,
		deeds:    newDeedCounts(options.Rules.Goals),
		forge:    forge{world: w, spec: options.Rules.Saga.Forge},
	}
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
	s.whileRunning(world.Removed, s.onRemoved)
	s.whileRunning(orders.WorkDone, s.countWork)
	s.whileRunning(orders.Crafted, s.lightForgeIfSparked)
	s.whileRunning(orders.Crafted, func(e world.Event) { s.deeds.add(madePrefix + e.Word) })
	return s, validator{rules: &s.rules, catalog: w.Catalog(), orders: s.orders}.validate()
}

// whileRunning adds a handler that is called only between the start and the end of the run.
func (s *Story) whileRunning(kind world.EventKind, handle func(world.Event)) {
	s.world.On(kind, func(e world.Event) {
		if s.running() {
			handle(e)
		}
	})
}

// Start begins a run, before any entity is spawned. Twist may be empty.
func (s *Story) Start(difficulty Difficulty, twist string) {
	home := s.settlers.home()
	s.difficulty = difficulty
	s.deepest = home
	s.surfaceRow = home.Y
	if twist != "" {
		s.announce(world.Plain, home, twist)
	}
	s.updateGoals()
}

// Difficulty names the run's difficulty. A scenario has none.
func (s *Story) Difficulty() string { return s.difficulty.Name }

// Outcome says how the run stands.
func (s *Story) Outcome() Outcome { return s.outcome }

func (s *Story) started() bool { return s.difficulty.Name != "" }

func (s *Story) running() bool { return s.started() && s.outcome == Playing }

func (s *Story) peaceful() bool { return s.difficulty.Raids == 0 }

// Upkeep updates the story, once a second.
func (s *Story) Upkeep() {
	if !s.running() || s.world.Tick()%world.TicksPerSecond != 0 {
		return
	}
	s.updateDepth()
	for i := range s.events {
		s.updateEvent(&s.events[i])
	}
	s.updateRaids()
	s.updateForge()
	s.updateGoals()
}

// onRemoved records the death or departure of a settler.
func (s *Story) onRemoved(e world.Event) {
	if s.orders.Commands(e.Who) && s.world.Kind(e.Who).Is(SettlerTag) {
		s.recordLoss(s.world.Subject(e.Who) + " " + e.Word + ".")
		s.settlerLost = true
	}
}

// CheckDefeat ends the run if its last settler has gone. Call it after all the events
// of a tick, so that those who die together are all in the chronicle.
func (s *Story) CheckDefeat() {
	if s.settlerLost && s.running() && s.settlers.count() == 0 {
		s.end(Lost, "Nobody is left.")
	}
	s.settlerLost = false
}

// end ends the run. How is a sentence for the player.
func (s *Story) end(outcome Outcome, how string) {
	tone := world.Bad
	if outcome == Won {
		tone = world.Good
	}
	s.announce(tone, s.settlers.home(), fmt.Sprintf("%s The colony has %s.", how, outcome))
	s.outcome = outcome
	s.endedAt = s.world.Tick()
	for id := range s.settlers.all() {
		s.survivors = append(s.survivors, s.world.Title(id))
	}
}
