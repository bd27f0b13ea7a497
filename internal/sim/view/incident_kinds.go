package view

import (
	"slices"

	"colony/internal/lua/script"
	"colony/world"
)

// IncidentKind is a sort of thing that a player may want the game to stop for. Those that
// mods declare have a namespace.
type IncidentKind string

// The kinds of incident that every game has.
const (
	Raid       IncidentKind = "raid" // foes have been announced, or have arrived
	Fight      IncidentKind = "fight"
	Downing    IncidentKind = "downed"
	Death      IncidentKind = "death" // or any other loss of a colonist
	Stranding  IncidentKind = "stranding"
	CaveIn     IncidentKind = "cave_in" // ground in sight has cracked, and is yet to fall
	Flood      IncidentKind = "flood"
	Asked      IncidentKind = "question"
	NewBarrier IncidentKind = "barrier" // one has been reached
	NewGoal    IncidentKind = "new_goal"
	GoalMet    IncidentKind = "goal_met"
)

type (
	// IncidentSpec describes a kind of incident.
	IncidentSpec = script.IncidentSpec
	// Reaction is what the clock does about an incident.
	Reaction = script.Reaction
)

// The reactions.
const (
	Pause   = script.Pause
	Slow    = script.Slow
	Nothing = script.Nothing
)

// CommonIncidents describes the kinds that every game has.
func CommonIncidents() []IncidentSpec {
	spec := func(kind IncidentKind, reaction Reaction, label, about string) IncidentSpec {
		return IncidentSpec{Declared: world.Declared{Name: string(kind)}, Label: label, About: about, Reaction: string(reaction)}
	}
	return []IncidentSpec{
		spec(Raid, Pause, "a raid", "When foes are announced, and when they arrive."),
		spec(Fight, Slow, "a fight", "When the first blow of a fight falls."),
		spec(Downing, Pause, "a dwarf downed", "When a dwarf is too badly hurt to stand."),
		spec(Death, Pause, "a death", "When a dwarf dies, or leaves for good."),
		spec(Stranding, Pause, "a stranding", "When a dwarf has had no way home for 20 seconds."),
		spec(CaveIn, Pause, "a cave-in", "When a roof in sight cracks, and is about to fall."),
		spec(Flood, Slow, "a flood", "When a dwarf has to run from a flood."),
		spec(Asked, Pause, "a question", "When a question is asked. Its card opens by itself only with a pause."),
		spec(NewBarrier, Pause, "a barrier", "When the miners come to a barrier."),
		spec(NewGoal, Pause, "a great goal", "When a goal is announced. It has a card only with a pause."),
		spec(GoalMet, Nothing, "a goal met", "When a goal is met."),
	}
}

// DeclaredIncidents describes the kinds that the game's mods have added.
func (r Reader) DeclaredIncidents() []IncidentSpec {
	return slices.Clone(r.systems.Scripts.Rules.Incidents)
}

// IncidentSpec describes one kind.
func (r Reader) IncidentSpec(kind IncidentKind) IncidentSpec {
	for _, spec := range append(CommonIncidents(), r.systems.Scripts.Rules.Incidents...) {
		if spec.Name == string(kind) {
			return spec
		}
	}
	return IncidentSpec{Reaction: string(Nothing)}
}
