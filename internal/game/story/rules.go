package story

import (
	"errors"
	"fmt"
	"slices"

	"colony/internal/text"
	"colony/world"
)

// Rules is the pacing that mods have declared.
type Rules struct {
	Saga         SagaSpec
	Difficulties []Difficulty
	Events       []EventSpec
	Goals        []GoalSpec
}

// SagaSpec defines what a run is about.
type SagaSpec struct {
	world.Declared
	Difficulty string         `lua:"required"` // the default
	Worth      []world.Amount // what an item or a building adds to wealth, by name or tag
	Forge      ForgeSpec      `lua:"required"`
}

// ForgeSpec defines the building that a run is won at.
type ForgeSpec struct {
	Cold    string `lua:"required"` // the workshop that is found
	Lit     string `lua:"required"` // the building that it becomes
	Spark   string `lua:"required"` // the item whose making lights it
	Footing string `lua:"required"` // the tile put under it, so that it is not undermined
	// Each besieger within Reach takes one from Strength a second.
	Strength int `lua:"required" range:"1,100000"`
	Reach    int `lua:"required" range:"1,12"`
	Hold     int `lua:"required" range:"1,1000000"` // the ticks from lighting to victory, at most
}

// Difficulty scales the foes of a run. Both numbers are percentages.
type Difficulty struct {
	world.Declared
	About string
	Foes  int `range:"0,1000"` // placed in a new world
	Raids int `range:"0,1000"` // the strength of events; at 0, none brings foes
}

// The places that an event's foes and gifts come from.
const (
	fromEdge   = "edge"
	fromDepths = "depths" // near the deepest place that a settler has been
	fromForge  = "forge"  // near the lit forge; the event's clock starts at the lighting
)

// EventSpec defines something that befalls the colony. In its texts, {side}
// stands for east or west. In Arrives, {who} stands for its migrants.
type EventSpec struct {
	world.Declared
	From    string
	First   int `range:"0,10000000"`
	Every   int `range:"0,10000000"` // 0 for only once
	Vary    int `range:"0,10000000"` // the most that is added to Every
	Depth   int `range:"0,100"`      // it waits until the colony is this far down
	Warning int `range:"0,100000"`   // the ticks between Warns and Arrives
	Warns   string
	Alert   string // stands during the warning
	Arrives string `lua:"required"`
	Ends    string // once its foes are all gone

	Leaders   []world.Amount // the foes that always come
	Foes      []Recruit      // those that its strength is spent on
	Strength  int            `range:"0,10000"`
	PerWealth int            `range:"0,10000"` // for each 100 of wealth
	PerDepth  int            `range:"0,10000"` // for each tenth of the way down
	PerVisit  int            `range:"0,10000"` // for each time that it has come before
	Most      int            `range:"1,500"`   // recruits
	Stays     int            `range:"0,10000000"`
	// After Tracks ticks, its foes make for the nearest settler and not for a place.
	Tracks int `range:"0,10000000"`

	Gifts []world.Amount

	Migrants   []world.Amount // at most
	Lodging    string         // if set, migrants come only to spare buildings with this name or tag
	WealthEach int            `range:"0,100000"` // the wealth that it takes for each settler
	Declines   string         // when no migrant comes
}

// Recruit is a kind of foe that an event can spend its strength on.
type Recruit struct {
	Kind  string `lua:"required"`
	Cost  int    `lua:"required" range:"1,10000"`
	Least int    `range:"0,10000"` // it joins only an event of this strength
}

func (e *EventSpec) hostile() bool { return len(e.Leaders)+len(e.Foes) > 0 }

// GoalSpec defines a suggestion to the player. Nothing waits for one.
type GoalSpec struct {
	world.Declared
	Text      string `lua:"required"`
	Hint      string
	Needs     []world.Amount `lua:"required"` // deeds, and how many of each
	After     string         // a deed that must be done before it is shown
	From      int            `range:"0,10000000"`
	Lapses    int            `range:"0,10000000"` // the tick from which it is no longer shown
	Announces string         // when it is first shown
	Hostile   bool           // it is left out where there are no foes
}

// Difficulty finds a difficulty by name. The empty name is the default.
func (r Rules) Difficulty(name string) (Difficulty, error) {
	if name == "" {
		name = r.Saga.Difficulty
	}
	return world.Find("difficulty", name, r.Difficulties, func(d Difficulty) string { return d.Name })
}

func (s *Story) checkRules() error {
	problems := []error{s.rules.Saga.Blame(s.checkSaga())}
	for i := range s.rules.Events {
		problems = append(problems, s.rules.Events[i].Blame(s.checkEvent(&s.rules.Events[i])))
	}
	deeds := s.possibleDeeds()
	for _, goal := range s.rules.Goals {
		for _, deed := range goal.deeds() {
			if !slices.Contains(deeds, deed) {
				problems = append(problems, goal.Blame(text.Unknown("deed", deed, deeds)))
			}
		}
	}
	return errors.Join(problems...)
}

func (s *Story) checkSaga() error {
	saga, catalog := s.rules.Saga, s.world.Catalog()
	_, errDifficulty := s.rules.Difficulty("")
	_, errFooting := catalog.Tile(saga.Forge.Footing)
	problems := []error{
		errDifficulty, errFooting, s.checkKind(saga.Forge.Spark, world.Item),
		s.checkKind(saga.Forge.Cold, world.Building), s.checkKind(saga.Forge.Lit, world.Building),
	}
	for _, worth := range saga.Worth {
		problems = append(problems, s.checkWord(worth.Kind))
	}
	return errors.Join(problems...)
}

func (s *Story) checkEvent(e *EventSpec) error {
	var problems []error
	if places := []string{fromEdge, fromDepths, fromForge}; !slices.Contains(places, e.From) {
		problems = append(problems, text.Unknown("place", e.From, places))
	}
	if e.hostile() && (e.Warns == "" || e.Warning == 0) {
		problems = append(problems, errors.New(`an event that brings foes needs "warns" and "warning"`))
	}
	if e.Lodging != "" {
		problems = append(problems, s.checkWord(e.Lodging))
	}
	for _, comer := range slices.Concat(e.Leaders, e.Migrants) {
		const most = 500
		problems = append(problems, s.checkKind(comer.Kind, world.Creature))
		if comer.Count > most {
			problems = append(problems, fmt.Errorf("%d creatures are over the limit of %d", comer.Count, most))
		}
	}
	for _, recruit := range e.Foes {
		problems = append(problems, s.checkKind(recruit.Kind, world.Creature))
	}
	_, err := s.world.Catalog().Stacks(e.Gifts)
	return errors.Join(append(problems, err)...)
}

func (s *Story) checkKind(name string, class world.Class) error {
	_, err := s.world.Catalog().Kind(name, class)
	return err
}

func (s *Story) checkWord(word string) error {
	var words []string
	for _, kind := range s.world.Catalog().Kinds() {
		if kind.Is(word) {
			return nil
		}
		words = append(append(words, kind.Name), kind.Tags...)
	}
	return text.Unknown("name or tag", word, words)
}

// kind looks up a name that checkRules has passed.
func (s *Story) kind(name string) *world.Kind {
	kind, _ := s.world.Catalog().Kind(name)
	return kind
}
