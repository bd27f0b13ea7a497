package ui

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"colony/internal/app/play"
	"colony/internal/sim"
	"colony/ui/internal/canvas"
)

// remedies says what to do about each kind of alert.
var remedies = map[string]string{
	"foe":         "Press {attack} to attack, {guard} to post guards, or {alarm} to call everyone home.",
	"downed":      "Another dwarf will come to the rescue, if it is safe. Press {attack} to drive off any foe.",
	"alarm":       "All but the guards stay at home, so little work is done. Press {alarm} to end it.",
	"guard":       "Everyone who is armed stands guard. Press {cancel} on the guarded area to end it.",
	"siege":       "Fire creatures tear at the Forge when they get near. Press {guard} to post guards at it.",
	"coming":      "Foes are on their way. Order weapons with {workshops}, post guards with {guard}, or call everyone home with {alarm}.",
	"stranded":    "Press {connect} on the dwarf to have a way there planned.",
	"plight":      "Press {why} on the dwarf to see what it has tried.",
	"no_way_back": "No dwarf will trap itself, even for food. Press {connect} there to plan a way back.",
	"shortage":    "There is less than one for each dwarf, and no more is on its way. Press {stocks} for the stocks.",
	"script":      "A mod's script has failed, and is switched off.",
	"stalled":     "A standing order cannot go on until that is mended. Press {workshops} to change or end it.",
	"overflow":    "Goods lie where they fell, and can still be used. Press {stockpile} to mark more floor as a stockpile.",
	"no_material": "Get the materials, or press {cancel} to cancel the order.",
	"would_trap":  "Press {connect} there to plan a safe way, or {cancel} to cancel the order.",
	"unreachable": "Press {connect} there to plan a way, or {cancel} to cancel the order.",
}

func alertLine(alert sim.Alert) canvas.Line {
	if alert.Minor() {
		return say(muted, "· "+alert.Text)
	}
	return canvas.Line{bad.Bold("! "), bright.Text(alert.Text)}
}

// alertDetails gives the cause, where the game knows one, and the remedy.
func (c *colony) alertDetails(alert sim.Alert) []canvas.Line {
	cause := play.Read(c.session, func(game *sim.Game) string {
		here := game.Tile(alert.At)
		switch {
		case alert.OfOrders():
			return here.Why
		case alert.Kind == "stalled" || alert.Kind == "script" || alert.Kind == "shortage":
			return alert.Text // which may be too long for its row
		}
		for _, f := range here.Figures {
			if sighting(alert) && outsider(f) {
				return f.Kind.About
			}
			if f.Name != "" && strings.HasPrefix(alert.Text, f.Name+" ") {
				reasoning, _ := game.Reasoning(f.ID)
				return reasoning.Text
			}
		}
		return ""
	})
	return append(sentences(cause), say(accent, c.app.settings.NameKeys(remedies[alert.Kind])))
}

func (c *colony) goToAlert(alert sim.Alert) {
	c.show(alert.At)
	if sighting(alert) {
		c.followFoeNear(alert.At)
	}
	c.app.notice = alertLine(alert)
}

// gist is what stays the same of an alert while its counts and times change.
func gist(alert sim.Alert) string {
	return strings.Join(strings.FieldsFunc(alert.Text, unicode.IsDigit), "")
}

// nextAlert goes round the alerts, and begins again at the gravest when there is a new one.
func (c *colony) nextAlert() {
	if c.visitIncident() {
		return
	}
	alerts := c.overview.Alerts
	if len(alerts) == 0 {
		c.toured = nil
		c.app.inform("Nothing needs your attention.")
		return
	}
	var gists []string
	for _, alert := range alerts {
		gists = append(gists, gist(alert))
		if !slices.Contains(c.toured, gist(alert)) {
			c.alert = 0
		}
	}
	index := c.alert % len(alerts)
	c.alert, c.toured = index+1, gists
	c.goToAlert(alerts[index])
	c.app.notice = canvas.Join(canvas.Line{muted.Textf("%d of %d  ", index+1, len(alerts))}, c.app.notice)
}

// newAlertMenu holds still while the game runs, so that a row can be aimed at.
func newAlertMenu(c *colony) *menu {
	const footer = 5
	var rows []row
	for _, alert := range c.overview.Alerts {
		rows = append(rows, row{
			line: alertLine(alert), aside: say(muted, alert.At.String()),
			details: sync.OnceValue(func() []canvas.Line { return c.alertDetails(alert) }),
			keys:    onEnter("go there", func() { c.goToAlert(alert) }),
		})
	}
	return &menu{
		app: c.app, title: "Alerts, gravest first", width: 80, height: min(max(len(rows), 4), 26) + footer + 3, footer: footer,
		searchable: true, empty: "Nothing needs your attention.", rows: func() []row { return rows },
	}
}
