package sim

import (
	"iter"

	"colony/internal/text"
	"colony/orders"
	"colony/world"
)

// mostJudged is about how many marks the screen asks after unprompted. Of more it
// judges an even sample, and the others only when they are in view.
const mostJudged = 1000

// recentFindings spares the screen from asking after every order on every frame.
type recentFindings struct {
	until    int // the tick at which they go out of date
	blocked  map[world.Point]orders.Blocked
	alerts   []Alert
	supplies []Supply

	inquiry  *orders.Inquiry
	inquired int // the tick, which is as long as an inquiry holds
}

func (g *Game) findings() *recentFindings {
	if g.recent.until > g.Tick() {
		return &g.recent
	}
	q, lasts, stride := g.inquire(), world.TicksPerSecond, 1
	for stride*mostJudged < g.systems.Orders.MarkCount() {
		lasts, stride = 4*world.TicksPerSecond, stride*2
	}
	g.recent = recentFindings{
		until: g.Tick() + lasts, blocked: map[world.Point]orders.Blocked{}, alerts: g.lastingAlerts(q, stride), inquiry: q, inquired: g.Tick(),
	}
	for p := range g.everyNthMark(stride) {
		g.recent.blocked[p] = q.Blocked(p)
	}
	for _, tally := range g.systems.Scripts.Rules.Tallies {
		g.recent.supplies = append(g.recent.supplies, Supply{text.Capital(tally.Spoken()), g.total(tally, q)})
	}
	return &g.recent
}

// everyNthMark chooses by place, so that the sample holds still while work goes on.
func (g *Game) everyNthMark(n int) iter.Seq[world.Point] {
	return func(yield func(world.Point) bool) {
		for m := range g.systems.Orders.Marks() {
			if (m.At.X+7*m.At.Y)%n == 0 && !yield(m.At) {
				return
			}
		}
	}
}

// blockedAt says what has lately held up the mark on a tile.
func (g *Game) blockedAt(p world.Point) orders.Blocked {
	f := g.findings()
	blocked, known := f.blocked[p]
	if !known && g.systems.Orders.MarkCount() > mostJudged {
		if f.inquired != g.Tick() {
			f.inquiry, f.inquired = g.inquire(), g.Tick()
		}
		blocked = f.inquiry.Blocked(p)
		f.blocked[p] = blocked
	}
	return blocked
}

// inquire begins an inquiry that can tell what has run out from what there never was.
func (g *Game) inquire() *orders.Inquiry { return g.systems.Orders.Inquire(g.systems.Colony.HasHad) }
