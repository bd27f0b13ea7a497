package sim

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"colony/internal/record"
	"colony/internal/text"
	"colony/saves"
)

// rulesVersion goes up when a change to the game would make an old log of
// commands play out differently.
const rulesVersion = 2

// These sections are in a save, and are not part of the game's state.
const (
	historySection = "history"
	basisSection   = "basis"
)

type history record.History

func (h *history) note(tick int, c Command) {
	h.Commands = append(h.Commands, record.Named{Name: c.String(), Value: int32(tick)})
}

// beginHistory makes the present the state that replays start from.
func (g *Game) beginHistory() error {
	sections, err := g.snapshot()
	g.history = history{}
	for _, section := range sections {
		g.history.Origin = append(g.history.Origin, record.Section(section))
	}
	return err
}

// File returns the game as it is saved. It shares nothing with the game.
func (g *Game) File() (saves.File, error) {
	sections, err := g.snapshot()
	if err != nil {
		return saves.File{}, err
	}
	basis, errBasis := saves.Pack(basisSection, g.basis())
	past, errPast := saves.Pack(historySection, record.History(g.history))
	return saves.File{Rules: rulesVersion, Mods: g.Mods(), Sections: append(sections, basis, past)}, errors.Join(errBasis, errPast)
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
	g, _, err := open(file, options)
	return g, err
}

// open restores a file. If the rules are not those that it was saved under, it
// says how they differ, and the game is adapted and starts its history afresh.
func open(file saves.File, options Options) (g *Game, difference string, err error) {
	scripts, catalog, err := loadSavedRules(file.Mods, options)
	if err != nil {
		return nil, "", err
	}
	if difference = differenceFrom(file, scripts.Mods()); difference != "" {
		if g, err = adapt(file.Sections, scripts, catalog); err != nil {
			return nil, "", fmt.Errorf("%s: %w", difference, err)
		}
		g.adapted = strings.TrimSpace(text.Capital(difference) + ". " + g.adapted)
		return g, difference, g.beginHistory()
	}
	if g, err = restore(file.Sections, scripts, catalog); err != nil {
		return nil, "", err
	}
	past, err := saves.Unpack[record.History](file.Sections, historySection)
	g.history = history(past)
	return g, "", err
}

// ErrDiverged is the error of a replay that does not end in the saved state.
var ErrDiverged = errors.New("the replay differs from the save")

// Verify plays a save's commands from its start, and compares the result with the
// save. It returns the ticks and the commands that it played.
func Verify(path string, options Options) (ticks, commands int, err error) {
	file, err := saves.Read(path)
	if err != nil {
		return 0, 0, err
	}
	if ticks, commands, err = verify(file, options); err != nil {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return ticks, commands, err
}

func verify(file saves.File, options Options) (ticks, commands int, err error) {
	options.Print = nil
	saved, difference, err := open(file, options)
	if err != nil {
		return 0, 0, err
	}
	if difference != "" {
		return 0, 0, fmt.Errorf("it cannot be replayed: %s", difference)
	}
	var origin []saves.Section
	for _, section := range saved.history.Origin {
		origin = append(origin, saves.Section(section))
	}
	scripts, catalog, err := loadSavedRules(file.Mods, options)
	if err != nil {
		return 0, 0, err
	}
	g, err := restore(origin, scripts, catalog)
	if err != nil {
		return 0, 0, fmt.Errorf("the start of its history: %w", err)
	}
	start := g.Tick()
	if err := g.replay(saved.history.Commands, saved.Tick()); err != nil {
		return 0, 0, err
	}
	sections, err := g.snapshot()
	for _, section := range sections {
		if !slices.ContainsFunc(file.Sections, func(s saves.Section) bool { return s.Name == section.Name && bytes.Equal(s.Data, section.Data) }) {
			return 0, 0, fmt.Errorf("%w at tick %d, in the section %q", ErrDiverged, g.Tick(), section.Name)
		}
	}
	return g.Tick() - start, len(saved.history.Commands), err
}

func (g *Game) replay(commands []record.Named, until int) error {
	for _, logged := range commands {
		if tick := int(logged.Value); tick < g.Tick() || tick > until {
			return fmt.Errorf("%w: %q is logged out of order, at tick %d", ErrDiverged, text.Clip(logged.Name), tick)
		}
		for g.Tick() < int(logged.Value) {
			g.Step()
		}
		command, err := Parse(logged.Name)
		if err == nil {
			_, err = g.Do(command)
		}
		if err != nil {
			return fmt.Errorf("%w at tick %d, where %q is refused: %w", ErrDiverged, g.Tick(), text.Clip(logged.Name), err)
		}
	}
	for g.Tick() < until {
		g.Step()
	}
	return nil
}
