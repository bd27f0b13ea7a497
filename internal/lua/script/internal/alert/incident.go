package alert

import (
	"slices"

	"colony/world"
)

// Reaction is what the terminal game does about an incident.
type Reaction string

// The reactions.
const (
	Pause   Reaction = "pause"
	Slow    Reaction = "slow"
	Nothing Reaction = "nothing"
)

// IncidentSpec is a kind of happening for which the player chooses a reaction.
type IncidentSpec struct {
	world.Declared
	Label    string `lua:"required"` // "a guardian"
	About    string
	Reaction string
}

// Default returns the reaction until the player chooses another.
func (spec IncidentSpec) Default() Reaction { return Reaction(spec.Reaction) }

// Announcement is an incident that a script has raised.
type Announcement struct {
	Incident, Text string
	At             world.Point
}

// Announcements are the latest few. Only a screen reads them, as they are made, so they are not saved.
type Announcements struct {
	latest []Announcement
	made   int
}

// Add returns an error if its incident is not among those declared.
func (as *Announcements) Add(a Announcement, declared []IncidentSpec) error {
	const kept = 16
	kind, err := world.Find("incident", a.Incident, declared, func(spec IncidentSpec) string { return spec.Name })
	if err != nil {
		return err
	}
	a.Incident = kind.Name
	if len(as.latest) == kept {
		as.latest = slices.Delete(as.latest, 0, 1)
	}
	as.latest = append(as.latest, a)
	as.made++
	return nil
}

// Since returns those that followed the first so many, and how many there have been. Do not change them.
func (as *Announcements) Since(seen int) (latest []Announcement, made int) {
	return as.latest[max(0, len(as.latest)-(as.made-seen)):], as.made
}
