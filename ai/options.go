package ai

import (
	"slices"

	"colony/world"
	"colony/world/fixed"
)

// maxDoublings is how many failures in a row each double an action's back-off.
const maxDoublings = 3

// option is an action that a mind has, and how it fared in the last decision.
type option struct {
	action   *Action
	retryAt  int // the first tick on which it may be chosen again
	weight   fixed.Num
	verdict  verdict
	failures uint8 // in a row, up to maxDoublings
}

// scheduleRetry starts the cooldown or the back-off of an action that has just ended.
func (o *option) scheduleRetry(now int, status Status) {
	if status == Success {
		o.retryAt = now + o.action.spec.Cooldown
		o.failures = 0
		return
	}
	o.retryAt = now + o.action.spec.Backoff<<o.failures
	o.failures = min(o.failures+1, maxDoublings)
}

// noteOptions must follow every change to which options a mind has.
func (mind *mind) noteOptions() {
	clear(mind.granted)
	mind.everyTick = false
	mind.punctual = false
	mind.period = 0
	for i := range mind.options {
		action := mind.options[i].action
		mind.granted.set(action, true)
		mind.everyTick = mind.everyTick || action.priorities&highPriority != 0
		mind.punctual = mind.punctual || action.punctual
		mind.period = int32(gcd(action.period, int(mind.period)))
	}
}

// findOption returns where an action is, or belongs, among the options.
func (mind *mind) findOption(action *Action) (index int, found bool) {
	return mind.granted.position(action), mind.granted.has(action)
}

// Grant gives a mind one more action to choose from, ready at once.
func (m *Minds) Grant(id world.ID, action *Action) {
	mind := m.minds.Get(id)
	if mind == nil {
		return
	}
	if i, has := mind.findOption(action); has {
		mind.options[i].retryAt = 0
	} else {
		mind.options = slices.Insert(mind.options, i, option{action: action, verdict: unweighed})
		mind.noteOptions()
	}
	mind.nudge()
}

// Revoke takes an action from a mind. If it is running, it goes on to its end.
func (m *Minds) Revoke(id world.ID, action *Action) {
	mind := m.minds.Get(id)
	if mind == nil {
		return
	}
	if i, has := mind.findOption(action); has {
		mind.clearResults(action)
		mind.options = slices.Delete(mind.options, i, i+1)
		mind.noteOptions()
	}
}

// Has reports whether a mind has an action to choose from.
func (m *Minds) Has(id world.ID, action *Action) bool {
	mind := m.minds.Get(id)
	return mind != nil && mind.granted.has(action)
}

// bindHasAction returns an input that is 1 for a mind that has the action of some name.
func (m *Minds) bindHasAction(b *Binder) Input {
	name := b.Word("action", "")
	b.Pure()
	return InputFunc(func(c *Context) fixed.Num {
		named := func(o option) bool { return o.action.Name == name }
		return Truth(slices.ContainsFunc(m.minds.Get(c.Self).options, named))
	})
}
