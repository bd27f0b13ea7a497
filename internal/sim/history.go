package sim

import (
	"cmp"
	"slices"

	"colony/internal/record"
)

// history only grows, so a copy of it stays true while the game goes on.
type history record.History

func (h *history) note(tick int, line string) {
	h.Commands = append(h.Commands, record.Command{Line: line, Tick: int32(tick)})
}

// branch returns a copy that can grow apart from h.
func (h *history) branch() history {
	return history{Origin: h.Origin, Commands: slices.Clip(h.Commands), Checkpoints: slices.Clip(h.Checkpoints)}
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
	g.history = history{}
	for _, section := range sections {
		g.history.Origin = append(g.history.Origin, record.Section(section))
	}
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
