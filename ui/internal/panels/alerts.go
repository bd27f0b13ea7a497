package panels

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/ui/internal/describe"
	"colony/ui/internal/ingame"
	"colony/ui/internal/model"
	"colony/ui/internal/style"
	"colony/ui/internal/widget"
)

// remedies says what to do about each kind of alert.
var remedies = map[string]string{
	"foe":     "Press {attack} to attack, {guard} to post guards, or {alarm} to call everyone home.",
	"cave_in": "Dwarves keep clear until it has fallen. Props under a wide roof prevent this.",
	"peril":   "Press {attack} to send others at the foe, or {lead} to lead the dwarf away.",
	"downed":  "Another dwarf will come to the rescue, if it is safe. Press {attack} to drive off any foe.",
	"alarm":   "All but the guards stay at home, so little work is done. Press {alarm} to end it.",
	"guard":   "Guards do no other work. Press {dismiss} to dismiss them, or {cancel} on an area to end that post.",
	"raid":    "Foes have come for the colony. Post guards with {guard}, or call everyone home with {alarm}.",
	"siege":   "Its besiegers tear it down when they get near. Press {guard} to post guards at it.",
	"coming": "Foes are on their way. Order weapons with {workshops}, post guards with {guard}, " +
		"or call everyone home with {alarm}.",
	"stranded":    "Press {connect} on the dwarf to have a way there planned.",
	"plight":      "Press {why} on the dwarf to see what it has tried.",
	"no_way_back": "No dwarf will trap itself, even for food. Press {connect} there to plan a way back.",
	"shortage":    "There is less than one for each dwarf, and no more is on its way. Press {stocks} for the stocks.",
	"question":    "Press {questions} to answer. If the time runs out, its default is taken.",
	"script":      "A mod's script has failed, and is switched off.",
	"stalled":     "A standing order cannot go on until that is mended. Press {workshops} to change or end it.",
	"overflow": "Goods lie where they fell, and can still be used. " +
		"Press {stockpile} to mark more floor as a stockpile.",
	"no_material": "Get the materials, or press {cancel} to cancel the order.",
	"would_trap":  "Press {connect} there to plan a safe way, or {cancel} to cancel the order.",
	"unreachable": "Press {connect} there to plan a way, or {cancel} to cancel the order.",
}

// Alerts holds still while the game runs, so that a row can be aimed at.
func Alerts(c *ingame.Context) {
	const footerRows = 5
	var rows []widget.Row
	for _, alert := range c.Game.Overview.Alerts {
		rows = append(rows, widget.Row{
			Line:    describe.Alert(alert),
			Aside:   style.Muted.Line(alert.At.String()),
			Details: sync.OnceValue(func() []canvas.Line { return alertDetails(c, alert) }),
			Keys:    widget.OnEnter("go there", func() { c.GoToAlert(alert) }),
		})
	}
	list := &widget.List{
		Rows:       widget.Fixed(rows),
		FooterRows: footerRows,
		Searchable: true,
		Empty:      "Nothing needs your attention.",
	}
	height := min(max(len(rows), 4), 26) + footerRows + 3
	widget.Panel{Title: "Alerts, gravest first", Width: 80, Height: height, Body: list}.Open(c.Window)
}

func alertDetails(c *ingame.Context, alert view.Alert) []canvas.Line {
	cause := model.Read(c.Game, func(r view.Reader) string { return alertCause(r, alert) })
	if alert.Good && alert.Hint == "" {
		return style.Sentences(cause)
	}
	remedy := c.Window.Settings.NameKeys(cmp.Or(alert.Hint, c.Window.Reword(remedies[alert.Kind])))
	return append(style.Sentences(cause), style.Accent.Line(remedy))
}

// alertCause returns "" where the game knows of none.
func alertCause(r view.Reader, alert view.Alert) string {
	tile := r.Tile(alert.At)
	switch {
	case alert.OfOrders():
		return tile.Why
	case slices.Contains([]string{"stalled", "script", "shortage", "mod", view.QuestionAlert}, alert.Kind):
		return alert.Text // which may be too long for its row
	}
	for _, f := range tile.Figures {
		if model.IsSighting(alert) && model.IsOutsider(f) {
			return strings.TrimSpace(describe.Name(f) + ". " + f.Kind.About)
		}
		if f.Name != "" && strings.HasPrefix(alert.Text, f.Name+" ") {
			reasoning, _ := r.Reasoning(f.ID)
			return reasoning.Text
		}
	}
	return ""
}
