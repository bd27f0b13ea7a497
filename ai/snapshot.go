package ai

import (
	"fmt"
	"hash/fnv"

	"colony/ai/nav"
	"colony/internal/record"
	"colony/world"
	"colony/world/fixed"
)

// Snapshot returns the state of every mind.
func (m *Minds) Snapshot() record.Minds {
	saved := record.Minds{Round: int32(m.round.number), RoundBegan: int32(m.round.began)}
	for id, mind := range m.minds.All() {
		r := record.Mind{ID: uint64(id), Eager: mind.eager, Round: int32(mind.round), Weight: int32(mind.weight), Since: int32(mind.since)}
		for _, o := range mind.options {
			option := record.Option{
				Action: o.Name, RetryAt: int32(o.retryAt), Failures: o.failures, Weight: int32(o.weight), Verdict: int32(o.verdict),
			}
			for _, s := range o.sensors {
				option.Sensed = append(option.Sensed, mind.board[s.slot].record())
			}
			r.Options = append(r.Options, option)
		}
		if action := mind.current; action != nil {
			r.Doing, r.Shape = action.Name, action.tree.shape()
			for _, v := range mind.slots[:action.tree.slots] {
				r.Slots = append(r.Slots, v.record())
			}
			for i, state := range mind.run {
				if state.running {
					r.Running = append(r.Running, record.Point{X: int32(i), Y: state.count})
				}
			}
		}
		saved.Minds = append(saved.Minds, r)
	}
	return saved
}

// NewOptionRecord returns an action that has just been granted, as it is saved.
func NewOptionRecord(action string) record.Option {
	return record.Option{Action: action, Verdict: int32(unweighed)}
}

func (v Value) record() record.Value {
	return record.Value{Kind: uint8(v.kind), Cost: int32(v.cost), Bits: v.bits}
}

func valueFrom(r record.Value) Value { return Value{valueKind(r.Kind), nav.Cost(r.Cost), r.Bits} }

// shape tells apart trees whose running states cannot be exchanged.
func (t *tree) shape() uint32 {
	digest := fnv.New32a()
	for _, n := range t.nodes {
		digest.Write(append([]byte(n.word), byte(n.end), byte(n.end>>8)))
	}
	for _, name := range t.names {
		digest.Write([]byte(name))
	}
	return digest.Sum32()
}

// Restore puts the minds of a restored world back as they were. Do it last: an
// action whose tree has changed since the save is ended, through the end hooks.
func (m *Minds) Restore(saved record.Minds) error {
	m.round = round{int(saved.Round), int(saved.RoundBegan)}
	for _, r := range saved.Minds {
		if err := m.restore(r); err != nil {
			return fmt.Errorf("the mind of entity %d: %w", r.ID, err)
		}
	}
	return nil
}

func (m *Minds) restore(r record.Mind) error {
	id := world.ID(r.ID)
	mind := m.minds.Get(id)
	if mind == nil {
		return fmt.Errorf("its kind has no %s", MindComponent)
	}
	mind.options, mind.summary = mind.options[:0], summary{}
	for _, saved := range r.Options {
		action, err := m.Action(saved.Action)
		if err != nil {
			return err
		}
		m.Grant(id, action)
		i, _ := mind.find(action)
		mind.options[i] = option{
			Action: action, retryAt: int(saved.RetryAt), weight: fixed.Num(saved.Weight), verdict: verdict(saved.Verdict),
			failures: min(saved.Failures, mostDoublings), found: true,
		}
		for j := range min(len(saved.Sensed), len(action.sensors)) {
			mind.board[action.sensors[j].slot] = valueFrom(saved.Sensed[j])
		}
	}
	mind.eager, mind.round, mind.weight, mind.since = r.Eager, int(r.Round), fixed.Num(r.Weight), int(r.Since)
	if r.Doing == "" {
		return nil
	}
	action, err := m.Action(r.Doing)
	if err != nil {
		return err
	}
	mind.current = action
	if r.Shape != action.tree.shape() || len(r.Slots) != action.tree.slots {
		m.stop(id, mind)
		return nil
	}
	for i, v := range r.Slots {
		mind.slots[i] = valueFrom(v)
	}
	for _, node := range r.Running {
		if node.X < 0 || int(node.X) >= len(action.tree.nodes) {
			return fmt.Errorf("the tree of %s has no node %d", action.Name, node.X)
		}
		mind.run[node.X] = nodeState{running: true, count: node.Y}
	}
	return nil
}
