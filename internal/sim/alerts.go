package sim

import (
	"fmt"
	"slices"

	"colony/internal/lua/script"
	"colony/internal/text"
	"colony/orders"
	"colony/world"
)

// Minor reports whether an alert is only of work that is held up.
func (a Alert) Minor() bool {
	return a.OfOrders() || a.Kind == "stalled" || a.Kind == "overflow"
}

// OfOrders reports whether an alert is about marks, the first of which is at its place.
func (a Alert) OfOrders() bool {
	return slices.Contains([]orders.Blocked{orders.NoMaterial, orders.WouldTrap, orders.Unreachable}, orders.Blocked(a.Kind))
}

// alerts lists the standing problems, the gravest first.
func (g *Game) alerts(q *orders.Inquiry) []Alert {
	return append(g.pressingAlerts(), g.lastingAlerts(q, 1)...)
}

// pressingAlerts change from tick to tick and cost little, so they are never cached.
func (g *Game) pressingAlerts() []Alert { return append(g.dangerAlerts(), g.storyAlerts()...) }

func (g *Game) lastingAlerts(q *orders.Inquiry, stride int) (alerts []Alert) {
	w, home := g.systems.World, g.systems.Orders.Homes()[0]
	for id := range g.systems.Orders.Colonists() {
		if g.systems.Orders.Stranded(id) {
			alerts = append(alerts, Alert{"stranded", w.Subject(id) + " cannot get home", w.Place(id)})
		}
	}
	alerts = append(alerts, g.plightAlerts()...)
	for _, tally := range g.systems.Scripts.Rules.Tallies {
		if tally.Alert != "" && g.systems.Life.Needs && g.runningOut(tally, q) {
			alerts = append(alerts, Alert{"shortage", text.Clean(tally.Alert), home})
		}
	}
	for _, failure := range g.systems.Scripts.Failures() {
		alerts = append(alerts, Alert{"script", failure, home})
	}
	for _, order := range g.systems.Orders.Standing() {
		why, stuck := q.WhyStanding(order)
		if alert := (Alert{"stalled", why, home}); stuck && !slices.Contains(alerts, alert) {
			alerts = append(alerts, alert)
		}
	}
	if item := q.Overflow(); item != 0 {
		alerts = append(alerts, Alert{"overflow", "No stockpile has room for " + w.Kind(item).Plural, w.Place(item)})
	}
	return append(alerts, g.blockedAlerts(q, stride)...)
}

// plightAlerts names whoever is in a bad way, and the first who is so because what
// would save it lies in a trap.
func (g *Game) plightAlerts() (alerts []Alert) {
	w, searches := g.systems.World, 8 // each may cover the map
	for id := range g.systems.Orders.Colonists() {
		plight := g.systems.Life.Plight(id)
		if plight == "" {
			continue
		}
		alerts = append(alerts, Alert{"plight", w.Subject(id) + " is " + plight, w.Place(id)})
		if searches == 0 || !g.systems.Life.Failing(id) {
			continue
		}
		searches--
		if lure := g.systems.Life.Lure(id); lure != 0 {
			message := fmt.Sprintf("%s could not get back from the %s", w.Subject(id), w.Kind(lure).Plural)
			alerts, searches = append(alerts, Alert{"no_way_back", message, w.Place(lure)}), 0
		}
	}
	return alerts
}

// blockedAlerts has one alert for each way in which marks are stuck for good. It
// looks at one mark in every stride.
func (g *Game) blockedAlerts(q *orders.Inquiry, stride int) (alerts []Alert) {
	problems := []struct {
		blocked orders.Blocked
		phrase  string
		first   world.Point
		count   int
	}{
		{blocked: orders.NoMaterial, phrase: "short of materials"},
		{blocked: orders.WouldTrap, phrase: "not safe to do"},
		{blocked: orders.Unreachable, phrase: "out of reach"},
	}
	for at := range g.everyNthMark(stride) {
		for i := range problems {
			if p := &problems[i]; q.Blocked(at) == p.blocked && q.Stuck(at) {
				p.count++
				if p.count == 1 {
					p.first = at
				}
			}
		}
	}
	for _, p := range problems {
		switch {
		case p.count > 0 && stride > 1:
			alerts = append(alerts, Alert{string(p.blocked), fmt.Sprintf("About %d orders are %s", p.count*stride, p.phrase), p.first})
		case p.count == 1:
			alerts = append(alerts, Alert{string(p.blocked), "An order is " + p.phrase, p.first})
		case p.count > 1:
			alerts = append(alerts, Alert{string(p.blocked), fmt.Sprintf("%d orders are %s", p.count, p.phrase), p.first})
		}
	}
	return alerts
}

// runningOut reports whether there is less than one of something for each settler,
// and no more is on its way. A stock that is being refilled would cross any line
// again and again, and its alert would flicker.
func (g *Game) runningOut(tally script.Tally, q *orders.Inquiry) bool {
	return g.total(tally, q) < g.population() && !slices.ContainsFunc(g.Catalog().Kinds(), func(kind *world.Kind) bool {
		return kind.Class == world.Item && kind.Is(tally.Counts) && q.Gathering(kind)
	})
}

func (g *Game) total(tally script.Tally, q *orders.Inquiry) (count int) {
	for _, kind := range g.Catalog().Kinds() {
		if kind.Class == world.Item && kind.Is(tally.Counts) {
			count += q.InStock(kind)
		}
	}
	return count
}
