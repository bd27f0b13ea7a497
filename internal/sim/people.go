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
	for id := range g.systems.Orders.Colonists() {
		c, _ := g.Creature(id)
		colonists = append(colonists, c)
	}
	return colonists
}

// Creature describes a creature, if it is alive.
func (g *Game) Creature(id world.ID) (Creature, bool) {
	if !g.systems.World.Alive(id) || !g.systems.Walkers.Walks(id) {
		return Creature{}, false
	}
	p := g.systems.Life.Portrait(id)
	c := Creature{
		Figure: g.figure(id), Doing: g.doing(id), Stranded: g.systems.Orders.Stranded(id), Profile: g.systems.Walkers.Profile(id),
		Needs: levels(g.systems.Life.Levels(id)), Traits: p.Traits, Skills: levels(p.Skills), Gear: p.Gear, Friends: p.Friends, Wish: p.Wish, Story: p.Story,
	}
	if p.Person {
		c.Mood, c.MoodWord = p.Mood, p.MoodWord
	}
	for _, reason := range p.Reasons {
		c.Thoughts = append(c.Thoughts, Level{reason.Text, reason.Mood})
	}
	for _, duty := range g.systems.Orders.Duties(id) {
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
	if action := g.systems.Minds.Doing(id); action != nil {
		return action.Doing
	}
	return "deciding what to do"
}

// Find returns the living entity with an id or a name.
func (g *Game) Find(who string) (world.ID, error) {
	if number, err := strconv.ParseUint(who, 10, 64); err == nil && g.systems.World.Alive(world.ID(number)) {
		return world.ID(number), nil
	} else if err == nil {
		return 0, fmt.Errorf("nothing has the id %d", number)
	}
	if id := g.systems.World.Named(who); id != 0 {
		return id, nil
	}
	var names []string
	for id := range g.systems.World.All(world.Creature) {
		if name := g.systems.World.Name(id); name != "" {
			names = append(names, name)
		}
	}
	return 0, text.Unknown("name", who, names)
}

// Busy counts the colonists, and those of them who are not idle.
func (g *Game) Busy() (busy, all int) {
	for id := range g.systems.Orders.Colonists() {
		all++
		if g.action(id) != "idle" {
			busy++
		}
	}
	return busy, all
}

func (g *Game) action(id world.ID) string {
	if action := g.systems.Minds.Doing(id); action != nil {
		return action.Shown
	}
	return "idle"
}

func (g *Game) population() (count int) {
	for id := range g.systems.Orders.Colonists() {
		if g.systems.World.Kind(id).Is(story.SettlerTag) {
			count++
		}
	}
	return count
}
