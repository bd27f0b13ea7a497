package connect

import (
	"encoding/binary"
	"errors"
	"fmt"

	"colony/internal/record"
	"colony/orders/internal/rules"
	"colony/world"
)

// A search can hold some hundred thousand nodes, so they are packed as bytes.
const nodeBytes = 14

// The bits of a packed node's state.
const (
	ladderBit = 1 << iota
	unsupportedBit
	closedBit
)

var errBadSearch = errors.New("the search for a way is damaged")

// Snapshot returns the queue, and how far its first search has come. It is nil if
// nothing waits to be planned.
func (p *Planner) Snapshot() *record.Planning {
	if len(p.queue) == 0 {
		return nil
	}
	s := &p.progress
	saved := &record.Planning{
		Nodes:    make([]byte, 0, len(s.nodes)*nodeBytes),
		Expanded: int32(s.expanded),
		DigTicks: int64(s.digTicks),
		Digs:     int32(s.digs),
	}
	for _, r := range p.queue {
		saved.Queue = append(saved.Queue, r.record())
	}
	for _, n := range s.nodes {
		saved.Nodes = n.pack(saved.Nodes)
	}
	if a := s.aim; a != nil {
		saved.Aim = &record.Aim{Target: a.target.Record(), AtMark: a.atMark, Across: int32(a.across), Down: int32(a.down)}
	}
	return saved
}

// Restore puts back what Snapshot returned.
func (p *Planner) Restore(saved *record.Planning) error {
	if saved == nil {
		return nil
	}
	for _, r := range saved.Queue {
		restored, err := p.requestFrom(r)
		if err != nil {
			return err
		}
		p.enqueue(restored)
	}
	if len(p.queue) == 0 || len(saved.Nodes)%nodeBytes != 0 {
		return errBadSearch
	}
	p.progress = progress{expanded: int(saved.Expanded), digTicks: int(saved.DigTicks), digs: int(saved.Digs)}
	if a := saved.Aim; a != nil {
		p.progress.aim = &aim{target: world.PointFrom(a.Target), atMark: a.AtMark, across: int(a.Across), down: int(a.Down)}
	}
	for packed := saved.Nodes; len(packed) > 0; packed = packed[nodeBytes:] {
		n := unpack(packed, p.progress.nodes)
		if n == nil || !p.Colony.World.Contains(n.at) {
			return errBadSearch
		}
		p.progress.add(n)
	}
	return nil
}

func (r request) record() record.Connection {
	return record.Connection{Goal: r.goal.Record(), Again: r.mode == laterPlan, Priority: uint8(r.priority)}
}

func (p *Planner) requestFrom(saved record.Connection) (request, error) {
	r := request{goal: world.PointFrom(saved.Goal), priority: int(saved.Priority)}
	if !p.Colony.World.Contains(r.goal) || r.priority < rules.LowestPriority || r.priority > rules.HighestPriority {
		return r, fmt.Errorf("the way to %v with priority %d cannot be planned", r.goal, r.priority)
	}
	if saved.Again {
		r.mode = laterPlan
	}
	return r, nil
}

func (n *node) pack(packed []byte) []byte {
	previous := 0
	if n.previous != nil {
		previous = n.previous.index + 1
	}
	packed = binary.LittleEndian.AppendUint16(packed, uint16(n.at.X))
	packed = binary.LittleEndian.AppendUint16(packed, uint16(n.at.Y))
	packed = binary.LittleEndian.AppendUint32(packed, uint32(n.cost))
	packed = binary.LittleEndian.AppendUint32(packed, uint32(previous))
	state := bitIf(n.hasLadder, ladderBit) | bitIf(n.unsupported, unsupportedBit) | bitIf(n.closed, closedBit)
	return append(packed, byte(n.needs), state)
}

func bitIf(set bool, bit byte) byte {
	if set {
		return bit
	}
	return 0
}

// unpack reads a node. It returns nil if the node does not follow one of the earlier ones.
func unpack(packed []byte, earlier []*node) *node {
	x, y := binary.LittleEndian.Uint16(packed), binary.LittleEndian.Uint16(packed[2:])
	cost, previous := binary.LittleEndian.Uint32(packed[4:]), binary.LittleEndian.Uint32(packed[8:])
	state := packed[13]
	if previous > uint32(len(earlier)) {
		return nil
	}
	n := &node{
		foothold: foothold{at: world.Pt(int(x), int(y)), hasLadder: state&ladderBit != 0, unsupported: state&unsupportedBit != 0},
		needs:    needs(packed[12]),
		closed:   state&closedBit != 0,
		cost:     int(int32(cost)),
	}
	if previous > 0 {
		n.previous = earlier[previous-1]
	}
	return n
}
