package sim

import (
	"fmt"
	"slices"
	"strings"

	"colony/ai"
	"colony/internal/game/life"
	"colony/internal/text"
	"colony/world"
)

// Reasoning says why a creature or a building is doing what it is.
func (g *Game) Reasoning(id world.ID) (Reasoning, bool) {
	if !g.systems.World.Alive(id) {
		return Reasoning{}, false
	}
	options := g.systems.Minds.Options(id)
	r := Reasoning{Text: g.account(id, options), Options: []Option{}, Tree: g.systems.Minds.Tree(id)}
	for _, o := range options {
		r.Options = append(r.Options, optionOf(o, g.systems.Minds.Doing(id)))
	}
	return r, true
}

// account puts a decision into sentences: what was chosen, what decided it, and
// what is wrong that no choice could mend.
func (g *Game) account(id world.ID, options []ai.Option) string {
	const noWayHome = "There is no way home; order connect to plan one."
	subject, current := g.systems.World.Subject(id), g.systems.Minds.Doing(id)
	switch {
	case g.systems.Orders.IsWorkshop(id):
		return g.inquire().WhyWorkshop(id)
	case len(options) == 0 && current == nil:
		return subject + " does nothing by itself."
	}
	sentences := []string{fmt.Sprintf("%s is %s%s.", subject, g.doing(id), g.systems.Orders.Errand(id))}
	switch stranded := g.systems.Orders.Stranded(id); {
	case stranded && (current == nil || current.Rank == ai.Leisure):
		sentences = []string{subject + " is waiting for rescue.", noWayHome}
	case stranded:
		sentences = append(sentences, g.decider(id, current, options), noWayHome)
	case current != nil:
		sentences = append(sentences, g.decider(id, current, options))
	}
	for _, desire := range g.systems.Life.Desires(id) {
		if obstacle := obstacleTo(desire, options); desire.Pressing && obstacle != "" {
			sentences = append(sentences, fmt.Sprintf("%s %s, but %s.", subject, desire.Feeling, obstacle))
		}
	}
	sentences = append(sentences, g.grievances(id))
	return strings.Join(slices.DeleteFunc(sentences, func(s string) bool { return s == "" }), " ")
}

// precedence says, for each rank above work, what its actions come before.
var precedence = [...]string{ai.Need: "work", ai.Order: "work and needs", ai.Survival: "everything else"}

// decider says why an action won.
func (g *Game) decider(id world.ID, chosen *ai.Action, options []ai.Option) string {
	for _, desire := range g.systems.Life.Desires(id) {
		if chosen.Rank > ai.Work && slices.Contains(desire.Actions, chosen.Name) {
			return fmt.Sprintf("%s %s, and that comes before %s.", g.systems.World.Subject(id), desire.Feeling, precedence[chosen.Rank])
		}
	}
	switch {
	case chosen.Rank > ai.Work:
		return "That comes before " + precedence[chosen.Rank] + "."
	case chosen.Rank == ai.Leisure && len(g.systems.Orders.Duties(id)) > 0:
		return g.whyIdle(id, options)
	case g.systems.Orders.Commands(id) && slices.Contains(g.systems.Orders.Labours(), chosen.Name):
		return "Of the open jobs with the highest priority, it was the nearest."
	}
	return rivalry(chosen, options)
}

// rivalry says how an action fared against the best of the others.
func rivalry(chosen *ai.Action, options []ai.Option) string {
	own := slices.IndexFunc(options, func(o ai.Option) bool { return o.Action == chosen })
	for _, o := range options {
		switch {
		case o.Action == chosen || o.Weight == 0:
		case o.Action.Rank < chosen.Rank:
			return fmt.Sprintf("That comes before %s, and nothing more pressing could be done.", o.Action.Rank)
		case own >= 0 && o.Weight >= options[own].Weight:
			return fmt.Sprintf("It was drawn by lot, over %s.", o.Action.Name)
		case o.Reason != "":
			return fmt.Sprintf("It won over %s, which was held back: %s.", o.Action.Name, o.Reason)
		default:
			return fmt.Sprintf("It won over %s by weight.", o.Action.Name)
		}
	}
	return "Nothing more pressing could be done."
}

// whyIdle says what keeps a colonist from work.
func (g *Game) whyIdle(id world.ID, options []ai.Option) string {
	var off []string
	for _, duty := range g.systems.Orders.Duties(id) {
		if !duty.On {
			off = append(off, world.Declared{Name: duty.Action.Name}.Spoken())
		}
	}
	sentence := g.systems.World.Subject(id) + " is not at work"
	if i := slices.IndexFunc(options, func(o ai.Option) bool { return o.Action.Rank == ai.Work && o.Limit != "" }); i >= 0 {
		sentence += ": " + options[i].Reason
	}
	if off != nil {
		sentence += " (switched off: " + text.Join(off, "and") + ")"
	}
	return sentence + "."
}

// obstacleTo says what was not found, if none of a desire's actions could be
// taken. The last action is the one that settles for least.
func obstacleTo(desire life.Desire, options []ai.Option) (obstacle string) {
	for _, o := range options {
		switch {
		case !slices.Contains(desire.Actions, o.Action.Name):
		case o.Weight > 0:
			return ""
		case o.Limit != "" && !o.RuledOut:
			obstacle = o.Reason
		}
	}
	return obstacle
}

// grievances gives the worst reasons for an unhappy mood.
func (g *Game) grievances(id world.ID) string {
	const most = 3
	if !g.systems.Walkers.Walks(id) {
		return ""
	}
	p := g.systems.Life.Portrait(id)
	var worst []string
	for _, reason := range p.Reasons {
		if reason.Mood < 0 && len(worst) < most {
			worst = append(worst, reason.Text)
		}
	}
	if !p.Unhappy {
		return ""
	}
	return fmt.Sprintf("%s is %s: %s.", g.systems.World.Subject(id), p.MoodWord, strings.Join(worst, "; "))
}
