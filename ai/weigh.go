package ai

import (
	"colony/world"
	"colony/world/fixed"
)

// verdict says what most limited an option's weight. It is one of the constants, or from
// zero up, an index into the action's considerations followed by its sensors. It is saved.
type verdict int16

const (
	unlimited verdict = -1 - iota
	backingOff
	outranked
	unweighed
)

// weigh returns an option's weight, and what limited it most. If the mind is watched, it
// keeps them.
func (m *Minds) weigh(id world.ID, mind *mind, o *option) (fixed.Num, verdict) {
	if m.watch.minds.Len() < m.watch.automatic {
		m.Watch(id)
	}
	watched := m.watch.minds.Get(id)
	if watched == nil {
		return m.computeWeight(id, mind, o, nil)
	}
	w := watched.of(o.action)
	w.tick = m.world.Tick()
	w.scores = w.scores[:0]
	w.weight, w.verdict = m.computeWeight(id, mind, o, &w.scores)
	return w.weight, w.verdict
}

// computeWeight multiplies an action's weight by each of its considerations, and appends
// their scores to scores, unless that is nil. It stops at the first that rules it out.
//
// The sensors' results are checked between the gates and the other considerations, which
// may read them.
func (m *Minds) computeWeight(id world.ID, mind *mind, o *option, scores *[]fixed.Num) (fixed.Num, verdict) {
	if o.retryAt > m.world.Tick() {
		return 0, backingOff
	}
	c := m.contextOf(id, mind)
	action := o.action
	count := len(action.considerations)
	weight := action.spec.Weight
	lowestScore := fixed.One
	limit := unlimited
	for i := 0; ; i++ {
		if i == action.gates {
			if missing := mind.missingResult(action); missing >= 0 {
				return 0, verdict(count + missing)
			}
		}
		if i == count {
			return weight, limit
		}
		score := action.considerations[i].score(c)
		if scores != nil {
			*scores = append(*scores, score)
		}
		if score == 0 {
			return 0, verdict(i)
		}
		if score < lowestScore {
			lowestScore = score
			limit = verdict(i)
		}
		// A product of many factors would always be small, so each is given back part of
		// what it lacks. Rounding must not take the weight to zero, either.
		score += (fixed.One - score).Mul(score).Scale(fixed.Num(count-1), fixed.Num(count))
		weight = max(weight.Mul(score), min(weight, fixed.Epsilon))
	}
}

// missingResult returns the index of the first sensor that an action needs and that has
// found nothing, or -1.
func (mind *mind) missingResult(action *Action) int {
	for i := range action.sensors {
		if s := &action.sensors[i]; !s.optional && mind.blackboard[s.slot].Empty() {
			return i
		}
	}
	return -1
}
