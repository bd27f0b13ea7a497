package sim

import (
	"fmt"
	"strconv"

	"colony/internal/game/life"
	"colony/internal/game/story"
	"colony/internal/text"
	"colony/world"
)

// Colonists describes the creatures that take the colony's orders.
func (g *Game) Colonists() (colonists []Creature) {
	for id := range g.orders.Colonists() {
		c, _ := g.Creature(id)
		colonists = append(colonists, c)
	}
	return colonists
}

// Creature describes a creature, if it is alive.
func (g *Game) Creature(id world.ID) (Creature, bool) {
	if !g.world.Alive(id) || !g.walkers.Walks(id) {
		return Creature{}, false
	}
	p := g.life.Portrait(id)
	c := Creature{
		Figure: g.figure(id), Doing: g.doing(id), Stranded: g.orders.Stranded(id), Profile: g.walkers.Profile(id),
		Needs: levels(g.life.Levels(id)), Traits: p.Traits, Skills: levels(p.Skills), Gear: p.Gear, Friends: p.Friends, Wish: p.Wish, Story: p.Story,
	}
	if p.Person {
		c.Mood, c.MoodWord = p.Mood, p.MoodWord
	}
	for _, reason := range p.Reasons {
		c.Thoughts = append(c.Thoughts, Level{reason.Text, reason.Mood})
	}
	for _, duty := range g.orders.Duties(id) {
		c.Labours = append(c.Labours, Labour{duty.Action.Name, duty.On})
	}
	return c, true
}

func levels(from []life.Level) (to []Level) {
	for _, level := range from {
		to = append(to, Level(level))
	}
	return to
}

func (g *Game) doing(id world.ID) string {
	if action := g.minds.Doing(id); action != nil {
		return action.Doing
	}
	return "deciding what to do"
}

// Find returns the living entity with an id or a name.
func (g *Game) Find(who string) (world.ID, error) {
	if number, err := strconv.ParseUint(who, 10, 64); err == nil && g.world.Alive(world.ID(number)) {
		return world.ID(number), nil
	} else if err == nil {
		return 0, fmt.Errorf("nothing has the id %d", number)
	}
	if id := g.world.Named(who); id != 0 {
		return id, nil
	}
	var names []string
	for id := range g.world.All(world.Creature) {
		if name := g.world.Name(id); name != "" {
			names = append(names, name)
		}
	}
	return 0, text.Unknown("name", who, names)
}

// Busy counts the colonists, and those of them who are not idle.
func (g *Game) Busy() (busy, all int) {
	for id := range g.orders.Colonists() {
		if all++; g.action(id) != "idle" {
			busy++
		}
	}
	return busy, all
}

func (g *Game) action(id world.ID) string {
	if action := g.minds.Doing(id); action != nil {
		return action.Shown
	}
	return "idle"
}

func (g *Game) population() (count int) {
	for id := range g.orders.Colonists() {
		if g.world.Kind(id).Is(story.SettlerTag) {
			count++
		}
	}
	return count
}
