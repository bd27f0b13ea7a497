package ai

import "colony/world"

// Few minds are all run in every tick, so that they can be watched closely. In a crowd,
// one that is busy is left alone for longer.
const (
	crowdMinds    = 160
	maxSleepTicks = 20              // see [Context.Sleep]
	busyTicks     = 2 * decideTicks // how often a busy mind senses and decides, unless it is nudged
)

func (m *Minds) crowded() bool { return m.minds.Len() >= crowdMinds }

// sleepLimit ends a long sleep on one of the mind's turns, since some leaves do more on those.
func (m *Minds) sleepLimit(id world.ID) int {
	if !m.crowded() {
		return 0
	}
	pastTurn := (uint32(m.world.Tick()+1+maxSleepTicks) + uint32(id)) % decideTicks
	return maxSleepTicks - int(pastTurn)
}

// skipsTurn reports whether a mind neither senses nor decides in this tick, because it is busy.
func (m *Minds) skipsTurn(id world.ID, t *turn) bool {
	busy := t.current != nil && (t.current.Rank == Work || t.current.Rank == Need)
	return busy && !t.due && !t.punctual && m.crowded() && !m.world.Due(id, busyTicks)
}

// punctual reports whether a sensor would lose by the turns that a busy mind skips. A built-in
// one that runs for each decision loses nothing, but a script may count on being called.
func (s *boundSensor) punctual(scripted bool) bool {
	perDecision := !scripted && s.every == decideTicks
	return s.priority == highPriority || s.priority == mediumPriority && s.every%busyTicks != 0 && !perDecision
}
