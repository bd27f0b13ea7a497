package controls

import (
	"slices"
	"strings"
	"unicode"

	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/ui/internal/ingame"
	"colony/ui/internal/style"
	"colony/world"
)

// alertTour goes round the alerts, and begins again at the gravest when there is a new one.
type alertTour struct {
	index   int        // of the next alert
	seen    []string   // the identity of each alert, at the last step
	visited []world.ID // the troubles that it has gone to since the last alert
}

// identity is what stays the same of an alert while its counts and times change.
func identity(alert view.Alert) string {
	return strings.Join(strings.FieldsFunc(alert.Text, unicode.IsDigit), "")
}

// next goes to what the game has paused for, if anything, then to each trouble out of view, and then to the next alert.
func (t *alertTour) next(c *ingame.Context) {
	incident, found := c.Game.Session.TakeIncident()
	if found {
		goToIncident(c, incident)
		return
	}
	for _, trouble := range c.Game.TroublesBeyond(c.Map.Camera.View) {
		if !slices.Contains(t.visited, trouble.ID) {
			t.visited = append(t.visited, trouble.ID)
			c.Map.Follow(trouble.Figure)
			c.Window.Notice = style.Bad.Line(trouble.String() + ".")
			return
		}
	}
	t.visited = nil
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
