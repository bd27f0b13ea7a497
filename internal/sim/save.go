package sim

import (
	"fmt"

	"colony/internal/record"
	"colony/internal/text"
	"colony/saves"
)

// These sections are in a save, and are not part of the game's state.
const (
	summarySection = "summary"
	basisSection   = "basis"
	historySection = "history"
	crashSection   = "crash"
)

// Summary describes a game without its being opened.
type Summary = record.Summary

// Summary describes the game as a list of saves would.
func (g *Game) Summary() Summary {
	people := g.systems.Story.People()
	return Summary{
		ID:         g.id,
		Colony:     g.systems.Colony.Name,
		Seed:       g.systems.World.Seed(),
		Tick:       int32(g.Tick()),
		Population: int32(g.View().Population()),
		Person:     people.One,
		People:     people.Many,
		Outcome:    g.View().Outcome(),
		Sandbox:    g.systems.Colony.Sandbox,
		Ironman:    g.ironman,
		Rewinds:    int32(g.rewinds),
		Commands:   int32(len(g.history.Commands)),
	}
}

// SetID gives the colony the id that tells its saves from those of any other, even one
// of the same seed. It has no effect on play.
func (g *Game) SetID(id string) { g.id = id }

// Summarise describes the save at a path.
func Summarise(path string) (Summary, error) {
	file, err := saves.Read(path)
	if err != nil {
		return Summary{}, err
	}
	summary, err := saves.Unpack[Summary](file.Sections, summarySection)
	if err != nil {
		return summary, fmt.Errorf("cannot load %s: %w", path, err)
	}
	summary.Colony = text.Clean(summary.Colony)
	summary.Person = text.Clean(summary.Person)
	summary.People = text.Clean(summary.People)
	summary.Outcome = text.Clean(summary.Outcome)
	return summary, nil
}

// File returns the game as it is saved. It shares nothing with the game.
func (g *Game) File() (saves.File, error) {
	m, err := g.Moment()
	if err != nil {
		return saves.File{}, err
	}
	return m.File()
}
