package sim

import (
	"fmt"

	"colony/world"
)

func (g *Game) attack(c Command) (effect, error) {
	foe, err := g.Find(c.Who)
	if err != nil {
		return effect{}, err
	}
	volunteers, err := g.combat.Volunteers(foe)
	return effect{tiles: []world.Point{g.world.Place(foe)}, apply: func() { g.combat.Attack(volunteers, foe) }}, err
}

func (g *Game) guard(c Command) (effect, error) {
	tiles := tilesWhere(c, func(p world.Point) bool { return !g.world.KnownTile(p).Solid })
	if len(tiles) == 0 {
		return effect{}, nil
	}
	return effect{tiles: tiles, apply: func() { g.combat.Guard(c.Area()) }}, nil
}

func (g *Game) alarm(c Command) (effect, error) {
	return effect{apply: func() { g.combat.SetAlarm(c.Flag) }}, nil
}

// dangerAlerts are for the downed, the foes in sight, and the alarm.
func (g *Game) dangerAlerts() (alerts []Alert) {
	w := g.world
	for id := range g.orders.Colonists() {
		if g.life.Downed(id) {
			alerts = append(alerts, Alert{"downed", w.Subject(id) + " is down", w.Place(id)})
		}
	}
	if foes := g.combat.Threats(); len(foes) == 1 {
		alerts = append(alerts, Alert{"foe", w.Subject(foes[0]) + " is in sight", w.Place(foes[0])})
	} else if len(foes) > 1 {
		alerts = append(alerts, Alert{"foe", fmt.Sprintf("%d foes are in sight", len(foes)), w.Place(foes[0])})
	}
	if g.combat.Alarm() {
		alerts = append(alerts, Alert{"alarm", "The alarm is on", g.orders.Homes()[0]})
	}
	return alerts
}
