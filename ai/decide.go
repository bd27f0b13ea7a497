package ai

import (
	"colony/world"
	"colony/world/fixed"
)

const (
	// rethinkTicks is how often a busy mind asks if something matters more.
	rethinkTicks = 5
	// loyalty multiplies the weight of the running action, so that near
	// equals do not take turns.
	loyalty = fixed.One * 3 / 2
	// An option with less than this share of the best weight is not drawn.
	farBelow = fixed.One / 2
	// Each failure in a row doubles the back-off, this many times at most.
	mostDoublings = 3
)

// verdict says what most limited an option's weight: one of these, or from zero
// up, a consideration, or after those, a sensor that found nothing.
type verdict int16

const (
	unlimited verdict = -1 - iota
	backingOff
	outranked
	unweighed
)

// threatenedBy reports whether an action with a weight would displace the
// running one.
func (mind *mind) threatenedBy(action *Action, weight fixed.Num) bool {
	current := mind.current
	if current == nil || action.Rank != current.Rank {
		return weight > 0 && (current == nil || action.Rank > current.Rank)
	}
	return action != current && !current.spec.Committed && weight > mind.weight.Mul(loyalty)
}

// multiply multiplies an option's considerations. It adds each to scores, unless that is nil.
func (m *Minds) multiply(id world.ID, mind *mind, o *option, scores *[]fixed.Num) (fixed.Num, verdict) {
	if o.retryAt > m.world.Tick() {
		return 0, backingOff
	}
	c, count := m.contextOf(id, mind), len(o.considerations)
	weight, lowest, limit := o.spec.Weight, fixed.One, unlimited
	for i := range count + 1 {
		if i == o.gates {
			for j, s := range o.sensors {
				if !s.optional && mind.board[s.slot].Empty() {
					return 0, verdict(count + j)
				}
			}
		}
		if i == count {
			break
		}
		score := o.considerations[i].score(c)
		if scores != nil {
			*scores = append(*scores, score)
		}
		if score == 0 {
			return 0, verdict(i)
		}
		if score < lowest {
			lowest, limit = score, verdict(i)
		}
		// A product of many factors would always be small, so each is given
		// back part of what it lacks.
		score += (fixed.One - score).Mul(score).Scale(fixed.Num(count-1), fixed.Num(count))
		weight = max(weight.Mul(score), min(weight, fixed.Epsilon))
	}
	return weight, limit
}

// Decide has each mind that is due choose an action.
func (m *Minds) Decide() {
	for id, mind := range m.minds.All() {
		if m.world.Alive(id) && (mind.eager || m.world.Due(id, rethinkTicks)) {
			if mind.current == nil || m.threatened(id, mind) {
				m.choose(id, mind)
			}
			mind.eager = false
		}
	}
}

func (m *Minds) threatened(id world.ID, mind *mind) bool {
	for i := range mind.options {
		if o := &mind.options[i]; mind.threatenedBy(o.Action, o.spec.Weight) {
			if weight, _ := m.weigh(id, mind, o); mind.threatenedBy(o.Action, weight) {
				return true
			}
		}
	}
	return false
}

// choose weighs every option, keeps the highest rank that has any weight, drops
// what is far below the best, and draws among the rest by weight.
func (m *Minds) choose(id world.ID, mind *mind) {
	top, best := Leisure, fixed.Num(0)
	for i := range mind.options {
		o := &mind.options[i]
		o.weight, o.verdict = 0, outranked
		if mind.current == nil || mind.threatenedBy(o.Action, o.spec.Weight) {
			o.weight, o.verdict = m.weigh(id, mind, o)
		}
		if o.weight > 0 && (o.Rank > top || o.Rank == top && o.weight > best) {
			top, best = o.Rank, o.weight
		}
	}
	var chosen *option
	dice, total := m.world.Dice(id, "decide"), 0
	for i := range mind.options {
		o := &mind.options[i]
		if o.Rank != top || o.weight < best.Mul(farBelow) || !mind.threatenedBy(o.Action, o.weight) {
			continue
		}
		// Each takes over with its share of the weight so far, which is a fair draw.
		total += int(o.weight)
		if dice.Below(total) < int(o.weight) {
			chosen = o
		}
	}
	if chosen != nil {
		m.start(id, mind, chosen.Action, chosen.weight)
	}
}

func (m *Minds) start(id world.ID, mind *mind, action *Action, weight fixed.Num) {
	m.stop(id, mind)
	mind.current, mind.weight, mind.since = action, weight, m.world.Tick()
	for _, s := range action.sensors {
		mind.slots[s.copy] = mind.board[s.slot]
	}
	mind.forget(action)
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
	action.tree.halt(m.contextOf(id, mind), 0)
	clear(mind.slots)
	mind.current, mind.weight, mind.since, mind.eager = nil, 0, 0, true
	for _, hook := range m.onEnd {
		hook(id, action)
	}
}

// Act runs one tick of every running tree.
func (m *Minds) Act() {
	for id, mind := range m.minds.All() {
		action := mind.current
		if action == nil || !m.world.Alive(id) {
			continue
		}
		status := action.tree.tick(m.contextOf(id, mind), 0)
		if status == Running {
			continue
		}
		if i, has := mind.find(action); has {
			mind.options[i].rest(m.world.Tick(), status)
		}
		m.stop(id, mind)
	}
}

func (o *option) rest(now int, status Status) {
	if status == Success {
		o.failures, o.retryAt = 0, now+o.spec.Cooldown
		return
	}
	o.retryAt = now + o.spec.Backoff<<o.failures
	o.failures = min(o.failures+1, mostDoublings)
}
