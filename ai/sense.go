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

// senseSchedule says when low-priority sensors are due. A round is one pass of the low-priority
// sensors over every mind, and takes as many ticks as the budget needs.
type senseSchedule struct {
	round      int
	roundBegan int           // a tick
	pending    []pendingWork // scratch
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

// senseChunk runs the high- and medium-priority sensors that are due in a chunk, or leaves them pending.
func (s *screener) senseChunk(chunk int) {
	m := s.minds
	for id, turn := range world.Chunk(&m.turns, chunk) {
		switch {
		case m.skipsTurn(id, turn):
		case turn.due || turn.period > 0 && m.world.Due(id, int(turn.period)):
			waiting := len(s.pending)
			s.sense(id, highPriority|mediumPriority)
			// Decide would ask this next, and the mind is in the cache now.
			decides := turn.due || m.world.Due(id, decideTicks)
			turn.settled = decides && len(s.pending) == waiting && turn.current != nil && !s.mayHaveBetterOption(m.minds.Get(id))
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
	m := s.minds
	mind := m.minds.Get(id)
	sensing, rivals := m.index.sensing[priorities], m.index.rivalsOf(mind.current)
	s.pointAt(id, mind)
	for i, sensed := range mind.sensed {
		s.candidates[i] = sensed & sensing[i]
	}
	for i := s.candidates.pop(); i >= 0; i = s.candidates.pop() {
		s.clearDue(mind, m.actions[i], priorities)
	}
	s.boards.takeBack(mind, m.memory.blank)
	s.context.blackboard = mind.blackboard
	if !m.world.Alive(id) {
		return
	}
	for i, granted := range mind.granted {
		s.candidates[i] = granted & sensing[i] & rivals[i]
	}
	for i := s.candidates.pop(); i >= 0; i = s.candidates.pop() {
		s.senseFor(mind, m.actions[i], priorities)
	}
}

func (s *screener) isDue(mind *mind, sensor *boundSensor, priorities priority) bool {
	return sensor.priority&priorities != 0 &&
		(sensor.priority != mediumPriority || mind.due || s.minds.world.Due(s.context.Self, sensor.every))
}

// clearDue clears the results of an action's sensors that are due.
func (s *screener) clearDue(mind *mind, action *Action, priorities priority) {
	holdsAny := false
	for j := range action.sensors {
		sensor := &action.sensors[j]
		if s.isDue(mind, sensor, priorities) {
			mind.blackboard[sensor.slot] = Value{}
		}
		holdsAny = holdsAny || mind.blackboard[sensor.slot] != Value{}
	}
	mind.sensed.set(action, holdsAny)
}

func (s *screener) senseFor(mind *mind, action *Action, priorities priority) {
	id := s.context.Self
	waits := false // a sensor may read what the one before it has found
	for j := range action.sensors {
		sensor := &action.sensors[j]
		if !s.isDue(mind, sensor, priorities) {
			continue
		}
		gates := s.checkGates(action)
		switch {
		case gates == gateClosed || !mind.yieldsTo(action, action.spec.Weight):
			return
		case sensor.purity.givesNothing(id):
			s.runs++
		case s.backsOff(mind, action):
			return
		case gates == gateOpen && sensor.purity.always && !waits:
			s.runs++
			s.keep(mind, action, sensor, sensor.sensor.Sense(&s.context))
			s.context.blackboard = mind.blackboard
		default:
			waits = true
			s.pending = append(s.pending, pendingWork{id: id, action: int32(action.index), sensor: int32(j)})
		}
	}
}

// runPending runs the sensors that a screening has left, and returns how many ran.
func (m *Minds) runPending(pending []pendingWork) (runs int) {
	for _, p := range pending {
		mind, action := m.minds.Get(p.id), m.actions[p.action]
		if i, has := mind.findOption(action); has && m.eligible(p.id, mind, &mind.options[i]) {
			runs++
			sensor := &action.sensors[p.sensor]
			m.screener(0).keep(mind, action, sensor, sensor.sensor.Sense(m.contextOf(p.id, mind)))
		}
	}
	return runs
}

// keep writes what a sensor has found, if anything, to the blackboard.
func (s *screener) keep(mind *mind, action *Action, sensor *boundSensor, found Value) {
	if found != (Value{}) {
		mind.settled = false
		s.boards.lend(mind)
		mind.blackboard[sensor.slot] = found
		mind.sensed.set(action, true)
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
	if !mind.sensed.has(action) {
		return
	}
	for _, s := range action.sensors {
		mind.blackboard[s.slot] = Value{}
	}
	mind.sensed.set(action, false)
}

// Seeking yields the sensors whose results a mind would act on now. It lets one
// planner find work for many minds, and offer it only to those that want it.
func (m *Minds) Seeking(id world.ID) iter.Seq[Sensor] {
	return m.sensorsOf(id, func(mind *mind, o *option) bool { return m.eligibleKeepingContext(id, mind, o) })
}

// Eligible reports whether a mind has an action, and could choose it now if its sensors found something.
func (m *Minds) Eligible(id world.ID, action *Action) bool {
	mind := m.minds.Get(id)
	if mind == nil {
		return false
	}
	i, has := mind.findOption(action)
	return has && m.eligibleKeepingContext(id, mind, &mind.options[i])
}

// eligibleKeepingContext is eligible for a caller that may be another mind's sensor or leaf, still using the context.
func (m *Minds) eligibleKeepingContext(id world.ID, mind *mind, o *option) bool {
	callers := m.context
	defer func() { m.context = callers }()
	return m.eligible(id, mind, o)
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
			for j := range o.action.sensors {
				if !yield(o.action.sensors[j].sensor) {
					return
				}
			}
		}
	}
}
