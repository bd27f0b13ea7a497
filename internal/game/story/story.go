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
	"iter"

	"colony/ai"
	"colony/ai/nav"
	"colony/internal/game/combat"
	"colony/internal/game/life"
	"colony/orders"
	"colony/world"
)

// SettlerTag marks the creatures that a colony is counted in, and is lost without.
const SettlerTag = "settler"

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
	profiles map[string]nav.Profile
	rules    Rules

	difficulty Difficulty // it has no name until the story starts
	outcome    Outcome
	endedAt    int
	survivors  []string
	bereaved   bool // a settler has gone since the last reckoning; false between ticks

	surface int         // the row that depth is measured from
	deepest world.Point // that a settler has been
	events  []event     // as in the rules
	bands   []band
	goals   []goal         // as in the rules
	deeds   []world.Amount // the tally of each that a goal asks after
	forge   forge
	annals  []annal
}

// New returns a story that has not started.
func New(options Options) (*Story, error) {
	s := &Story{
		world:    options.World,
		walkers:  options.Walkers,
		orders:   options.Orders,
		life:     options.Life,
		combat:   options.Combat,
		profiles: options.Profiles,
		rules:    options.Rules,
		outcome:  Playing}
	for i := range s.rules.Events {
		spec := &s.rules.Events[i]
		s.events = append(s.events, event{EventSpec: spec, due: spec.First})
	}
	s.listGoals()
	s.on(world.Spawned, s.adoptForge)
	s.on(world.Removed, s.mourn)
	s.on(orders.WorkDone, s.noteWork)
	s.on(orders.Crafted, s.kindle)
	s.on(orders.Crafted, func(e world.Event) { s.did("made_" + e.Word) })
	return s, s.checkRules()
}

func (s *Story) on(kind world.EventKind, handle func(world.Event)) {
	s.world.On(kind, func(e world.Event) {
		if s.running() {
			handle(e)
		}
	})
}

// Start begins a run, before its world is peopled. Twist may be empty.
func (s *Story) Start(difficulty Difficulty, twist string) {
	s.difficulty, s.deepest = difficulty, s.home()
	s.surface = s.deepest.Y
	if twist != "" {
		s.proclaim(world.Plain, s.home(), twist)
	}
	s.reviewGoals()
}

// Difficulty names the run's difficulty. A scenario has none.
func (s *Story) Difficulty() string { return s.difficulty.Name }

// Outcome says how the run stands.
func (s *Story) Outcome() Outcome { return s.outcome }

func (s *Story) running() bool { return s.difficulty.Name != "" && s.outcome == Playing }

func (s *Story) peaceful() bool { return s.difficulty.Raids == 0 }

// Upkeep moves the story on, once a second.
func (s *Story) Upkeep() {
	if !s.running() || s.world.Tick()%world.TicksPerSecond != 0 {
		return
	}
	s.fathom()
	for i := range s.events {
		s.advance(&s.events[i])
	}
	s.leadBands()
	s.tendForge()
	s.reviewGoals()
}

func (s *Story) home() world.Point { return s.orders.Homes()[0] }

func (s *Story) settlers() iter.Seq[world.ID] {
	return func(yield func(world.ID) bool) {
		for id := range s.orders.Colonists() {
			if s.world.Alive(id) && s.world.Kind(id).Is(SettlerTag) && !yield(id) {
				return
			}
		}
	}
}

func (s *Story) population() (count int) {
	for range s.settlers() {
		count++
	}
	return count
}

func (s *Story) fathom() {
	for id := range s.settlers() {
		if s.world.Place(id).Y > s.deepest.Y {
			s.deepest = s.world.Place(id)
		}
	}
}

// Depth is how far down the colony has been, in percent.
func (s *Story) Depth() int {
	if s.difficulty.Name == "" {
		return 0
	}
	return 100 * (s.deepest.Y - s.surface) / max(1, s.world.Bounds().Max.Y-s.surface)
}

// Wealth totals the worth of the items and buildings that the colony has seen,
// less what outsiders hold.
func (s *Story) Wealth() (wealth int) {
	w := s.world
	worths := make([]int, len(w.Catalog().Kinds()))
	for _, kind := range w.Catalog().Kinds() {
		for _, worth := range s.rules.Saga.Worth {
			if kind.Is(worth.Kind) {
				worths[kind.Index] = max(worths[kind.Index], worth.Count)
			}
		}
	}
	for _, class := range [...]world.Class{world.Item, world.Building} {
		for id := range w.All(class) {
			holder := w.Holder(id)
			foreign := holder != 0 && w.Kind(holder).Class == world.Creature && w.Kind(holder).Faction != world.Colony
			if !foreign && w.Seen(w.Place(id)) {
				wealth += worths[w.Kind(id).Index] * w.Count(id)
			}
		}
	}
	return wealth
}
