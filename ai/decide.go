package ai

import (
	"colony/world"
	"colony/world/fixed"
)

const (
	// decideTicks is how often a mind asks whether something else matters more.
	decideTicks = 5
	// inertia multiplies the weight of the running action, so that near equals do not
	// take turns.
	inertia = fixed.One * 3 / 2
	// An option with less than minShareOfBest of the best weight is left out of the draw.
	minShareOfBest = fixed.One / 2
)

// Decide has each mind that is due choose an action.
func (m *Minds) Decide() {
	chunks := m.screen((*screener).decideChunk)
	for _, chunk := range chunks {
		for _, id := range chunk.watched {
			m.hasBetterOption(id, m.minds.Get(id)) // it has none, but its scores are to be kept
		}
	}
	for _, chunk := range chunks {
		for _, p := range chunk.pending {
			m.decide(p.id, m.minds.Get(p.id))
		}
	}
}

func (m *Minds) decide(id world.ID, mind *mind) {
	if !m.world.Alive(id) {
		return
	}
	if mind.current == nil || m.hasBetterOption(id, mind) {
		m.choose(id, mind)
	}
	mind.due = false
}

// decideChunk leaves pending the minds of a chunk that are due, and may have something new to do.
func (s *screener) decideChunk(chunk int) {
	m := s.minds
	for id, turn := range world.Chunk(&m.turns, chunk) {
		settled := turn.settled
		if settled {
			turn.settled = false
		}
		if m.skipsTurn(id, turn) || !turn.due && !m.world.Due(id, decideTicks) || !m.world.Alive(id) {
			continue
		}
		if !settled && (turn.current == nil || s.screenAfresh(id)) {
			s.pending = append(s.pending, pendingWork{id: id})
			continue
		}
		turn.due = false
		if m.watch.minds.Len() < m.watch.automatic || m.watch.minds.Get(id) != nil {
			s.watched = append(s.watched, id)
		}
	}
}

func (s *screener) screenAfresh(id world.ID) (mayHaveBetterOption bool) {
	mind := s.minds.minds.Get(id)
	s.pointAt(id, mind)
	return s.mayHaveBetterOption(mind)
}

// mayHaveBetterOption is false only if hasBetterOption would be, for the mind that s is pointed at.
func (s *screener) mayHaveBetterOption(mind *mind) bool {
	m := s.minds
	rivals := m.index.rivalsOf(mind.current)
	for i, granted := range mind.granted {
		s.candidates[i] = granted & rivals[i] & (mind.sensed[i] | ^m.index.needsResult[i])
	}
	for i := s.candidates.pop(); i >= 0; i = s.candidates.pop() {
		action := m.actions[i]
		if s.checkGates(action) != gateClosed && mind.yieldsTo(action, action.spec.Weight) && !s.backsOff(mind, action) {
			return true
		}
	}
	return false
}

// yieldsTo reports whether an action with a weight would displace the running one.
//
// No action weighs more than its spec says. So asking first with that weight spares
// running the considerations of an action that cannot win.
func (mind *mind) yieldsTo(action *Action, weight fixed.Num) bool {
	current := mind.current
	if current == nil || action.Rank != current.Rank {
		return weight > 0 && (current == nil || action.Rank > current.Rank)
	}
	return action != current && !current.spec.Committed && weight > mind.weight.Mul(inertia)
}

// hasBetterOption reports whether any option would displace the running action.
func (m *Minds) hasBetterOption(id world.ID, mind *mind) bool {
	for i := range mind.options {
		o := &mind.options[i]
		if !mind.yieldsTo(o.action, o.action.spec.Weight) {
			continue
		}
		weight, _ := m.weigh(id, mind, o)
		if mind.yieldsTo(o.action, weight) {
			return true
		}
	}
	return false
}

// choose weighs every option, keeps the highest rank that has any weight, drops what is
// far below the best, and draws among the rest by weight.
func (m *Minds) choose(id world.ID, mind *mind) {
	topRank, bestWeight := m.weighAll(id, mind)
	var chosen *option
	dice := m.world.Dice(id, "decide")
	total := 0
	for i := range mind.options {
		o := &mind.options[i]
		if o.action.Rank != topRank || o.weight < bestWeight.Mul(minShareOfBest) || !mind.yieldsTo(o.action, o.weight) {
			continue
		}
		// Reservoir sampling: each replaces the choice with its share of the weight so far.
		total += int(o.weight)
		roll := dice.Below(total)
		if roll < int(o.weight) {
			chosen = o
		}
	}
	if chosen != nil {
		m.start(id, mind, chosen.action, chosen.weight)
	}
}

// weighAll returns the highest rank that has any weight, and the best weight in it. A crowd
// weighs no lower rank, since those scores would only explain the choice.
func (m *Minds) weighAll(id world.ID, mind *mind) (topRank Rank, bestWeight fixed.Num) {
	for rank := Survival; rank >= Leisure; rank-- {
		found := bestWeight > 0
		for i := range mind.options {
			o := &mind.options[i]
			if o.action.Rank != rank {
				continue
			}
			o.weight = 0
			o.verdict = outranked
			if found && m.crowded() || mind.current != nil && !mind.yieldsTo(o.action, o.action.spec.Weight) {
				continue
			}
			o.weight, o.verdict = m.weigh(id, mind, o)
			if !found && o.weight > bestWeight {
				topRank = rank
				bestWeight = o.weight
			}
		}
	}
	return topRank, bestWeight
}
