package hud

// The rows of the sidebar's sections, without their rules.
const (
	minCursorRows  = 7
	fullCursorRows = 13
	minRosterRows  = 3
	fairRosterRows = 5
	firstAlerts    = 5 // each has a row before the goal has its hint
	spareAlertRows = 3 // are kept if there is room, so that an alert or two move nothing
)

// sidebarNeeds is how many rows each part of the sidebar could fill.
type sidebarNeeds struct {
	colonists, squads, stocks, keys int
	goalTitle, goalHint, laterGoals int
	alerts                          []alertNeeds // the gravest first
}

type alertNeeds struct {
	rows  int
	minor bool
}

// sidebarRows is how many each part gets. The cursor's section has the rest.
type sidebarRows struct {
	roster, squads, stocks, keys    int
	goalTitle, goalHint, laterGoals int
	alerts                          int
	byAlert                         []int
}

// rowBudget is the rows that have not been given out.
type rowBudget int

// grow brings a part as near to a number of rows as it can.
func (b *rowBudget) grow(part *int, rows int) {
	more := max(0, min(rows-*part, int(*b)))
	*part += more
	*b -= rowBudget(more)
}

// growWhole brings a part to a number of rows, or else leaves it.
func (b *rowBudget) growWhole(part *int, rows int) {
	if rows-*part <= int(*b) {
		b.grow(part, rows)
	}
}

// open is grow for a section that has no rows yet, and so needs one more for its rule.
func (b *rowBudget) open(part *int, rows int) {
	if rows > 0 && *b >= 2 {
		*b--
		b.grow(part, rows)
	}
}

// share gives out the rows of the sidebar, to what matters most first.
func (n sidebarNeeds) share(height int) (r sidebarRows) {
	cursorRows := min(max((height-minCursorRows)/2, minCursorRows), fullCursorRows)
	b := rowBudget(max(0, height-cursorRows-1)) // the alerts always have their rule
	r.byAlert = make([]int, len(n.alerts))
	b.open(&r.goalTitle, n.goalTitle)
	b.open(&r.squads, min(n.squads, minRosterRows))
	if len(n.alerts) > 0 && !n.alerts[0].minor {
		b.grow(&r.byAlert[0], min(n.alerts[0].rows, spareAlertRows))
	}
	for i := range min(len(n.alerts), firstAlerts) {
		b.grow(&r.byAlert[i], 1)
	}
	b.open(&r.roster, min(n.colonists, minRosterRows))
	b.growWhole(&r.goalHint, n.goalHint)
	if r.squads > 0 {
		b.grow(&r.squads, n.squads)
	}
	for i, alert := range n.alerts[:min(len(n.alerts), firstAlerts)] {
		b.growWhole(&r.byAlert[i], alert.rows)
	}
	if r.roster > 0 {
		b.grow(&r.roster, min(n.colonists, fairRosterRows))
	}
	for i := range n.alerts {
		b.grow(&r.byAlert[i], 1)
	}
	if r.roster > 0 {
		b.grow(&r.roster, n.colonists)
	}
	for i, alert := range n.alerts {
		b.growWhole(&r.byAlert[i], alert.rows)
		r.alerts += r.byAlert[i]
	}
	b.grow(&r.alerts, spareAlertRows)
	b.open(&r.stocks, n.stocks)
	b.growWhole(&r.roster, 2*n.colonists)
	b.growWhole(&r.laterGoals, n.laterGoals)
	b.open(&r.keys, n.keys)
	r.alerts += int(b)
	return r
}
