package life

import (
	"fmt"
	"slices"
	"strings"

	"colony/ai"
	"colony/internal/text"
	"colony/world"
	"colony/world/fixed"
)

// maxTies is how many a person can have in all.
const maxTies = 12

// tie is what another is to a person. That other has its counterpart, so the ties of one who
// is gone are ended without looking at anyone else.
type tie struct {
	*TieSpec
	with world.ID
}

// Tie is a tie as scripts and the player see it.
type Tie struct {
	Sort  string // the id of its declaration
	Label string // "friend"
	With  world.ID
	Name  string // of that other
}

func (c *creature) tieIndex(with world.ID) int {
	return slices.IndexFunc(c.ties, func(t tie) bool { return t.with == with })
}

// isTied reports whether two creatures have a tie of some name.
func (l *Life) isTied(id, other world.ID, name string) bool {
	c := l.creatures.Get(id)
	i := c.tieIndex(other)
	return i >= 0 && c.ties[i].Name == name
}

// hasRoomFor reports whether a person can have a tie, in place of any that it has with that other.
func (c *creature) hasRoomFor(wanted tie) bool {
	var all, alike int
	for _, t := range c.ties {
		if t.with == wanted.with {
			continue
		}
		all++
		if t.TieSpec == wanted.TieSpec {
			alike++
		}
	}
	return all < maxTies && alike < wanted.Most
}

// Tie makes another the friend, the master or the like of a person, in place of what it was. It reports
// false, and changes nothing, unless they are two living persons who both have room for it.
func (l *Life) Tie(id, other world.ID, name string) (bool, error) {
	spec, err := l.rules.findTie(name)
	if err != nil {
		return false, err
	}
	return l.tie(id, other, spec), nil
}

func (l *Life) tie(id, other world.ID, spec *TieSpec) bool {
	if id == other || !l.isLivingPerson(id) || !l.isLivingPerson(other) {
		return false
	}
	counterpart, _ := l.rules.findTie(spec.Counterpart) // Begin has validated the name
	own, theirs := tie{spec, other}, tie{counterpart, id}
	if !l.creatures.Get(id).hasRoomFor(own) || !l.creatures.Get(other).hasRoomFor(theirs) {
		return false
	}
	l.Untie(id, other)
	l.addTie(id, own)
	l.addTie(other, theirs)
	return true
}

func (l *Life) isLivingPerson(id world.ID) bool {
	c := l.creatures.Get(id)
	return c != nil && c.isPerson() && l.world.Alive(id)
}

func (l *Life) addTie(id world.ID, t tie) {
	c := l.creatures.Get(id)
	c.ties = append(c.ties, t)
	c.bonds = slices.DeleteFunc(c.bonds, func(b bond) bool { return b.with == t.with })
	l.setActionsGranted(id, t.Actions, true)
}

// Untie ends the tie between two, if they have one.
func (l *Life) Untie(id, other world.ID) {
	l.dropTie(id, other)
	l.dropTie(other, id)
}

func (l *Life) dropTie(id, with world.ID) {
	c := l.creatures.Get(id)
	if c == nil {
		return
	}
	if i := c.tieIndex(with); i >= 0 {
		actions := c.ties[i].Actions
		c.ties = slices.Delete(c.ties, i, i+1)
		l.revokeUnlessGiven(id, c, actions)
	}
}

func (l *Life) untieAll(id world.ID, c *creature) {
	for len(c.ties) > 0 {
		l.Untie(id, c.ties[0].with)
	}
}

// Ties lists a creature's ties with the living, the oldest first. It can be read in the tick of a death.
func (l *Life) Ties(id world.ID) (ties []Tie) {
	c := l.creatures.Get(id)
	if c == nil {
		return nil
	}
	for _, t := range c.ties {
		if l.world.Alive(t.with) {
			ties = append(ties, Tie{Sort: t.Name, Label: t.Label, With: t.with, Name: l.world.Title(t.with)})
		}
	}
	return ties
}

// CheckTie returns an error unless a tie is declared.
func (l *Life) CheckTie(name string) error { return checkNames(l.rules.findTie, name) }

// phrase completes "Ada ..." for those of her ties that are of this sort, if any is.
func (s TieSpec) phrase(ties []Tie) (phrase string, found bool) {
	var names []string
	for _, t := range ties {
		if t.Sort == s.Name {
			names = append(names, t.Name)
		}
	}
	if len(names) == 0 {
		return "", false
	}
	return strings.ReplaceAll(s.Text, "{who}", text.Join(names, "and")), true
}

// tieDesires has one desire for each sort of tie that grants a person actions.
func (l *Life) tieDesires(id world.ID) (desires []Desire) {
	ties := l.Ties(id)
	for _, spec := range l.rules.Ties {
		if feeling, found := spec.phrase(ties); found && len(spec.Actions) > 0 {
			desires = append(desires, Desire{Feeling: feeling, Actions: spec.Actions})
		}
	}
	return desires
}

// checkTiesAreMutual returns an error if a restored tie lacks its other side.
func (l *Life) checkTiesAreMutual() error {
	for id, c := range l.creatures.All() {
		if len(c.ties) > maxTies {
			return fmt.Errorf("creature %d has more than %d ties", id, maxTies)
		}
		for i, t := range c.ties {
			other := l.creatures.Get(t.with)
			if other == nil || other == c || other.tieIndex(id) < 0 || c.tieIndex(t.with) != i {
				return fmt.Errorf("creature %d: its tie with %d is one-sided, or is repeated", id, t.with)
			}
		}
	}
	return nil
}

// tiedSensor finds the nearest, as the crow flies, of those with whom a person has a tie.
type tiedSensor struct {
	life        *Life
	sorts       []string // none is any
	tiles       int
	atWork      bool
	needsRescue bool
}

// Sense implements [ai.Sensor].
func (s tiedSensor) Sense(ctx *ai.Context) (found ai.Value) {
	c := s.life.creatures.Get(ctx.Self)
	if c == nil {
		return found
	}
	limit := s.tiles
	for _, t := range c.ties {
		if !s.suits(ctx.Self, t) {
			continue
		}
		if distance := s.life.distance(ctx.Self, t.with); distance <= limit {
			found = ai.Entity(t.with)
			limit = distance - 1
		}
	}
	return found
}

func (s tiedSensor) suits(id world.ID, t tie) bool {
	l := s.life
	switch {
	case len(s.sorts) > 0 && !slices.Contains(s.sorts, t.Name):
		return false
	case !l.world.Alive(t.with) || l.world.Faction(t.with) != l.world.Faction(id):
		return false
	case s.atWork && !l.isAtWork(t.with):
		return false
	}
	return !s.needsRescue || l.needsRescue(t.with)
}

func (l *Life) registerTieWords(library *ai.Library) {
	library.Sensors.Add("tied", func(args *ai.Binder) ai.Sensor {
		sensor := tiedSensor{
			life:        l,
			sorts:       args.Words("tie"),
			tiles:       args.Int("tiles", fixed.Max.Floor(), 0),
			atWork:      args.Flag("at_work"),
			needsRescue: args.Flag("needs_rescue"),
		}
		args.Fail(checkNames(l.rules.findTie, sensor.sorts...))
		return sensor
	})
}
