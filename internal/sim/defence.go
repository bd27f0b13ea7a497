package sim

import (
	"fmt"
	"slices"
	"strings"

	"colony/internal/game/story"
	"colony/world"
)

func (g *Game) attack(c Command) (effect, error) {
	foe, err := g.findFoe(c.Who)
	if err != nil {
		return effect{}, err
	}
	volunteers, err := g.systems.Combat.Volunteers(foe)
	return effect{tiles: []world.Point{g.systems.World.Place(foe)}, apply: func() { g.systems.Combat.Attack(volunteers, foe) }}, err
}

// findFoe also knows a foe on the map by its kind. Of several, it takes the
// first that a dwarf has in sight, or else the first.
func (g *Game) findFoe(who string) (world.ID, error) {
	id, err := g.Find(who)
	if err == nil {
		return id, nil
	}
	kind, unknown := g.Catalog().Kind(g.inFull([]string{strings.ToLower(who)})[0], world.Creature)
	if unknown != nil {
		return 0, err
	}
	for _, foe := range slices.Concat(g.systems.Combat.Threats(), g.systems.Combat.Targets()) {
		if g.systems.World.Kind(foe) == kind {
			return foe, nil
		}
	}
	return 0, fmt.Errorf("no %s is on the map as a foe", kind.Label)
}

func (g *Game) guard(c Command) (effect, error) {
	tiles := tilesWhere(c, func(p world.Point) bool { return !g.systems.World.KnownTile(p).Solid })
	if len(tiles) == 0 {
		return effect{}, nil
	}
	return effect{tiles: tiles, apply: func() { g.systems.Combat.Guard(c.Area()) }}, nil
}

func (g *Game) alarm(c Command) (effect, error) {
	return effect{apply: func() { g.systems.Combat.SetAlarm(c.Flag) }}, nil
}

// dangerAlerts are for the downed, the foes in sight, the alarm, and a guard that
// leaves nobody to work.
func (g *Game) dangerAlerts() (alerts []Alert) {
	w := g.systems.World
	for id := range g.systems.Orders.Colonists() {
		if g.systems.Life.Downed(id) {
			alerts = append(alerts, Alert{"downed", w.Subject(id) + " is down", w.Place(id)})
		}
	}
	if foes := g.systems.Combat.Threats(); len(foes) == 1 {
		alerts = append(alerts, Alert{"foe", w.Subject(foes[0]) + " is in sight", w.Place(foes[0])})
	} else if len(foes) > 1 {
		alerts = append(alerts, Alert{"foe", fmt.Sprintf("%d foes are in sight", len(foes)), w.Place(foes[0])})
	}
	if g.systems.Combat.Alarm() {
		alerts = append(alerts, Alert{"alarm", "The alarm is on", g.systems.Orders.Homes()[0]})
	}
	if g.allOnGuard() {
		alerts = append(alerts, Alert{"guard", "Everyone is on guard, so no work is done", g.systems.Combat.Wards()[0].Min})
	}
	return alerts
}

func (g *Game) allOnGuard() (all bool) {
	for id := range g.systems.Orders.Colonists() {
		if g.systems.World.Kind(id).Is(story.SettlerTag) {
			all = g.systems.Combat.Posted(id)
			if !all {
				break
			}
		}
	}
	return all
}
