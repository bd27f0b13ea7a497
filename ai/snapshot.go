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
	saved := record.Minds{Round: int32(m.schedule.round), RoundBegan: int32(m.schedule.roundBegan)}
	for id, mind := range m.minds.All() {
		saved.Minds = append(saved.Minds, mind.record(id))
	}
	return saved
}

func (mind *mind) record(id world.ID) record.Mind {
	r := record.Mind{
		ID:     uint64(id),
		Eager:  mind.due,
		Round:  mind.round,
		WakeAt: mind.wakeAt,
		Weight: int32(mind.weight),
		Since:  int32(mind.since),
	}
	for i := range mind.options {
		r.Options = append(r.Options, mind.options[i].record(mind.blackboard))
	}
	action := mind.current
	if action == nil {
		return r
	}
	r.Doing = action.Name
	r.TreeHash = action.tree.fingerprint()
	for _, v := range mind.treeSlots[:len(action.tree.slotNames)] {
		r.Slots = append(r.Slots, v.record())
	}
	for i, state := range mind.nodeStates {
		if state.running {
			r.Running = append(r.Running, record.Point{X: int32(i), Y: state.count})
		}
	}
	return r
}

func (o *option) record(blackboard []Value) record.Option {
	r := record.Option{
		Action:   o.action.Name,
		RetryAt:  int32(o.retryAt),
		Failures: o.failures,
		Weight:   int32(o.weight),
		Verdict:  int32(o.verdict),
	}
	for _, s := range o.action.sensors {
		r.Sensed = append(r.Sensed, blackboard[s.slot].record())
	}
	return r
}

// NewOptionRecord returns an action that has just been granted, as it is saved.
func NewOptionRecord(action string) record.Option {
	return record.Option{Action: action, Verdict: int32(unweighed)}
}

func (v Value) record() record.Value {
	return record.Value{Kind: uint8(v.kind), Cost: int32(v.cost), Bits: v.bits}
}

func valueFrom(r record.Value) Value { return Value{valueKind(r.Kind), nav.Cost(r.Cost), r.Bits} }

// fingerprint tells apart trees whose running states cannot be exchanged.
func (t *tree) fingerprint() uint32 {
	digest := fnv.New32a()
	for _, n := range t.nodes {
		digest.Write(append([]byte(n.word), byte(n.end), byte(n.end>>8)))
	}
	for _, name := range t.slotNames {
		digest.Write([]byte(name))
	}
	return digest.Sum32()
}

// Restore puts the minds of a restored world back as they were. Do it last: an
// action whose tree has changed since the save is ended, through the end hooks.
func (m *Minds) Restore(saved record.Minds) error {
	m.schedule.round = int(saved.Round)
	m.schedule.roundBegan = int(saved.RoundBegan)
	for _, r := range saved.Minds {
		if err := m.restoreMind(r); err != nil {
			return fmt.Errorf("the mind of entity %d: %w", r.ID, err)
		}
	}
	return nil
}

func (m *Minds) restoreMind(r record.Mind) error {
	id := world.ID(r.ID)
	mind := m.minds.Get(id)
	if mind == nil {
		return fmt.Errorf("its kind has no %s", MindComponent)
	}
	mind.options = mind.options[:0]
	mind.noteOptions()
	for _, saved := range r.Options {
		if err := m.restoreOption(id, mind, saved); err != nil {
			return err
		}
	}
	mind.due = r.Eager
	mind.round = r.Round
	mind.wakeAt = min(r.WakeAt, int32(m.world.Tick()+1+maxSleepTicks))
	mind.weight = fixed.Num(r.Weight)
	mind.since = int(r.Since)
	if r.Doing == "" {
		return nil
	}
	return m.restoreRunningAction(id, mind, r)
}

func (m *Minds) restoreOption(id world.ID, mind *mind, r record.Option) error {
	action, err := m.Action(r.Action)
	if err != nil {
		return err
	}
	m.Grant(id, action)
	i, _ := mind.findOption(action)
	mind.options[i] = option{
		action:   action,
		retryAt:  int(r.RetryAt),
		weight:   fixed.Num(r.Weight),
		verdict:  verdict(r.Verdict),
		failures: min(r.Failures, maxDoublings),
	}
	mind.latestRetry = max(mind.latestRetry, int(r.RetryAt))
	for j := range min(len(r.Sensed), len(action.sensors)) {
		m.screener(0).keep(mind, action, &action.sensors[j], valueFrom(r.Sensed[j]))
	}
	return nil
}

func (m *Minds) restoreRunningAction(id world.ID, mind *mind, r record.Mind) error {
	action, err := m.Action(r.Doing)
	if err != nil {
		return err
	}
	m.setCurrent(id, mind, action)
	if r.TreeHash != action.tree.fingerprint() || len(r.Slots) != len(action.tree.slotNames) {
		m.stop(id, mind)
		return nil
	}
	for i, v := range r.Slots {
		mind.treeSlots[i] = valueFrom(v)
	}
	for _, running := range r.Running {
		index, count := running.X, running.Y
		if index < 0 || int(index) >= len(action.tree.nodes) {
			return fmt.Errorf("the tree of %s has no node %d", action.Name, index)
		}
		mind.nodeStates[index] = nodeState{running: true, count: count}
	}
	return nil
}
