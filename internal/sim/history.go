package sim

import (
	"encoding/binary"
	"hash/crc32"
	"slices"

	"colony/internal/record"
)

const checkpointSize = crc32.Size

// history only grows, so a copy of it stays true while the game goes on.
type history record.History

func (h *history) note(tick int, line string) {
	h.Commands = append(h.Commands, record.Named{Name: line, Value: int32(tick)})
}

// branch returns a copy that can grow apart from h.
func (h *history) branch() history {
	return history{Origin: h.Origin, Commands: slices.Clip(h.Commands), Checkpoints: slices.Clip(h.Checkpoints)}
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
	if section, sum := g.systems.Checkpoint(); section != "" {
		g.history.Checkpoints = binary.BigEndian.AppendUint32(g.history.Checkpoints, sum)
	}
}
