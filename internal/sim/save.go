package sim

import (
	"errors"
	"fmt"
	"strings"

	"colony/internal/record"
	"colony/internal/text"
	"colony/saves"
)

// rulesVersion goes up when a change to the game would make an old log of
// commands play out differently.
const rulesVersion = 1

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
	return Summary{
		Colony: g.systems.Colony.Name, Seed: g.systems.World.Seed(), Tick: int32(g.Tick()), Population: int32(g.View().Population()), Outcome: g.View().Outcome(),
		Sandbox: g.systems.Colony.Sandbox, Ironman: g.ironman, Rewinds: int32(g.rewinds),
	}
}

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
	summary.Colony, summary.Outcome = text.Clean(summary.Colony), text.Clean(summary.Outcome)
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

// Load opens a saved game, with its own mods and no others. Each is looked for among
// the options' mods, then where it was, and then in their library. If one cannot be
// used, the error is a [ModsError]. The file is never changed.
func Load(path string, options Options) (*Game, error) {
	file, err := saves.Read(path)
	if err != nil {
		return nil, err
	}
	g, err := Open(file, options)
	if err != nil {
		return nil, fmt.Errorf("cannot load %s: %w", path, err)
	}
	return g, nil
}

// Open is Load for a save that has been read already.
func Open(file saves.File, options Options) (*Game, error) {
	past, err := saves.Unpack[record.History](file.Sections, historySection)
	if err != nil {
		return nil, err
	}
	return open(file, history(past), options)
}

// open restores a file. If the rules are not those that it was saved under, the
// game is adapted to them, and starts its history afresh.
func open(file saves.File, past history, options Options) (g *Game, err error) {
	scripts, catalog, err := loadSavedRules(file.Mods, options)
	if err != nil {
		return nil, err
	}
	if difference := differenceFrom(file, scripts.Mods()); difference == "" {
		g, err = restore(file.Sections, scripts, catalog)
		if err != nil {
			return nil, err
		}
		g.history = past
	} else {
		g, err = adapt(file.Sections, scripts, catalog)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", difference, err)
		}
		g.adapted, err = strings.TrimSpace(text.Capital(difference)+". "+g.adapted), g.beginHistory()
	}
	summary, errSummary := saves.Unpack[Summary](file.Sections, summarySection)
	g.ironman, g.rewinds = summary.Ironman, int(summary.Rewinds)
	return g, errors.Join(err, errSummary)
}
