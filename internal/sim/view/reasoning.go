package view

import (
	"fmt"
	"slices"
	"strings"

	"colony/ai"
	"colony/internal/game/life"
	"colony/internal/sim/system"
	"colony/internal/text"
	"colony/world"
	"colony/world/fixed"
)

// Reasoning is why a creature or a building is doing what it is.
type Reasoning struct {
	Text    string
	Options []Option // strongest first
	Tree    []ai.TreeLine
}

// Option is how one action fared in a decision.
type Option struct {
	Action string    `json:"action"`
	Rank   string    `json:"rank"`
	Weight fixed.Num `json:"weight"`
	Reason string    `json:"reason"` // what held its weight down most
	Chosen bool      `json:"chosen"`
}

// Reasoning says why a creature or a building is doing what it is, if it is alive.
func (r Reader) Reasoning(id world.ID) (Reasoning, bool) {
	s := r.systems
	if !s.World.Alive(id) {
		return Reasoning{}, false
	}
	d := decision{
		systems: s,
		id:      id,
		subject: s.World.Subject(id),
		chosen:  s.Minds.Doing(id),
		options: s.Minds.Options(id),
	}
	reasoning := Reasoning{Text: d.explain(), Options: []Option{}, Tree: s.Minds.Tree(id)}
	for _, o := range d.options {
		reasoning.Options = append(reasoning.Options, optionOf(o, d.chosen))
	}
	return reasoning, true
}

func optionOf(o ai.Option, chosen *ai.Action) Option {
	return Option{
		Action: o.Action.Name,
		Rank:   o.Action.Rank.String(),
		Weight: o.Weight,
		Reason: o.Reason,
		Chosen: o.Action == chosen,
	}
}

// decision puts one mind's latest choice into sentences.
type decision struct {
	systems *system.Set
	id      world.ID
	subject string
	chosen  *ai.Action  // nil if it is running none
	options []ai.Option // strongest first
}

// explain says what was chosen and why, and what is wrong that no choice could put right.
func (d decision) explain() string {
	switch machine := whyMachine(d.systems, d.id); {
	case machine != "":
		return machine
	case d.systems.Orders.IsWorkshop(d.id):
		return newInquiry(d.systems).WhyWorkshop(d.id)
	case len(d.options) == 0 && d.chosen == nil:
		return d.subject + " does nothing by itself."
	}
	return strings.Join(slices.Concat(d.choice(), d.unmetDesires(), d.grievances()), " ")
}

func (d decision) choice() []string {
	const noWayHome = "There is no way home; order connect to plan one."
	stranded := d.systems.Orders.Stranded(d.id)
	if stranded && (d.chosen == nil || d.chosen.Rank == ai.Leisure) {
		return []string{d.subject + " is waiting for rescue.", noWayHome}
	}
	sentences := []string{fmt.Sprintf("%s is %s%s.", d.subject, doing(d.systems, d.id), d.systems.Orders.Errand(d.id))}
	if d.chosen != nil {
		sentences = append(sentences, d.whyChosen())
	}
	sentences = append(sentences, d.whyFighting()...)
	if flood, coming := d.systems.Floods.Threat(d.id); coming {
		sentences = append(sentences, fmt.Sprintf("The %s is about to flood %v.", flood.Fluid.Label, flood.At))
	}
	if stranded {
		sentences = append(sentences, noWayHome)
	}
	return sentences
}

// whyFighting says why a colonist's fight goes on, and how it is going.
func (d decision) whyFighting() []string {
	const notableTicks = 4 * world.TicksPerSecond
	s := d.systems
	fight, fighting := s.Combat.Fight(d.id)
	if !fighting || !s.Orders.Commands(d.id) {
		return nil
	}
	cause := "is in sight and can be got at; move or alarm calls " + d.subject + " off"
	switch {
	case fight.Ordered:
		cause = "is the target of an order; dismiss ends it"
	case fight.Provoked:
		cause = "is attacking the colony; move calls " + d.subject + " off"
	case s.Combat.OnGuard(d.id):
		cause = "has come to the guard post"
	}
	sentences := []string{fmt.Sprintf("%s, at %d%% health, %s.", s.World.Subject(fight.Foe), fight.Health, cause)}
	if fight.StalledTicks >= notableTicks {
		sentences = append(sentences, fmt.Sprintf("It has lost no health for %d seconds.", fight.StalledTicks/world.TicksPerSecond))
	}
	return sentences
}

