package ai

import (
	"colony/world"
	"colony/world/fixed"
)

// MindComponent is the name under which kinds ask for a mind.
const MindComponent = "mind"

// Minds runs every mind in one world.
type Minds struct {
	Library
	world   *world.World
	actions []*Action   // in the order of definition
	born    [][]*Action // by kind: the actions that it starts with
	minds   world.Table[mind]

	memory   mindMemory
	schedule senseSchedule
	watch    watchList
	context  Context // of the mind that last ran a word

	onStart []func(world.ID, *Action)
	onEnd   []func(world.ID, *Action)
}

// mind is the state of one entity.
type mind struct {
	options []option // in the order of definition
	summary optionSummary

	current *Action   // the running action, or nil
	weight  fixed.Num // that current was chosen with
	since   int       // the tick on which current started

	due   bool // it senses and decides at the next chance, whatever the schedule
	round int  // the last round in which its low-priority sensors ran

	blackboard []Value     // what its sensors have found
	treeSlots  []Value     // the values of the running tree
	nodeStates []nodeState // and the states of its nodes
}

// NewMinds returns minds that can do nothing yet. Add words to their library,
// then call Define.
func NewMinds(w *world.World) *Minds {
	m := &Minds{world: w}
	registerBuiltins(&m.Library, w)
	m.Inputs.Add("has_action", m.bindHasAction)
	return m
}

// Action finds an action by name.
func (m *Minds) Action(name string) (*Action, error) {
	return world.Find("action", name, m.actions, func(a *Action) string { return a.Name })
}

// BornWith lists the actions that a kind starts with.
func (m *Minds) BornWith(kind *world.Kind) []*Action { return m.born[kind.Index] }

// mindComponent is the [world.Component].
type mindComponent struct{ minds *Minds }

func (c mindComponent) Attach(id world.ID, kind *world.Kind) {
	m := c.minds
	added := m.minds.Add(id)
	*added = mind{due: true}
	m.memory.allocate(added)
	for _, action := range m.born[kind.Index] {
		m.Grant(id, action)
	}
}

func (c mindComponent) Detach(id world.ID) {
	m := c.minds
	mind := m.minds.Get(id)
	m.stop(id, mind)
	m.memory.release(mind)
	m.minds.Delete(id)
	m.watch.minds.Delete(id)
}

// OnStart has hook called as any action starts.
func (m *Minds) OnStart(hook func(world.ID, *Action)) { m.onStart = append(m.onStart, hook) }

// OnEnd has hook called as any action ends, however it ends.
func (m *Minds) OnEnd(hook func(world.ID, *Action)) { m.onEnd = append(m.onEnd, hook) }

// Nudge has a mind sense and decide at the next chance, without waiting for its turn.
func (m *Minds) Nudge(id world.ID) {
	if mind := m.minds.Get(id); mind != nil {
		mind.due = true
	}
}

// Interrupt ends what a mind is doing. It must not be called from a tree.
func (m *Minds) Interrupt(id world.ID) {
	if mind := m.minds.Get(id); mind != nil {
		m.stop(id, mind)
	}
}

// Doing returns the action that a mind is running, or nil.
func (m *Minds) Doing(id world.ID) *Action {
	if mind := m.minds.Get(id); mind != nil {
		return mind.current
	}
	return nil
}
