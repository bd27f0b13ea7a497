package ai

import (
	"cmp"
	"errors"
	"slices"

	"colony/internal/text"
)

// Definitions is everything that the minds of a game can do.
type Definitions struct {
	Actions []ActionSpec
	Trees   []TreeSpec
	Born    map[string][]string // by kind: the actions that it starts with
}

// Define compiles actions and trees, and registers the mind component.
func (m *Minds) Define(definitions Definitions) error {
	// The slots of any earlier definitions stay theirs.
	c := compiler{library: &m.Library, gates: &m.screening.gates, trees: definitions.Trees, blackboardSlots: len(m.memory.blank)}
	var problems []error
	for _, spec := range definitions.Actions {
		action, err := c.compileAction(spec, len(m.actions))
		m.actions = append(m.actions, action)
		problems = append(problems, err)
	}
	for _, spec := range definitions.Trees {
		problems = append(problems, c.checkTree(spec))
	}
	if err := errors.Join(problems...); err != nil {
		return err
	}
	m.memory.fit(m.actions, c.blackboardSlots)
	clear(m.screening.screeners[:])
	m.index = newActionIndex(m.actions, len(m.screening.gates.byCall))
	if err := m.defineBorn(definitions.Born); err != nil {
		return err
	}
	m.world.Register(MindComponent, mindComponent{m})
	return nil
}

func (m *Minds) defineBorn(born map[string][]string) error {
	kinds := m.world.Catalog().Kinds()
	m.born = make([][]*Action, len(kinds))
	for i, kind := range kinds {
		for _, name := range born[kind.Name] {
			action, err := m.Action(name)
			if err != nil {
				return kind.Blame(err)
			}
			m.born[i] = append(m.born[i], action)
		}
	}
	return nil
}

// compiler turns specs into actions and trees, by binding their calls to a library.
type compiler struct {
	library *Library
	trees   []TreeSpec
	gates   *gateNumbers

	blackboardSlots int      // given out so far, one to each sensor
	enclosing       []string // the subtrees being compiled, outermost first
}

// compileAction returns an action even with an error, though it cannot then be run.
func (c *compiler) compileAction(spec ActionSpec, index int) (*Action, error) {
	a := &Action{
		Name:  spec.Name,
		Shown: cmp.Or(spec.Shown, spec.Name),
		Doing: cmp.Or(spec.Doing, "busy: "+spec.Spoken()),
		Rank:  Rank(slices.Index(rankNames, spec.Rank)),
		spec:  spec,
		index: index,
	}
	a.Going = cmp.Or(spec.Going, a.Doing)
	if a.Rank < 0 {
		return a, spec.Blame(text.Unknown("rank", spec.Rank, rankNames))
	}
	if spec.Tree.Word == "" {
		return a, spec.Blame(errors.New("an action needs a tree"))
	}
	decisionScope := newScope(c.library, nil)
	treeScope := newScope(c.library, &a.tree)
	for _, call := range spec.Sensors {
		s, err := c.compileSensor(call, a, decisionScope)
		if err != nil {
			return a, err
		}
		// The tree gets a copy of the result, which later sensing does not disturb.
		copied := treeScope.port(s.name)
		treeScope.markWritten(copied)
		s.treeSlot = copied.slot - 1
		a.sensors = append(a.sensors, s)
		a.priorities |= s.priority
		a.punctual = a.punctual || s.punctual(call.Script != nil)
		if s.priority == mediumPriority {
			a.period = gcd(a.period, s.every)
		}
	}
	for _, call := range spec.Considerations {
		b := &Binder{call: call, scope: decisionScope}
		k := c.bindConsideration(b, call.Word)
		if err := b.finish(); err != nil {
			return a, err
		}
		if b.late {
			a.considerations = append(a.considerations, k)
		} else {
			k.gate = c.gates.number(call)
			a.considerations = slices.Insert(a.considerations, a.gates, k)
			a.gates++
		}
	}
	err := c.compileNode(spec.Tree, treeScope)
	a.tree.markTimed()
	return a, err
}
