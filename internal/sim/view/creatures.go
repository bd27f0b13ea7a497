package view

import (
	"fmt"
	"slices"
	"strconv"

	"colony/ai/nav"
	"colony/internal/game/life"
	"colony/internal/sim/system"
	"colony/internal/text"
	"colony/world"
)

// idleAction is what a report shows for a creature that is running no action.
const idleAction = "idle"

// Creature describes one creature.
type Creature struct {
	Figure
	Doing     string // "digging"
	Epithet   string // follows its name: "the Bold"
	Stranded  bool
	Profile   nav.Profile
	Needs     []Level // from 0, content, to 100
	Mood      int     // from 0 to 100
	HasMood   bool    // it is a person
	MoodWord  string
	Thoughts  []Level // the reasons for the mood, and what each adds to it
	Traits    []string
	Skills    []Level
	Gear      []string
	Friends   []string
	Ties      []Tie    // friends too
	Treasures []string // what mods say of the named things that it holds
	Wish      string
	Room      string // its own, such as "a fine bedroom"; empty if it has none
	Story     []string
	Labours   []Labour
	Squad     string // empty if it is in none

	// Introduction is three lines that say who a person is. Other creatures have none.
	Introduction []string
}

// Level is a named number.
type Level = life.Level

// Tie is what another is to a creature.
type Tie = life.Tie

// Labour is a kind of work that "work WHO NAME on|off" switches.
type Labour struct {
	Name string
	On   bool
}

// Creature describes a creature, if it is alive.
func (r Reader) Creature(id world.ID) (Creature, bool) {
	s := r.systems
	if !isCreature(s, id) {
		return Creature{}, false
	}
	described := s.Life.Describe(id)
	c := briefCreature(s, id)
	c.Profile = s.Walkers.Profile(id)
	c.Needs = s.Life.NeedLevels(id)
	c.Traits = described.Traits
	c.Skills = described.Skills
	c.Gear = described.Gear
	c.Friends = described.Friends
	c.Ties = described.Ties
	c.Wish = described.Wish
	c.Treasures = slices.Concat(treasureLines(s, id)...)
	c.Room = ownRoom(s, id)
	c.Story = described.Story
	c.Squad = s.Combat.SquadOf(id)
	if described.Person {
		c.MoodWord = described.MoodWord
	}
	for _, reason := range described.Reasons {
		c.Thoughts = append(c.Thoughts, Level{Name: reason.Text, Value: reason.Mood})
	}
	for _, duty := range s.Orders.Duties(id) {
		c.Labours = append(c.Labours, Labour{Name: duty.Action.Name, On: duty.On})
	}
	if described.Person {
		c.Introduction = introduce(s, c)
	}
	return c, true
}

func briefCreature(s *system.Set, id world.ID) Creature {
	c := Creature{Figure: figureOf(s, id), Doing: doing(s, id), Epithet: s.Life.Epithet(id), Stranded: s.Orders.Stranded(id)}
	c.Mood, c.HasMood = s.Life.Mood(id)
	return c
}

// doing completes "Ada is ...".
func doing(s *system.Set, id world.ID) string {
	action := s.Minds.Doing(id)
	if action == nil {
		return "deciding what to do"
	}
	if work := s.Orders.Machines().WorkOf(id); work != "" {
		return work
	}
	if s.Walkers.Walks(id) && len(s.Walkers.Ahead(id)) > 0 {
		return action.Going
	}
	return action.Doing
}

// shownAction returns the word that a report has for a creature's action.
func shownAction(s *system.Set, id world.ID) string {
	if action := s.Minds.Doing(id); action != nil {
		return action.Shown
	}
	return idleAction
}

// Find is [Reader.FindNamed], and else finds the one creature on explored ground that has a word in its label.
func (r Reader) Find(who string) (world.ID, error) {
	named, notNamed := r.FindNamed(who)
	if notNamed == nil {
		return named, nil
	}
	w := r.systems.World
	var fitting []world.ID
	for id := range w.All(world.Creature) {
		if w.Alive(id) && w.Seen(w.Place(id)) && text.HasWord(w.Kind(id).Label, who) {
			fitting = append(fitting, id)
		}
	}
	switch len(fitting) {
	case 0:
		return 0, notNamed
	case 1:
		return fitting[0], nil
	}
	return 0, fmt.Errorf("%q fits %d creatures; give a name or an id, such as %d", who, len(fitting), fitting[0])
}

// FindNamed finds an entity by its id or its name.
func (r Reader) FindNamed(who string) (world.ID, error) {
	w := r.systems.World
	if number, err := strconv.ParseUint(who, 10, 64); err == nil {
		if !w.Alive(world.ID(number)) {
			return 0, fmt.Errorf("nothing has the id %d", number)
		}
		return world.ID(number), nil
	}
	if id := w.Named(who); id != 0 {
		return id, nil
	}
	var names []string
	for id := range w.All(world.Creature) {
		if name := w.Name(id); name != "" {
			names = append(names, name)
		}
	}
	return 0, text.Unknown("name", who, names)
}
