package ui

import (
	"errors"
	"fmt"
	"slices"

	"colony/internal/app/play"
	"colony/internal/sim"
	"colony/ui/internal/keymap"
	"colony/world"
)

func (c *colony) defenceKeys() []binding {
	alarm := "alarm"
	if c.overview.Alarm {
		alarm = "end alarm"
	}
	return []binding{
		c.app.on(keymap.Attack, "attack", c.attack),
		c.orderKey(guardOrder, "guard"),
		c.app.on(keymap.Alarm, alarm, c.toggleAlarm),
	}
}

// inDanger reports whether the keys of defence should lead the bottom line.
func (c *colony) inDanger() bool {
	return c.overview.Alarm || slices.ContainsFunc(c.overview.Alerts, sighting)
}

func sighting(alert sim.Alert) bool { return alert.Kind == "foe" }

func outsider(f sim.Figure) bool {
	return f.Kind.Class == world.Creature && f.Kind.Faction != world.Colony
}

// target is the foe at the cursor, or the last that was, or else the one that
// the alert points to. A running foe is hard to catch with the cursor.
func (c *colony) target(game *sim.Game) *sim.Figure {
	var candidates []sim.Figure
	if f, found := c.creatureHere(); found {
		candidates = append(candidates, f)
	}
	candidates = append(candidates, c.here.Figures...)
	if chosen, lives := game.Creature(c.chosen); lives {
		candidates = append(candidates, chosen.Figure)
	}
	if i := slices.IndexFunc(candidates, outsider); i >= 0 {
		return &candidates[i]
	}
	alerts := game.Overview().Alerts
	if i := slices.IndexFunc(alerts, sighting); i >= 0 {
		return foeNear(game, alerts[i].At)
	}
	return nil
}

// foeNear widens its search, as the foe may have run on since it was at the place.
func foeNear(game *sim.Game, at world.Point) *sim.Figure {
	for tiles := range 8 {
		figures := game.Scene(at.Around(tiles)).Figures
		if i := slices.IndexFunc(figures, func(f sim.Figure) bool { return outsider(f) && f.Foe }); i >= 0 {
			return &figures[i]
		}
	}
	return nil
}

func (c *colony) followFoeNear(at world.Point) {
	if foe := play.Read(c.session, func(game *sim.Game) *sim.Figure { return foeNear(game, at) }); foe != nil {
		c.follow(*foe)
	}
}

func (c *colony) attack() {
	foe := play.Read(c.session, c.target)
	if foe == nil {
		c.app.complain(errors.New("no foe is in sight"))
		return
	}
	if c.order(fmt.Sprintf("attack %d", foe.ID)) {
		c.follow(*foe)
		c.app.inform("Attack the " + foe.Kind.Label + ": the armed go, or else all who are fit.")
	}
}

func (c *colony) toggleAlarm() {
	line, answer := "alarm on", "The alarm is on. All but the guards go home, and stay until it ends."
	if c.overview.Alarm {
		line, answer = "alarm off", "The alarm is over."
	}
	if c.order(line) {
		c.app.inform(answer)
	}
}
