package ai

import (
	"iter"

	"colony/world"
	"colony/world/fixed"
)

// MindComponent is the name under which kinds ask for a mind.
const MindComponent = "mind"

// Minds runs every mind in one world.
type Minds struct {
	Library
	world     *world.World
	actions   []*Action // in the order of definition
	index     actionIndex
	born      [][]*Action // by kind: the actions that it starts with
	minds     world.Table[mind]
	turns     world.Table[turn]
	atLeisure world.Table[struct{}] // those that do nothing of a higher rank

	memory    mindMemory
	schedule  senseSchedule
	watch     watchList
	context   Context // of the mind that last ran a word in the serial part of a phase
	screening screening

	onStart []func(world.ID, *Action)
	onEnd   []func(world.ID, *Action)
}

// mind is the state of one entity.
type mind struct {
	options     []option  // in the order of definition
	ownsBoard   bool      // its blackboard is not the blank one
	latestRetry int       // the latest retryAt that any of its options has had
	granted     actionSet // those of options
	sensed      actionSet // at least those whose sensors hold a result

	weight fixed.Num // that current was chosen with
	since  int       // the tick on which current started

	*turn

	blackboard []Value     // what its sensors have found
	treeSlots  []Value     // the values of the running tree
	nodeStates []nodeState // and the states of its nodes
}

// turn says what a mind is doing, and when it is next to be visited. It is kept apart, so that passing over a
// mind does not fetch it from memory.
type turn struct {
	current   *Action // the running action, or nil
	round     int32   // the last round in which its low-priority sensors ran
	wakeAt    int32   // the first tick on which its tree runs again; see [Context.Sleep]
	period    int32   // divides the period of each of its medium-priority sensors; zero if it has none
	due       bool    // it senses and decides at the next chance, whatever the schedule
	settled   bool    // this tick's sensing has shown that it has no better option
	everyTick bool    // it has a high-priority sensor
	punctual  bool    // one of its sensors must keep its time, even in a crowd
}

// nudge has a mind sense and decide at the next chance.
func (t *turn) nudge() {
	t.due = true
	t.settled = false
}

// NewMinds returns minds that can do nothing yet. Add words to their library,
// then call Define.
func NewMinds(w *world.World) *Minds {
	m := &Minds{world: w}
	m.wakeTree = m.Wake
	m.screening.screenChunk = m.screenChunk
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
	*added = mind{turn: m.turns.Add(id)}
	added.due = true
	m.setCurrent(id, added, nil)
	m.memory.allocate(added)
	born := m.born[kind.Index]
	added.options = make([]option, 0, len(born)+len(born)/2) // needs and thoughts grant more
	for _, action := range born {
		m.Grant(id, action)
	}
}

func (c mindComponent) Detach(id world.ID) {
	m := c.minds
	mind := m.minds.Get(id)
	m.stop(id, mind)
	m.memory.release(mind)
	m.minds.Delete(id)
	m.turns.Delete(id)
	m.atLeisure.Delete(id)
	m.watch.minds.Delete(id)
}

// OnStart has hook called as any action starts.
func (m *Minds) OnStart(hook func(world.ID, *Action)) { m.onStart = append(m.onStart, hook) }

// OnEnd has hook called as any action ends, however it ends.
func (m *Minds) OnEnd(hook func(world.ID, *Action)) { m.onEnd = append(m.onEnd, hook) }

// Nudge has a mind sense and decide at the next chance, without waiting for its turn.
func (m *Minds) Nudge(id world.ID) {
	if turn := m.turns.Get(id); turn != nil {
		turn.nudge()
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
	if turn := m.turns.Get(id); turn != nil {
		return turn.current
	}
	return nil
}

func (m *Minds) setCurrent(id world.ID, mind *mind, action *Action) {
	mind.current = action
	if action == nil || action.Rank == Leisure {
		m.atLeisure.Add(id)
	} else {
		m.atLeisure.Delete(id)
	}
}

// AtLeisure yields the minds that run no action, or one of the rank [Leisure], in index order.
func (m *Minds) AtLeisure() iter.Seq[world.ID] {
	return func(yield func(world.ID) bool) {
		for id := range m.atLeisure.All() {
			if !yield(id) {
				return
			}
		}
	}
}
