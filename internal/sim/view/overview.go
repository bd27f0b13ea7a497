package view

import (
	"slices"

	"colony/internal/lua/script"
	"colony/internal/sim/system"
	"colony/internal/text"
	"colony/orders"
	"colony/world"
)

// Overview is what is always on the screen.
type Overview struct {
	Colony      string // its name
	Seed        uint64
	Tick        int
	Bounds      world.Rect
	Home        world.Point
	Sandbox     bool
	Alarm       bool
	Outcome     string // playing, won or lost
	Start       string // empty in a scenario
	Difficulty  string // empty in a scenario
	People      text.People
	Goals       []Goal
	GoalsDecide bool // some goal, shown or not, can win or lose the run
	Population  int
	Supplies    []Supply      // the few that belong on the top line
	Stocks      []world.Stack // all that the colony can get at
	Alerts      []Alert
	Log         []world.Entry // oldest first
	Questions   []int         // the ids of those that are open, oldest first
}

// Supply is a total of some items, such as all food.
type Supply struct {
	Label string
	Count int
}

// Overview returns what is always on the screen.
func (r Reader) Overview() Overview {
	s := r.systems
	r.cache.refresh(s)
	return Overview{
		Colony:      s.Colony.Name,
		Seed:        s.World.Seed(),
		Tick:        r.Tick(),
		Bounds:      s.World.Bounds(),
		Home:        home(s),
		Sandbox:     s.Colony.Sandbox,
		Alarm:       s.Combat.Alarm(),
		Outcome:     r.Outcome(),
		Start:       s.Story.Start(),
		Difficulty:  s.Story.Difficulty(),
		People:      s.Story.People(),
		Goals:       s.Story.Goals(),
		GoalsDecide: s.Story.GoalsDecide(),
		Population:  r.Population(),
		Supplies:    slices.Clone(r.cache.supplies),
		Stocks:      slices.Clone(r.cache.stocks),
		Alerts:      append(urgentAlerts(s), r.cache.alerts...),
		Log:         slices.Clone(s.World.Log()),
		Questions:   openQuestions(s),
	}
}

func supplies(s *system.Set, inquiry *orders.Inquiry) (list []Supply) {
	for _, tally := range s.Scripts.Rules.Tallies {
		list = append(list, Supply{Label: text.Capital(tally.Spoken()), Count: total(s, tally, inquiry)})
	}
	return list
}

func stocksInReach(s *system.Set, inquiry *orders.Inquiry) (stacks []world.Stack) {
	for _, kind := range s.World.Catalog().Kinds() {
		if !kind.Storable() || s.World.Stock(kind) == 0 {
			continue
		}
		if count := inquiry.InStock(kind); count > 0 {
			stacks = append(stacks, world.Stack{Kind: kind, Count: count})
		}
	}
	return stacks
}

// total counts the items in stock that a tally covers.
func total(s *system.Set, tally script.Tally, inquiry *orders.Inquiry) (count int) {
	for _, kind := range s.World.Catalog().Kinds() {
		if kind.Class == world.Item && kind.Is(tally.Counts) {
			count += inquiry.InStock(kind)
		}
	}
	return count
}

func openQuestions(s *system.Set) (ids []int) {
	for _, q := range s.Questions.Open() {
		ids = append(ids, q.ID)
	}
	return ids
}
