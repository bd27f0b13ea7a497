package ai

import (
	"colony/world"
	"colony/world/fixed"
)

// Act runs one tick of every running tree.
func (m *Minds) Act() {
	for id, turn := range m.turns.All() {
		if turn.current != nil && int(turn.wakeAt) <= m.world.Tick() && m.world.Alive(id) {
			m.act(id, m.minds.Get(id))
		}
	}
}

func (m *Minds) act(id world.ID, mind *mind) {
	action := mind.current
	c := m.contextOf(id, mind)
	c.sleepLimit = m.sleepLimit(id)
	c.slept = 0
	mind.wakeAt = 0
	status := action.tree.tick(c, rootNode)
	if status == Running {
		if c.slept > 0 {
			mind.wakeAt = int32(m.world.Tick() + 1 + c.slept)
		}
		return
	}
	if i, has := mind.findOption(action); has {
		mind.options[i].scheduleRetry(m.world.Tick(), status)
		mind.latestRetry = max(mind.latestRetry, mind.options[i].retryAt)
	}
	m.stop(id, mind)
}

// Wake ends the sleep of a mind's tree: see [Context.Sleep]. To have the mind decide, use [Minds.Nudge].
func (m *Minds) Wake(id world.ID) {
	if turn := m.turns.Get(id); turn != nil {
		turn.wakeAt = 0
	}
}

// start ends the running action, if there is one, and begins another.
func (m *Minds) start(id world.ID, mind *mind, action *Action, weight fixed.Num) {
	m.stop(id, mind)
	m.setCurrent(id, mind, action)
	mind.weight = weight
	mind.since = m.world.Tick()
	for _, s := range action.sensors {
		mind.treeSlots[s.treeSlot] = mind.blackboard[s.slot]
	}
	mind.clearResults(action)
	for _, hook := range m.onStart {
		hook(id, action)
	}
}

// stop ends the running action, if there is one.
func (m *Minds) stop(id world.ID, mind *mind) {
	action := mind.current
	if action == nil {
		return
	}
	action.tree.halt(m.contextOf(id, mind), rootNode)
	clear(mind.treeSlots)
	m.setCurrent(id, mind, nil)
	mind.weight = 0
	mind.since = 0
	mind.wakeAt = 0
	mind.nudge()
	for _, hook := range m.onEnd {
		hook(id, action)
	}
}
