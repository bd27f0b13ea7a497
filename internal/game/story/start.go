package story

import (
	"slices"
	"strings"

	"colony/internal/game/life"
	"colony/internal/game/story/tale"
	"colony/internal/game/worldgen"
	"colony/internal/text"
	"colony/orders"
	"colony/world"
)

// StartSpec defines a way to begin a run. Founders and Supplies are nil if they are its world's.
type StartSpec struct {
	world.Declared
	Label     string
	About     string
	Has       string // what sets it apart, in a few words
	Lacks     string
	Suggested bool // New begins it
	Founders  *[]world.Amount
	Supplies  *[]world.Amount
	World     string
	Saga      string
}

// Scope says which runs a declaration is for: those of any of its starts or sagas.
// An empty one is for every game.
type Scope struct {
	Starts []string
	Sagas  []string
	Rank   string // if set, only while that is in force
	Boon   string // if set, only once the colony has that
}

// Start finds a start by name. The empty name is the default, which is the first.
func (r Rules) Start(name string) (StartSpec, error) {
	if name == "" {
		return r.Starts[0], nil
	}
	return world.Find("start", name, r.Starts, func(s StartSpec) string { return s.Name })
}

// FindStart is [Rules.Start] for a name that a player has typed. It may lack its namespace, if only one start fits.
func (r Rules) FindStart(typed string) (StartSpec, error) {
	start, err := r.Start(typed)
	fitting := slices.DeleteFunc(slices.Clone(r.Starts), func(s StartSpec) bool {
		return !strings.EqualFold(text.ShortName(s.Name), typed)
	})
	if err != nil && len(fitting) == 1 {
		return fitting[0], nil
	}
	return start, err
}

// ForeignKinds lists the kinds and the forges of other sagas, but for those that have a part in a start.
// A saga that replaces another has all that the other had.
func (r Rules) ForeignKinds(start StartSpec) []string {
	kinds := r.foreignParts(start, func(saga SagaSpec) []string {
		if saga.Forge == nil {
			return saga.Kinds
		}
		return append(slices.Clone(saga.Kinds), saga.Forge.Cold, saga.Forge.Lit, saga.Forge.Spark)
	})
	var own []string
	for _, e := range r.Events {
		if r.Covers(e.Scope, start) {
			own = append(own, e.foeKinds()...)
		}
	}
	return slices.DeleteFunc(kinds, func(kind string) bool { return slices.Contains(own, kind) })
}

// ForeignTiles is like [Rules.ForeignKinds], for tiles.
func (r Rules) ForeignTiles(start StartSpec) []string {
	return r.foreignParts(start, func(saga SagaSpec) []string { return saga.Tiles })
}

// ForeignTraits is like [Rules.ForeignKinds], for traits.
func (r Rules) ForeignTraits(start StartSpec) []string {
	return r.foreignParts(start, func(saga SagaSpec) []string { return saga.Traits })
}

func (r Rules) foreignParts(start StartSpec, partsOf func(SagaSpec) []string) (names []string) {
	var own []string
	for _, saga := range r.Sagas {
		if r.Covers(Scope{Sagas: []string{saga.Name}}, start) {
			own = append(own, partsOf(saga)...)
		} else if slices.ContainsFunc(r.Starts, func(s StartSpec) bool { return s.Saga == saga.Name }) {
			names = append(names, partsOf(saga)...)
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return slices.Contains(own, name) })
}

// SagaOf returns the saga of a start.
func (r Rules) SagaOf(start StartSpec) SagaSpec {
	return r.Sagas[slices.IndexFunc(r.Sagas, func(s SagaSpec) bool { return s.Name == start.Saga })]
}

// Covers reports whether a scope takes in a start, at some rank and with some boons. A scenario's start is the zero one.
func (r Rules) Covers(scope Scope, start StartSpec) bool {
	if start.Name == "" {
		return scope.takesIn(&start, nil)
	}
	return scope.takesIn(&start, new(r.SagaOf(start)))
}

// takesIn is [Rules.Covers] for a start whose saga is known. A scenario needs none.
func (scope Scope) takesIn(start *StartSpec, saga *SagaSpec) bool {
	switch {
	case len(scope.Starts)+len(scope.Sagas) == 0:
		return true
	case start.Name == "":
		return false
	}
	return slices.Contains(scope.Starts, start.Name) || slices.Contains(scope.Sagas, start.Saga) ||
		slices.Contains(scope.Sagas, saga.Replaces)
}

// Opening is how a run begins.
type Opening struct {
	Start      StartSpec
	Difficulty Difficulty
	Ranks      []RankSpec // those that are in force
	Founders   []world.Amount
	Twist      string // may be empty
	Landscape  worldgen.Landscape
	Barriers   []worldgen.Barrier
}

// CoversOpening reports whether a scope takes in a run as it begins, when it has no boon.
func (r Rules) CoversOpening(scope Scope, opening Opening) bool {
	return r.Covers(scope, opening.Start) && scope.Boon == "" && (scope.Rank == "" || includesRank(opening.Ranks, scope.Rank))
}

// Begin begins a run, before any entity is spawned.
func (s *Story) Begin(opening Opening) error {
	for _, barrier := range opening.Barriers {
		if err := s.addBarrier(barrier, false, false); err != nil {
			return err
		}
	}
	s.ranks = opening.Ranks
	s.surface = opening.Landscape.Name
	s.roads = roads{westClosed: opening.Landscape.WestClosed, eastClosed: opening.Landscape.EastClosed}
	home := s.settlers.home()
	s.setStart(opening.Start)
	for _, unlock := range s.saga.Unlocks {
		if err := s.orders.SetLock(unlock.Sort, unlock.ID, orders.Lock{}); err != nil {
			return s.saga.Blame(err)
		}
	}
	s.difficulty = opening.Difficulty
	s.settlers.setFounders(opening.Founders, s.life)
	s.deepest = home
	s.surfaceRow = home.Y
	if opening.Landscape.Text != "" {
		s.world.Logf(world.Plain, home, "%s", opening.Landscape.Text)
	}
	if opening.Twist != "" {
		s.world.Logf(world.Plain, home, "%s", opening.Twist)
		s.record(tale.Entry{Sort: tale.News, Text: opening.Twist, Weight: life.Notable})
	}
	s.updateGoals()
	return nil
}

func (s *Story) setStart(start StartSpec) {
	s.start = start
	s.saga = s.rules.SagaOf(start)
	if s.saga.Forge != nil {
		s.forge.spec = *s.saga.Forge
	}
}

// Start names the run's start. A scenario has none.
func (s *Story) Start() string { return s.start.Name }

// Saga names the run's saga. A scenario has none.
func (s *Story) Saga() string {
	if !s.started() {
		return ""
	}
	return s.saga.Name
}

// Covers reports whether a scope takes in this game.
func (s *Story) Covers(scope Scope) bool {
	return scope.takesIn(&s.start, &s.saga) && (scope.Rank == "" || s.HasRank(scope.Rank)) && (scope.Boon == "" || s.HasBoon(scope.Boon))
}
