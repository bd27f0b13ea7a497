package ai

import (
	"colony/world"
	"colony/world/fixed"
)

// Act runs one tick of every running tree.
func (m *Minds) Act() {
	for id, mind := range m.minds.All() {
		action := mind.current
		if action == nil || !m.world.Alive(id) {
			continue
		}
		status := action.tree.tick(m.contextOf(id, mind), rootNode)
		if status == Running {
			continue
		}
		if i, has := mind.findOption(action); has {
			mind.options[i].scheduleRetry(m.world.Tick(), status)
		}
		m.stop(id, mind)
	}
}

// start ends the running action, if there is one, and begins another.
func (m *Minds) start(id world.ID, mind *mind, action *Action, weight fixed.Num) {
	m.stop(id, mind)
	mind.current = action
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
	mind.current = nil
	mind.weight = 0
	mind.since = 0
	mind.due = true
	for _, hook := range m.onEnd {
		hook(id, action)
	}
}
