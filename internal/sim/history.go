package sim

import (
	"cmp"
	"slices"

	"colony/internal/record"
	"colony/saves"
)

// history only grows, so a copy of it stays true while the game goes on.
type history struct {
	origin      []byte // the first state, kept compressed, since it is large and seldom read
	Commands    []record.Command
	Checkpoints []record.Checkpoint
}

func newHistory(origin []saves.Section) (history, error) {
	compressed, err := saves.Marshal(saves.File{Sections: origin})
	return history{origin: compressed}, err
}

// readHistory returns the history in a save.
func readHistory(file saves.File) (history, error) {
	saved, err := saves.Unpack[record.History](file.Sections, historySection)
	if err != nil {
		return history{}, err
	}
	var origin []saves.Section
	for _, section := range saved.Origin {
		origin = append(origin, saves.Section(section))
	}
	h, err := newHistory(origin)
	h.Commands, h.Checkpoints = saved.Commands, saved.Checkpoints
	return h, err
}

// originSections returns the state that replays start from.
func (h *history) originSections() ([]saves.Section, error) {
	file, err := saves.Unmarshal(h.origin)
	return file.Sections, err
}

// pack returns the history as it is saved.
func (h *history) pack() (saves.Section, error) {
	origin, err := h.originSections()
	if err != nil {
		return saves.Section{}, err
	}
	saved := record.History{Commands: h.Commands, Checkpoints: h.Checkpoints}
	for _, section := range origin {
		saved.Origin = append(saved.Origin, record.Section(section))
	}
	return saves.Pack(historySection, saved)
}

func (h *history) note(tick int, line string) {
	h.Commands = append(h.Commands, record.Command{Line: line, Tick: int32(tick)})
}

// branch returns a copy that can grow apart from h.
func (h *history) branch() history {
	return history{origin: h.origin, Commands: slices.Clip(h.Commands), Checkpoints: slices.Clip(h.Checkpoints)}
}

// checkpointAt returns the checksum that was logged at the end of a tick, if one was.
func (h *history) checkpointAt(tick int) (sum uint32, logged bool) {
	i, logged := slices.BinarySearchFunc(h.Checkpoints, int32(tick), func(c record.Checkpoint, tick int32) int {
		return cmp.Compare(c.Tick, tick)
	})
	if !logged {
		return 0, false
	}
	return h.Checkpoints[i].Sum, true
}

// beginHistory makes the present the state that replays start from.
func (g *Game) beginHistory() error {
	sections, err := g.systems.Snapshot()
	if err != nil {
		return err
	}
	g.history, err = newHistory(sections)
	return err
}

func (g *Game) checkpoint() {
	if sum, due := g.systems.Checkpoint(); due {
		g.history.Checkpoints = append(g.history.Checkpoints, record.Checkpoint{Tick: int32(g.Tick()), Sum: sum})
	}
}

// LastCommand returns the latest command that a game has been given, and when.
func (g *Game) LastCommand() (line string, tick int) {
	if len(g.history.Commands) == 0 {
		return "", 0
	}
	last := g.history.Commands[len(g.history.Commands)-1]
	return last.Line, int(last.Tick)
}
