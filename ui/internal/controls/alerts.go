package controls

import (
	"slices"
	"strings"
	"unicode"

	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/ui/internal/ingame"
	"colony/ui/internal/style"
)

// alertTour goes round the alerts, and begins again at the gravest when there is a new one.
type alertTour struct {
	index int      // of the next alert
	seen  []string // the identity of each alert, at the last step
}

// identity is what stays the same of an alert while its counts and times change.
func identity(alert view.Alert) string {
	return strings.Join(strings.FieldsFunc(alert.Text, unicode.IsDigit), "")
}

// next goes to what the game has paused for, if anything, and otherwise to the next alert.
func (t *alertTour) next(c *ingame.Context) {
	incident, found := c.Game.Session.TakeIncident()
	if found {
		goToIncident(c, incident)
		return
	}
	alerts := c.Game.Overview.Alerts
	t.update(alerts)
	if len(alerts) == 0 {
		c.Window.Inform("Nothing needs your attention.")
		return
	}
	t.index %= len(alerts)
	c.GoToAlert(alerts[t.index])
	t.index++
	c.Window.Notice = canvas.Join(style.Muted.Linef("%d of %d  ", t.index, len(alerts)), c.Window.Notice)
}

func (t *alertTour) update(alerts []view.Alert) {
	var current []string
	for _, alert := range alerts {
		current = append(current, identity(alert))
		if !slices.Contains(t.seen, identity(alert)) {
			t.index = 0
		}
	}
	t.seen = current
}

func goToIncident(c *ingame.Context, incident view.Incident) {
	c.Map.JumpTo(incident.At)
	if incident.Foes {
		c.Map.FollowFoeNear(incident.At)
	}
	c.Window.Notice = style.Bad.Line(incident.Text)
}
