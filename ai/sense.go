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
	roundBegan int // a tick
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
	for id, mind := range m.minds.All() {
		due := highPriority
		if mind.due || m.world.Due(id, m.schedule.period) {
			due |= mediumPriority
		}
		budget -= m.runSensors(id, mind, due)
	}
	m.continueRound(max(budget, minLowRuns))
}

// continueRound runs low-priority sensors for as many minds as a budget allows, and
// starts the next round if this one is complete.
func (m *Minds) continueRound(budget int) {
	schedule := &m.schedule
	for id, mind := range m.minds.All() {
		if mind.round == schedule.round {
			continue
		}
		if budget <= 0 {
			return
		}
		mind.round = schedule.round
		budget -= m.runSensors(id, mind, lowPriority)
	}
	if m.world.Tick() >= schedule.roundBegan+minRoundTicks {
		schedule.round++
		schedule.roundBegan = m.world.Tick()
	}
}

// runSensors runs those of a mind's sensors that have one of some priorities and are due,
// and returns how many ran. If an action could not be chosen anyway, its sensors are not
// run, and their old results are cleared.
func (m *Minds) runSensors(id world.ID, mind *mind, priorities priority) (runs int) {
	if mind.summary.priorities&priorities == 0 {
		return 0
	}
	for i := range mind.options {
		o := &mind.options[i]
		action := o.action
		if action.priorities&priorities == 0 {
			continue
		}
		if !o.mayHaveResults && !mind.yieldsTo(action, action.spec.Weight) {
			continue // there is nothing to run, and nothing to clear
		}
		for j := range action.sensors {
			s := &action.sensors[j]
			if s.priority&priorities == 0 {
				continue
			}
			if s.priority == mediumPriority && !mind.due && !m.world.Due(id, s.every) {
				continue
			}
			if o.mayHaveResults {
				mind.blackboard[s.slot] = Value{}
				o.mayHaveResults = len(action.sensors) > 1
			}
			if !m.eligible(id, mind, o) {
				continue
			}
			runs++
			value := s.sensor.Sense(m.contextOf(id, mind))
			if value != (Value{}) {
				mind.blackboard[s.slot] = value
				o.mayHaveResults = true
			}
		}
	}
	return runs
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
