package sim

import (
	"fmt"
	"strings"

	"colony/ai"
	"colony/internal/life"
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

// Reasoning says why a creature or a building is doing what it is.
func (g *Game) Reasoning(id world.ID) (Reasoning, bool) {
	if !g.world.Alive(id) {
		return Reasoning{}, false
	}
	options := g.minds.Options(id)
	r := Reasoning{Text: g.account(id, options), Options: []Option{}, Tree: g.minds.Tree(id)}
	for _, o := range options {
		r.Options = append(r.Options, Option{
			Action: o.Action.Name, Rank: o.Action.Rank.String(), Weight: o.Weight, Reason: o.Reason, Chosen: o.Action == g.minds.Doing(id),
		})
	}
	return r, true
}

// account puts a decision into sentences: what was chosen, and what decided it.
func (g *Game) account(id world.ID, options []ai.Option) string {
	subject, current := g.world.Subject(id), g.minds.Doing(id)
	switch {
	case g.orders.IsWorkshop(id):
		return g.orders.Inquire().WhyWorkshop(id)
	case len(options) == 0 && current == nil:
		return subject + " does nothing by itself."
	}
	sentences := []string{fmt.Sprintf("%s is %s%s.", subject, g.doing(id), g.orders.Errand(id))}
	if g.orders.Stranded(id) {
		sentences = append(sentences, "There is no way home; order connect to plan one.")
	}
	if current != nil {
		sentences = append(sentences, decider(current, options))
	}
	return strings.Join(sentences, " ")
}

// decider says why an action won: over which rival, or what ruled out those above it.
func decider(chosen *ai.Action, options []ai.Option) string {
	for _, o := range options {
		switch {
		case o.Action == chosen || o.Weight == 0 || chosen.Rank == ai.Leisure:
		case o.Action.Rank < chosen.Rank:
			return fmt.Sprintf("That is ranked %s, above %s (%s).", chosen.Rank, o.Action.Name, o.Action.Rank)
		case o.Reason != "":
			return fmt.Sprintf("It won over %s, which was held back: %s.", o.Action.Name, o.Reason)
		default:
			return fmt.Sprintf("It won over %s by weight.", o.Action.Name)
		}
	}
	for _, o := range options {
		if o.Action.Rank == ai.Work && chosen.Rank == ai.Leisure && o.Weight == 0 && o.Limit != "" {
			return fmt.Sprintf("Nothing more pressing could be done (%s: %s).", o.Action.Name, o.Reason)
		}
	}
	return "Nothing else could be done."
}
