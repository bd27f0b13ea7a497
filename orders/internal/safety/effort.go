package safety

import (
	"colony/ai/nav"
	"colony/world"
)

// Effort is counted in units of about a microsecond. It rests only on what was asked and
// on the answers, never on a clock or on the graph's caches, so a budget of it is the
// same in every run.
const (
	riskEffort    = 5
	supposeEffort = 60
)

// Effort returns how much the check has worked out since it was made.
func (c *Check) Effort() int { return c.effort }

// Charge adds to the effort. A tile or a mark that is looked at is one unit.
func (c *Check) Charge(effort int) { c.effort += effort }

// Suppose returns a view as it would be after a change, and charges for that.
func (c *Check) Suppose(view nav.View, change world.Change) nav.Outlook {
	c.Charge(supposeEffort)
	return view.Suppose(change)
}
