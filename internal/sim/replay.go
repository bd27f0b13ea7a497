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
	final    []saves.Section // the state that it ends in; nil after a crash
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

func openReplay(file saves.File, options Options) (r *Replay, g *Game, err error) {
	past, err := saves.Unpack[history](file.Sections, historySection)
	if err != nil {
		return nil, nil, err
	}
	g, err = restore(file, stateSections(file), options)
	if err != nil {
		return nil, nil, err
	}
	if g.difference != "" {
		return nil, nil, fmt.Errorf("it cannot be replayed: %s", g.difference)
	}
	g.history = past
	if slices.ContainsFunc(file.Sections, func(s saves.Section) bool { return s.Name == crashSection }) {
		r, err = replayOfCrash(file, g)
	} else {
		r = &Replay{End: g.Tick(), recorded: past, final: file.Sections}
		g, err = restoreOrigin(file, past, options)
	}
	if err != nil {
		return nil, nil, err
	}
	r.First, err = g.Moment()
	return r, g, err
}

func replayOfCrash(file saves.File, lastGood *Game) (*Replay, error) {
	crash, err := saves.Unpack[record.Crash](file.Sections, crashSection)
	cause, _, _ := strings.Cut(crash.Cause, "\n")
	past := lastGood.history
	past.Commands, past.Checkpoints = slices.Concat(past.Commands, crash.Commands), slices.Concat(past.Checkpoints, crash.Checkpoints)
	return &Replay{End: int(crash.Tick), Crash: text.Clean(cause), recorded: past}, err
}

// restoreOrigin returns a saved game as it was when its history began.
func restoreOrigin(file saves.File, past history, options Options) (*Game, error) {
	var snapshot []saves.Section
	for _, section := range past.Origin {
		snapshot = append(snapshot, saves.Section(section))
	}
	g, err := restore(file, snapshot, options)
	if err != nil {
		return nil, fmt.Errorf("the start of its history: %w", err)
	}
	g.history = history{Origin: past.Origin}
	return g, nil
}

// Done reports whether a game has played all of the replay.
func (r *Replay) Done(g *Game) bool {
	return g.Tick() >= r.End && len(g.history.Commands) >= len(r.recorded.Commands)
}

// LastCommand returns the latest command that a game has been given, and when.
func (g *Game) LastCommand() (line string, tick int) {
	if len(g.history.Commands) == 0 {
		return "", 0
	}
	last := g.history.Commands[len(g.history.Commands)-1]
	return last.Name, int(last.Value)
}

// Commands yields the tick and the text of each command that the replay gives.
func (r *Replay) Commands(yield func(tick int, line string) bool) {
	for _, logged := range r.recorded.Commands[len(r.First.history.Commands):] {
		if !yield(int(logged.Value), logged.Name) {
			return
		}
	}
}

// Advance gives a game the commands that are due, and then runs a tick if there
// is one left. It fails with [ErrDiverged] at the first sign of a difference.
func (r *Replay) Advance(g *Game) error {
	for next := len(g.history.Commands); next < len(r.recorded.Commands); next++ {
		logged := r.recorded.Commands[next]
		if tick := int(logged.Value); tick < g.Tick() || tick > r.End {
			return fmt.Errorf("%w: %q is logged out of order, at tick %d", ErrDiverged, text.Clip(logged.Name), tick)
		} else if tick > g.Tick() {
			break
		}
		command, err := Parse(logged.Name)
		if err == nil {
			_, err = g.Do(command)
		}
		if err != nil {
			return fmt.Errorf("%w at tick %d, where %q is refused: %w", ErrDiverged, g.Tick(), text.Clip(logged.Name), err)
		}
	}
	if g.Tick() >= r.End {
		return nil
	}
	g.Step()
	p, got, want := g.systems.CheckedSection(), g.history.Checkpoints, r.recorded.Checkpoints
	// The tick that crashed never came to its checkpoint.
	if p == "" || r.Crash != "" && g.Tick() == r.End {
		return nil
	}
	if latest := len(got) - checkpointSize; len(got) > len(want) || !bytes.Equal(got[latest:], want[latest:len(got)]) {
		return fmt.Errorf("%w at the checkpoint of tick %d, in the section %q", ErrDiverged, g.Tick(), p)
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
	sections, err := g.systems.Snapshot()
	for _, section := range sections {
		same := func(s saves.Section) bool { return s.Name == section.Name && bytes.Equal(s.Data, section.Data) }
		if r.final != nil && !slices.ContainsFunc(r.final, same) {
			return 0, 0, fmt.Errorf("%w at its end, tick %d, in the section %q", ErrDiverged, g.Tick(), section.Name)
		}
	}
	return g.Tick() - int(r.First.Tick), len(g.history.Commands) - len(r.First.history.Commands), err
}
