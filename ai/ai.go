// Package ai lets creatures and buildings decide what to do, and do it.
//
// A tick has three parts here. In [Minds.Sense], sensors do the expensive
// looking and write what they find to a blackboard. In [Minds.Decide],
// dual-utility reasoning picks an action: the highest rank that has any weight,
// then a draw by weight within it. In [Minds.Act], the action's behaviour tree
// runs. Trees only execute. They are immutable and shared, and a running one is
// a flat array that saves as it is.
//
// Actions and trees are data, written as a [Call] of words from a [Library]. The
// packages above this one supply the words, by implementing [Sensor], [Input]
// and [Leaf]. Every name and port is checked when the actions are defined.
//
// [Walkers] follows routes. It runs apart from the trees, so that a jump or a
// climb is finished even when the mind that began it has changed.
package ai

import (
	"errors"

	"colony/world"
	"colony/world/fixed"
)

// MindComponent is the name under which kinds ask for a mind.
const MindComponent = "mind"

// Definitions is everything that the minds of a game can do.
type Definitions struct {
	Actions []ActionSpec
	Trees   []TreeSpec
	Born    map[string][]string // by kind: the actions that it starts with
}

// Minds runs every mind in one world.
type Minds struct {
	Library
	world   *world.World
	actions []*Action
	born    [][]*Action // by kind
	minds   world.Table[mind]

	sensed        int // the blackboard slots that sensors write
	sensePeriod   int // it divides that of every medium sensor
	boards, slots pool[Value]
	runs          pool[nodeState]
	context       Context
	round         round
	watch         watch

	onStart []func(world.ID, *Action)
	onEnd   []func(world.ID, *Action)
}

type mind struct {
	options []option // in the order of definition
	summary
	current *Action
	weight  fixed.Num // that current was chosen with
	since   int
	eager   bool    // it senses and decides at the next chance
	round   int     // the last round in which its low-priority sensors ran
	board   []Value // what its sensors have found
	slots   []Value // those of the running tree
	run     []nodeState
}

// NewMinds returns minds that can do nothing yet. Add words to their library,
// then call Define.
func NewMinds(w *world.World) *Minds {
	m := &Minds{world: w}
	m.addBasicWords()
	return m
}

// Define compiles actions and trees, and registers the mind component.
func (m *Minds) Define(definitions Definitions) error {
	c := compiler{minds: m, trees: definitions.Trees}
	var problems []error
	for _, spec := range definitions.Actions {
		action, err := c.action(spec)
		m.actions, problems = append(m.actions, action), append(problems, err)
	}
	for _, spec := range definitions.Trees {
		problems = append(problems, c.checkTree(spec))
	}
	if err := errors.Join(problems...); err != nil {
		return err
	}
	for _, action := range m.actions {
		m.slots.size = max(m.slots.size, action.tree.slots)
		m.runs.size = max(m.runs.size, len(action.tree.nodes))
	}
	m.boards.size, m.sensePeriod = m.sensed, max(m.sensePeriod, 1)
	m.born = make([][]*Action, len(m.world.Catalog().Kinds()))
	for i, kind := range m.world.Catalog().Kinds() {
		for _, name := range definitions.Born[kind.Name] {
			action, err := m.Action(name)
			if err != nil {
				return kind.Blame(err)
			}
			m.born[i] = append(m.born[i], action)
		}
	}
	m.world.Register(MindComponent, mindPart{m})
	return nil
}

// Action finds an action by name.
func (m *Minds) Action(name string) (*Action, error) {
	return world.Find("action", name, m.actions, func(a *Action) string { return a.Name })
}

// BornWith lists the actions that a kind starts with.
func (m *Minds) BornWith(kind *world.Kind) []*Action { return m.born[kind.Index] }

// mindPart is the [world.Component].
type mindPart struct{ *Minds }

func (m mindPart) Attach(id world.ID, kind *world.Kind) {
	*m.minds.Add(id) = mind{eager: true, board: m.boards.get(), slots: m.slots.get(), run: m.runs.get()}
	for _, action := range m.born[kind.Index] {
		m.Grant(id, action)
	}
}

func (m mindPart) Detach(id world.ID) {
	mind := m.minds.Get(id)
	m.stop(id, mind)
	m.boards.put(mind.board)
	m.slots.put(mind.slots)
	m.runs.put(mind.run)
	m.minds.Delete(id)
	m.watch.minds.Delete(id)
}

// OnStart has hook called as any action starts.
func (m *Minds) OnStart(hook func(world.ID, *Action)) { m.onStart = append(m.onStart, hook) }

// OnEnd has hook called as any action ends, however it ends.
func (m *Minds) OnEnd(hook func(world.ID, *Action)) { m.onEnd = append(m.onEnd, hook) }

// Nudge has a mind sense and decide at the next chance.
func (m *Minds) Nudge(id world.ID) {
	if mind := m.minds.Get(id); mind != nil {
		mind.eager = true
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
