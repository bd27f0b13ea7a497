package ai

import (
	"iter"

	"colony/world"
)

const (
	// senseBudget is how many sensor runs a tick has room for. Only low-priority sensors
	// are limited by it, and they always get minLowRuns.
	senseBudget = 400
	minLowRuns  = 8
	// minRoundTicks is the least time between the starts of two rounds.
	minRoundTicks = 10
)

// senseSchedule says when sensors are due. A round is one pass of the low-priority
// sensors over every mind, and takes as many ticks as the budget needs.
type senseSchedule struct {
	period     int // divides the period of every medium-priority sensor
	round      int
	roundBegan int           // a tick
	pending    []pendingWork // scratch
}

// sensePeriod returns the greatest common divisor of the medium-priority sensors' periods.
func sensePeriod(actions []*Action) int {
	period := 0
	for _, action := range actions {
		for _, s := range action.sensors {
			if s.priority == mediumPriority {
				period = gcd(period, s.every)
			}
		}
	}
	return max(period, 1)
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// Sense runs the sensors that are due.
func (m *Minds) Sense() {
	budget := senseBudget
	for _, chunk := range m.screen((*screener).senseChunk) {
		budget -= chunk.runs + m.runPending(chunk.pending)
	}
	m.continueRound(max(budget, minLowRuns))
}

func (s *screener) senseChunk(chunk int) {
	m := s.minds
	for id, turn := range m.turns.Chunk(chunk) {
		switch {
		case turn.due || m.world.Due(id, m.schedule.period):
			s.sense(id, highPriority|mediumPriority)
		case turn.everyTick:
			s.sense(id, highPriority)
		}
	}
}

// continueRound runs low-priority sensors for as many minds as a budget allows, and
// starts the next round if this one is complete.
func (m *Minds) continueRound(budget int) {
	schedule := &m.schedule
	s := m.screener(0)
	for id, turn := range m.turns.All() {
		if int(turn.round) == schedule.round {
			continue
		}
		if budget <= 0 {
			return
		}
		turn.round = int32(schedule.round)
		s.screenedChunk = screenedChunk{pending: schedule.pending[:0]}
		s.sense(id, lowPriority)
		schedule.pending = s.pending
		budget -= s.runs + m.runPending(s.pending)
	}
	if m.world.Tick() >= schedule.roundBegan+minRoundTicks {
		schedule.round++
		schedule.roundBegan = m.world.Tick()
	}
}

// sense runs those of a mind's sensors that have one of some priorities and are due, or leaves
// them pending. If an action could not be chosen anyway, its sensors are not run, and their old
// results are cleared.
func (s *screener) sense(id world.ID, priorities priority) {
	mind := s.minds.minds.Get(id)
	if mind.summary.priorities&priorities == 0 {
		return
	}
	s.pointAt(id, mind)
	alive := s.minds.world.Alive(id)
	for i := range mind.options {
		o := &mind.options[i]
		if o.action.priorities&priorities == 0 {
			continue
		}
		wanted := alive && mind.yieldsTo(o.action, o.action.spec.Weight)
		if wanted || o.mayHaveResults {
			s.senseOption(mind, i, priorities, wanted)
		}
	}
}

func (s *screener) senseOption(mind *mind, index int, priorities priority, wanted bool) {
	id, o := s.context.Self, &mind.options[index]
	waits := false // a sensor may read what the one before it has found
	for j := range o.action.sensors {
		sensor := &o.action.sensors[j]
		if sensor.priority&priorities == 0 || sensor.priority == mediumPriority && !mind.due && !s.minds.world.Due(id, sensor.every) {
			continue
		}
		if o.mayHaveResults {
			mind.blackboard[sensor.slot] = Value{}
			o.mayHaveResults = len(o.action.sensors) > 1
		}
		if !wanted {
			continue
		}
		switch gates := s.passes(o); {
		case gates == gateClosed:
		case sensor.purity.givesNothing(id):
			s.runs++
		case gates == gateOpen && sensor.purity.always && !waits:
			s.runs++
			mind.keep(o, sensor, sensor.sensor.Sense(&s.context))
		default:
			waits = true
			s.pending = append(s.pending, pendingWork{id: id, option: int32(index), sensor: int32(j)})
		}
	}
}

// runPending runs the sensors that a screening has left, and returns how many ran.
func (m *Minds) runPending(pending []pendingWork) (runs int) {
	for _, p := range pending {
		mind := m.minds.Get(p.id)
		o := &mind.options[p.option]
		if m.eligible(p.id, mind, o) {
			runs++
			sensor := &o.action.sensors[p.sensor]
			mind.keep(o, sensor, sensor.sensor.Sense(m.contextOf(p.id, mind)))
		}
	}
	return runs
}

func (mind *mind) keep(o *option, sensor *boundSensor, found Value) {
	if found != (Value{}) {
		mind.blackboard[sensor.slot] = found
		o.mayHaveResults = true
	}
}

// eligible reports whether an option could be chosen, if its sensors found something.
func (m *Minds) eligible(id world.ID, mind *mind, o *option) bool {
	action := o.action
	if !mind.yieldsTo(action, action.spec.Weight) || o.retryAt > m.world.Tick() || !m.world.Alive(id) {
		return false
	}
	c := m.contextOf(id, mind)
	for i := range action.gates {
		if action.considerations[i].score(c) == 0 {
			return false
		}
	}
	return true
}

// clearResults clears what an action's sensors found.
func (mind *mind) clearResults(action *Action) {
	for _, s := range action.sensors {
		mind.blackboard[s.slot] = Value{}
	}
}

// Seeking yields the sensors whose results a mind would act on now. It lets one
// planner find work for many minds, and offer it only to those that want it.
func (m *Minds) Seeking(id world.ID) iter.Seq[Sensor] {
	return m.sensorsOf(id, func(mind *mind, o *option) bool {
		// The caller may be another mind's sensor or leaf, still using the context.
		callers := m.context
		defer func() { m.context = callers }()
		return m.eligible(id, mind, o)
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
			if len(o.action.sensors) == 0 || !wanted(mind, o) {
				continue
			}
			for _, s := range o.action.sensors {
				if !yield(s.sensor) {
					return
				}
			}
		}
	}
}
