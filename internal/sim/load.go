package sim

import (
	"fmt"
	"slices"
	"strings"

	"colony/internal/record"
	"colony/internal/sim/savedmods"
	"colony/internal/sim/system"
	"colony/internal/text"
	"colony/saves"
)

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
	past, err := readHistory(file)
	if err != nil {
		return nil, err
	}
	return resume(file, past, options)
}

// Adapted says how the rules differed from those of the save that the game was
// opened from, and what was lost by it. It is empty if they did not.
func (g *Game) Adapted() string {
	if g.difference == "" {
		return ""
	}
	return strings.TrimSpace(text.Capital(g.difference) + ". " + g.losses)
}

// resume returns a game that goes on from a file. Its history starts afresh if the
// past would not lead to it: that is, under other rules or with other systems.
func resume(file saves.File, past history, options Options) (*Game, error) {
	g, err := restore(file, stateSections(file), options)
	if err != nil {
		return nil, err
	}
	summary, err := saves.Unpack[Summary](file.Sections, summarySection)
	if err != nil {
		return nil, err
	}
	g.id = summary.ID
	g.ironman = summary.Ironman
	g.rewinds = int(summary.Rewinds)
	g.history = past
	if g.difference == "" && len(g.systems.SectionNames()) > len(stateSections(file)) {
		g.difference = "it was saved by an earlier version of the game"
	}
	if g.difference != "" {
		return g, g.beginHistory()
	}
	return g, nil
}

// stateSections returns the sections of a file that belong to systems.
func stateSections(file saves.File) []saves.Section {
	return slices.DeleteFunc(slices.Clone(file.Sections), func(s saves.Section) bool {
		return slices.Contains([]string{summarySection, basisSection, historySection, crashSection}, s.Name)
	})
}

// restore builds a game with no history from a snapshot that was taken under a file's
// rules. If those are not the rules that load now, the game is adapted.
func restore(file saves.File, snapshot []saves.Section, options Options) (*Game, error) {
	scripts, catalog, err := savedmods.Load(file.Mods, savedmods.Options{
		Mods:          options.Mods,
		Library:       options.Library,
		Print:         options.Print,
		Without:       options.Without,
		RefuseChanged: options.RefuseChanged,
	})
	if err != nil {
		return nil, err
	}
	basis, err := saves.Unpack[record.Basis](file.Sections, basisSection)
	if err != nil {
		return nil, err
	}
	difference := rulesDifference(file, basis, scripts)
	systems, losses, err := system.Load(options.systems(), system.Saved{
		Sections:    snapshot,
		Basis:       basis,
		Scripts:     scripts,
		Catalog:     catalog,
		Changed:     difference != "",
		ModsChanged: len(modDifferences(file.Mods, scripts)) > 0,
	})
	if failure := savedmods.FailedMigration(err); failure != nil {
		return nil, failure
	}
	if err != nil && difference != "" {
		return nil, fmt.Errorf("%s: %w", difference, err)
	}
	if err != nil {
		return nil, err
	}
	return &Game{systems: systems, difference: difference, losses: losses}, nil
}
