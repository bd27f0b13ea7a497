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

// ErrDiverged is the error of a replay that does not go as the game did.
var ErrDiverged = errors.New("the replay differs from the save")

// Replay is the history in a save, or the last stretch in a crash file. A game that
// it drives keeps a history of its own, which is how it knows its place.
type Replay struct {
	First *Moment
	End   int    // the tick
	Crash string // the fault that it ends in, if it is a crash file

	recorded history
	// saved is the state in the file: the end of the replay or, after a crash, its start.
	// A system that is newer than the file has no section in it, and is not compared.
	saved   []saves.Section
	crashed bool
}

// OpenReplay reads a replay, and returns the game at its start. A replay needs the
// rules and the mods that it was played by.
func OpenReplay(path string, options Options) (*Replay, *Game, error) {
	file, err := saves.Read(path)
	if err != nil {
		return nil, nil, err
	}
	r, g, err := openReplay(file, options)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	return r, g, nil
}

func openReplay(file saves.File, options Options) (*Replay, *Game, error) {
	if err := checkReplayable(file); err != nil {
		return nil, nil, err
	}
	past, err := readHistory(file)
	if err != nil {
		return nil, nil, err
	}
	g, err := restore(file, stateSections(file), options)
	if err != nil {
		return nil, nil, err
	}
	if g.difference != "" {
		return nil, nil, fmt.Errorf("it cannot be replayed: %s", g.difference)
	}
	r := &Replay{End: g.Tick(), recorded: past, saved: stateSections(file)}
	if _, crashed := findSection(file.Sections, crashSection); crashed {
		g.history = past.branch()
		err = r.appendCrash(file)
	} else {
		g, err = restoreOrigin(file, past, options)
	}
	if err != nil {
		return nil, nil, err
	}
	r.First, err = g.Moment()
	return r, g, err
}

func findSection(sections []saves.Section, name string) (data []byte, found bool) {
	for _, section := range sections {
		if section.Name == name {
			return section.Data, true
		}
	}
	return nil, false
}

// appendCrash extends the replay to the fault in a crash file.
func (r *Replay) appendCrash(file saves.File) error {
	crash, err := saves.Unpack[record.Crash](file.Sections, crashSection)
	cause, _, _ := strings.Cut(crash.Cause, "\n")
	r.crashed = true
	r.Crash = text.Clean(cause)
	r.End = int(crash.Tick)
	r.recorded.Commands = slices.Concat(r.recorded.Commands, crash.Commands)
	r.recorded.Checkpoints = slices.Concat(r.recorded.Checkpoints, crash.Checkpoints)
	return err
}

// restoreOrigin returns a saved game as it was when its history began.
func restoreOrigin(file saves.File, past history, options Options) (*Game, error) {
	snapshot, err := past.originSections()
	if err != nil {
		return nil, err
	}
	g, err := restore(file, snapshot, options)
	if err != nil {
		return nil, fmt.Errorf("the start of its history: %w", err)
	}
	g.history = history{origin: past.origin}
	return g, nil
}

// Done reports whether a game has played all of the replay.
func (r *Replay) Done(g *Game) bool {
	return g.Tick() >= r.End && len(g.history.Commands) >= len(r.recorded.Commands)
}

// Commands yields the tick and the text of each command that the replay gives.
func (r *Replay) Commands(yield func(tick int, line string) bool) {
	for _, logged := range r.recorded.Commands[len(r.First.history.Commands):] {
		if !yield(int(logged.Tick), logged.Line) {
			return
		}
	}
}

// Advance gives a game the commands that are due, and then runs a tick if there
// is one left. It fails with [ErrDiverged] at the first sign of a difference.
func (r *Replay) Advance(g *Game) error {
	if err := r.giveCommands(g); err != nil {
		return err
	}
	if g.Tick() >= r.End {
		return nil
	}
	g.Step()
	if r.crashed && g.Tick() == r.End {
		return nil // the tick that crashed never came to its checkpoint
	}
	return r.compareCheckpoint(g)
}

func (r *Replay) giveCommands(g *Game) error {
	for next := len(g.history.Commands); next < len(r.recorded.Commands); next++ {
		line := r.recorded.Commands[next].Line
		tick := int(r.recorded.Commands[next].Tick)
		if tick < g.Tick() || tick > r.End {
			return fmt.Errorf("%w: %q is logged out of order, at tick %d", ErrDiverged, text.Clip(line), tick)
		}
		if tick > g.Tick() {
			break
		}
		if err := g.doLine(line); err != nil {
			return fmt.Errorf("%w at tick %d, where %q is refused: %w", ErrDiverged, tick, text.Clip(line), err)
		}
	}
	return nil
}

func (r *Replay) compareCheckpoint(g *Game) error {
	section := g.systems.CheckedSection()
	if _, saved := findSection(r.saved, section); !saved {
		return nil
	}
	got, _ := g.history.checkpointAt(g.Tick())
	if want, logged := r.recorded.checkpointAt(g.Tick()); !logged || got != want {
		return fmt.Errorf("%w at the checkpoint of tick %d, in the section %q", ErrDiverged, g.Tick(), section)
	}
	return nil
}

// Verify plays a game to the replay's end, and compares it with the save. It
// returns the ticks and the commands that it played. If it is a crash file's, and
// the fault is still there, it panics as the game did.
func (r *Replay) Verify(g *Game) (ticks, commands int, err error) {
	for !r.Done(g) {
		if err := r.Advance(g); err != nil {
			return 0, 0, err
		}
	}
	if !r.crashed {
		if err := r.compareEnd(g); err != nil {
			return 0, 0, err
		}
	}
	return g.Tick() - int(r.First.Tick), len(g.history.Commands) - len(r.First.history.Commands), nil
}

func (r *Replay) compareEnd(g *Game) error {
	sections, err := g.systems.Snapshot()
	for _, section := range sections {
		if want, saved := findSection(r.saved, section.Name); saved && !bytes.Equal(section.Data, want) {
			return fmt.Errorf("%w at its end, tick %d, in the section %q", ErrDiverged, g.Tick(), section.Name)
		}
	}
	return err
}
