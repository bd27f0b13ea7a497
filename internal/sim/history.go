package sim

import (
	"encoding/binary"
	"hash/crc32"
	"slices"

	"colony/internal/record"
)

// checkpointTicks is how often each section's hash is logged. The sections take
// turns, so that no one tick bears the cost of a whole snapshot.
const (
	checkpointTicks = 100
	checkpointGap   = checkpointTicks / len(parts)
	checkpointSize  = crc32.Size
)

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
	sections, err := g.snapshot()
	g.history = history{}
	for _, section := range sections {
		g.history.Origin = append(g.history.Origin, record.Section(section))
	}
	return err
}

// checkedAt returns the part whose hash is logged at the end of a tick, or nil.
func checkedAt(tick int) *part {
	if turn := tick % checkpointTicks; turn%checkpointGap == 0 && turn/checkpointGap < len(parts) {
		return &parts[turn/checkpointGap]
	}
	return nil
}

// bulkyParts have a long record for each creature, too slow to pack in a crowd's
// tick. A difference in them soon shows in where things are, which stands in for them.
var bulkyParts = []string{"world", "physics", "travel", "minds", "orders", "life", "combat"}

func (g *Game) checkpoint() {
	p := checkedAt(g.Tick())
	if p == nil {
		return
	}
	var sum uint32
	if g.systems.Orders.Crowded() && slices.Contains(bulkyParts, p.name) {
		sum = g.systems.World.Fingerprint()
	} else {
		section, _ := p.take(g) // a record that cannot be packed fails every save, and is reported there
		sum = crc32.ChecksumIEEE(section.Data)
	}
	g.history.Checkpoints = binary.BigEndian.AppendUint32(g.history.Checkpoints, sum)
}
