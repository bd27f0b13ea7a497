package ai

import (
	"fmt"
	"iter"
	"strings"

	"colony/world"
)

type priority uint8

const (
	high   priority = iota // every tick
	medium                 // every so many ticks, and before any fresh choice
	low                    // when a tick has work to spare
)

const (
	// senseBudget is how many sensor runs a tick has room for. Only low
	// priorities give way to it, and they always get leastLow.
	senseBudget = 400
	leastLow    = 8
	// roundTicks is the least time between two runs of a low-priority sensor.
	roundTicks = 10
)

// round is one pass of the low-priority sensors over every mind. It takes as
// many ticks as the budget needs.
type round struct{ number, began int }

// sensor is a Sensor as one action uses it.
type sensor struct {
	Sensor
	name       string
	slot, copy int // on the blackboard, and in the action's tree
	priority   priority
	every      int
	optional   bool   // the action can do without a result
	unless     string // says that it found nothing
}

func (c *compiler) sensor(call Call, thinking *scope) (sensor, error) {
	b := &Binder{call: call, scope: thinking}
	s := sensor{slot: c.minds.sensed}
	if call.Script != nil {
		s.Sensor = call.Script(b)
	} else {
		bind, err := c.minds.Sensors.find("sensor", call.Word)
		if err != nil {
			return s, call.blame(err)
		}
		s.Sensor = bind(b)
	}
	s.name, s.every, s.optional = b.Word("as", ""), b.Int("every", 10, 1), b.Flag("optional")
	s.unless = b.Word("unless", "no "+s.name+" is in reach")
	s.priority = map[string]priority{"high": high, "medium": medium, "low": low}[b.Choice("priority", "medium", "high", "low")]
	if _, taken := thinking.ports[s.name]; taken || s.name == "self" || strings.HasPrefix(s.name, "memory.") {
		b.Fail(fmt.Errorf("the name %q is taken", s.name))
	}
	if s.priority == medium {
		c.minds.sensePeriod = greatestDivisor(c.minds.sensePeriod, s.every)
	}
	c.minds.sensed++
	thinking.ports[s.name] = Port{slot: c.minds.sensed}
	return s, b.finish()
}

// Sense runs the sensors that are due.
func (m *Minds) Sense() {
	room := senseBudget
	for id, mind := range m.minds.All() {
		due := 1 << high
		if mind.eager || m.world.Due(id, m.sensePeriod) {
			due |= 1 << medium
		}
		room -= m.sense(id, mind, due)
	}
	room = max(room, leastLow)
	for id, mind := range m.minds.All() {
		if mind.round == m.round.number {
			continue
		}
		if room <= 0 {
			return
		}
		mind.round = m.round.number
		room -= m.sense(id, mind, 1<<low)
	}
	if m.world.Tick() >= m.round.began+roundTicks {
		m.round = round{m.round.number + 1, m.world.Tick()}
	}
}

// sense runs a mind's due sensors of a set of priorities, and counts them. Those of an action that
// could not be chosen anyway are spared.
func (m *Minds) sense(id world.ID, mind *mind, priorities int) (runs int) {
	if mind.priorities&priorities == 0 {
		return 0
	}
	for i := range mind.options {
		o := &mind.options[i]
		if o.priorities&priorities == 0 || !o.found && !mind.threatenedBy(o.Action, o.spec.Weight) {
			continue
		}
		for j := range o.sensors {
			s := &o.sensors[j]
			if 1<<s.priority&priorities == 0 || s.priority == medium && !mind.eager && !m.world.Due(id, s.every) {
				continue
			}
			if o.found {
				mind.board[s.slot], o.found = Value{}, len(o.sensors) > 1
			}
			if !m.open(id, mind, o) {
				continue
			}
			runs++
			if value := s.Sense(m.contextOf(id, mind)); value != (Value{}) {
				mind.board[s.slot], o.found = value, true
			}
		}
	}
	return runs
}

// greatestDivisor returns the greatest number that divides two others.
func greatestDivisor(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// open reports whether an option could be chosen, if its sensors found something.
func (m *Minds) open(id world.ID, mind *mind, o *option) bool {
	if !mind.threatenedBy(o.Action, o.spec.Weight) || o.retryAt > m.world.Tick() || !m.world.Alive(id) {
		return false
	}
	c := m.contextOf(id, mind)
	for i := range o.gates {
		if o.considerations[i].score(c) == 0 {
			return false
		}
	}
	return true
}

// Seeking yields the sensors whose results a mind would act on now. It lets one
// planner find work for many minds, and offer it only to those that want it.
func (m *Minds) Seeking(id world.ID) iter.Seq[Sensor] {
	return m.sensorsOf(id, func(mind *mind, o *option) bool {
		// The caller may be another mind's sensor or leaf, still using the context.
		defer func(caller Context) { m.context = caller }(m.context)
		return m.open(id, mind, o)
	})
}

// Sensing yields the sensors of every action that a mind has.
func (m *Minds) Sensing(id world.ID) iter.Seq[Sensor] {
	return m.sensorsOf(id, func(*mind, *option) bool { return true })
}

func (m *Minds) sensorsOf(id world.ID, wanted func(*mind, *option) bool) iter.Seq[Sensor] {
	return func(yield func(Sensor) bool) {
		mind := m.minds.Get(id)
		if mind == nil {
			return
		}
		for i := range mind.options {
			o := &mind.options[i]
			if len(o.sensors) == 0 || !wanted(mind, o) {
				continue
			}
			for _, s := range o.sensors {
				if !yield(s.Sensor) {
					return
				}
			}
		}
	}
}

// forget clears what an action's sensors found.
func (mind *mind) forget(action *Action) {
	for _, s := range action.sensors {
		mind.board[s.slot] = Value{}
	}
}