// precedence says, for each rank above work, what its actions come before.
var precedence = [...]string{ai.Need: "work", ai.Order: "work and needs", ai.Survival: "everything else"}

func (d decision) whyChosen() string {
	work := d.systems.Orders
	switch {
	case d.chosen.Rank > ai.Work:
		return d.whyBeforeWork()
	case d.chosen.Rank == ai.Leisure && len(work.Duties(d.id)) > 0:
		return d.whyNotWorking()
	case work.Commands(d.id) && slices.Contains(work.Labours(), d.chosen.Name):
		return "Of the open jobs with the highest priority, it was the nearest."
	}
	return d.compareWithRunnerUp()
}

func (d decision) whyBeforeWork() string {
	outranked := precedence[d.chosen.Rank]
	for _, desire := range d.systems.Life.Desires(d.id) {
		if slices.Contains(desire.Actions, d.chosen.Name) {
			return fmt.Sprintf("%s %s, and that comes before %s.", d.subject, desire.Feeling, outranked)
		}
	}
	return "That comes before " + outranked + "."
}

func (d decision) whyNotWorking() string {
	sentence := d.subject + " is not at work"
	limited := slices.IndexFunc(d.options, func(o ai.Option) bool { return o.Action.Rank == ai.Work && o.Limit != "" })
	if limited >= 0 {
		sentence += ": " + d.options[limited].Reason
	}
	var off []string
	for _, duty := range d.systems.Orders.Duties(d.id) {
		if !duty.On {
			off = append(off, world.Declared{Name: duty.Action.Name}.Spoken())
		}
	}
	if off != nil {
		sentence += " (switched off: " + text.Join(off, "and") + ")"
	}
	return sentence + "."
}

// compareWithRunnerUp says how the chosen action fared against the best of the others.
func (d decision) compareWithRunnerUp() string {
	own := slices.IndexFunc(d.options, func(o ai.Option) bool { return o.Action == d.chosen })
	next := slices.IndexFunc(d.options, func(o ai.Option) bool { return o.Action != d.chosen && o.Weight != 0 })
	if next < 0 {
		return "Nothing more pressing could be done."
	}
	rival := d.options[next]
	switch {
	case rival.Action.Rank < d.chosen.Rank:
		return fmt.Sprintf("That comes before %s, and nothing more pressing could be done.", rival.Action.Rank)
	case own >= 0 && rival.Weight >= d.options[own].Weight:
		return fmt.Sprintf("It was drawn by lot, over %s.", rival.Action.Name)
	case rival.Reason != "":
		return fmt.Sprintf("It won over %s, which was held back: %s.", rival.Action.Name, rival.Reason)
	}
	return fmt.Sprintf("It won over %s by weight.", rival.Action.Name)
}

func (d decision) unmetDesires() (sentences []string) {
	for _, desire := range d.systems.Life.Desires(d.id) {
		if obstacle := d.obstacleTo(desire); desire.Pressing && obstacle != "" {
			sentences = append(sentences, fmt.Sprintf("%s %s, but %s.", d.subject, desire.Feeling, obstacle))
		}
	}
	if sentences != nil && d.systems.Combat.Sheltering(d.id) {
		sentences = append(sentences, "While the alarm is on, only what is near a hearth is in reach.")
	}
	return sentences
}

// obstacleTo says what was not found, if none of a desire's actions could be
// taken. It gives the reason of the last, which is the action that settles for least.
func (d decision) obstacleTo(desire life.Desire) (obstacle string) {
	for _, o := range d.options {
		if !slices.Contains(desire.Actions, o.Action.Name) {
			continue
		}
		if o.Weight > 0 {
			return ""
		}
		if o.Limit != "" && !o.RuledOut {
			obstacle = o.Reason
		}
	}
	return obstacle
}

// grievances gives the worst reasons for an unhappy mood, or what a high one does, in one sentence or none.
func (d decision) grievances() []string {
	const maxReasons = 3
	if !d.systems.Walkers.Walks(d.id) {
		return nil
	}
	described := d.systems.Life.Describe(d.id)
	if described.Eager {
		return []string{fmt.Sprintf("%s is %s, and works a quarter faster.", d.subject, described.MoodWord)}
	}
	if !described.Unhappy {
		return nil
	}
	var worst []string
	for _, reason := range described.Reasons {
		if reason.Mood < 0 && len(worst) < maxReasons {
			worst = append(worst, reason.Text)
		}
	}
	return []string{fmt.Sprintf("%s is %s: %s.", d.subject, described.MoodWord, strings.Join(worst, "; "))}
}
