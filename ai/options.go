package ai

import (
	"slices"

	"colony/world"
	"colony/world/fixed"
)

// summary answers the commonest questions about a mind's options without reading them.
type summary struct {
	has        [2]uint64 // a bit for each of the first actions to be defined
	priorities int       // a bit for that of each sensor
}

// summarise must follow every change to which options a mind has.
func (mind *mind) summarise() {
	mind.summary = summary{}
	for i := range mind.options {
		if index := mind.options[i].index; index/64 < len(mind.has) {
			mind.has[index/64] |= 1 << (index % 64)
		}
		mind.priorities |= mind.options[i].priorities
	}
}

// option is an action that a mind has, and how it last fared.
type option struct {
	*Action
	retryAt  int
	weight   fixed.Num
	verdict  verdict
	failures uint8
	found    bool // any of its sensors' slots may hold something
}

// find returns where an action is, or belongs, among the options.
func (mind *mind) find(action *Action) (int, bool) {
	low, high := 0, len(mind.options)
	for low < high {
		if middle := (low + high) / 2; mind.options[middle].index < action.index {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low, low < len(mind.options) && mind.options[low].Action == action
}

// Grant gives a mind one more action to choose from, ready at once.
func (m *Minds) Grant(id world.ID, action *Action) {
	if mind := m.minds.Get(id); mind != nil {
		if i, has := mind.find(action); has {
			mind.options[i].retryAt = 0
		} else {
			mind.options = slices.Insert(mind.options, i, option{Action: action, verdict: unweighed})
			mind.summarise()
		}
		mind.eager = true
	}
}

// Revoke takes an action from a mind. If it is running, it goes on to its end.
func (m *Minds) Revoke(id world.ID, action *Action) {
	if mind := m.minds.Get(id); mind != nil {
		if i, has := mind.find(action); has {
			mind.forget(action)
			mind.options = slices.Delete(mind.options, i, i+1)
			mind.summarise()
		}
	}
}

// Has reports whether a mind has an action to choose from.
func (m *Minds) Has(id world.ID, action *Action) bool {
	mind := m.minds.Get(id)
	if mind == nil {
		return false
	}
	if action.index/64 < len(mind.has) {
		return mind.has[action.index/64]&(1<<(action.index%64)) != 0
	}
	_, has := mind.find(action)
	return has
}
