package mapview

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/world"
)

// toldBlows is how many blows are told in words at once. Any others show only their damage.
const toldBlows = 3

var dangerZoneColor = canvas.Hex(0xa01818)

// paintDangerZones hatches the ground where great blows will land. In the close view it goes behind the figures.
func (p *Painter) paintDangerZones() {
	figures := p.shownFigures()
	for i := range figures {
		windUp := figures[i].WindUp
		if windUp == nil || !windUp.Great {
			continue
		}
		for at := range windUp.Area.Clip(p.frame.View).Points() {
			if p.frame.Lens.Zoom == Whole || !p.frame.isSolid(at) {
				p.hatch(p.cellsOf(at.Around(0)))
			}
		}
	}
}

func (p *Painter) hatch(cells image.Rectangle) {
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			c := p.picture.at(x, y)
			isScenery := p.frame.Lens.Zoom == Whole && c.rank == rankOrdinary
			if !c.vacant() && !isScenery {
				continue
			}
			c.tint(dangerZoneColor, 0.7)
			// Among sprites, one sign to a tile is enough.
			if p.frame.Lens.Zoom != Close || image.Pt(x-1, y) == cells.Min {
				c.write(dangerZoneSign.Glyph(p.display), dangerZoneSign.Ink, tcell.AttrNone)
			}
		}
	}
}

// paintWindUps says what is coming over where it will land, and marks who is to strike. Of ordinary
// blows it shows only the slow ones of foes, since the rest would flicker.
func (p *Painter) paintWindUps() {
	const slowTicks = 5
	arrow := p.display.pick("▼", "v")
	for _, c := range p.fights.crowds {
		i := slices.IndexFunc(c.members, func(f *view.Figure) bool {
			return f.WindUp != nil && (f.WindUp.Great || f.Foe && f.WindUp.Due-f.WindUp.Began >= slowTicks)
		})
		if i < 0 {
			continue
		}
		windUp := c.members[i].WindUp
		zone := p.cellsOf(windUp.Area)
		words := arrow
		if windUp.Great {
			seconds := float32(windUp.Due-p.frame.Tick) / world.TicksPerSecond
			words = strings.Join(strings.Fields(fmt.Sprintf("%s %s %.1fs %s", arrow, windUp.Doing, seconds, arrow)), " ")
		}
		p.paintTag(tag{"!", beyondMap, markColor}.orPlain(p.display), image.Pt(c.middle(), c.cells.Min.Y-1), 2)
		p.paintTag(tag{words, markColor, dangerZoneColor}, image.Pt(zone.Min.X+(zone.Dx()-1)/2, zone.Min.Y-1), 8)
	}
}

// recentBlows lists them with the newest first. A fatal one is known only to its attacker.
func (p *Painter) recentBlows() (blows []*view.Blow) {
	seen := map[*view.Blow]bool{nil: true}
	figures := p.shownFigures()
	for i := range figures {
		for _, blow := range [...]*view.Blow{figures[i].Gave, figures[i].Took} {
			if !seen[blow] && p.frame.View.Contains(blow.Victim.At) {
				seen[blow] = true
				blows = append(blows, blow)
			}
		}
	}
	slices.SortStableFunc(blows, func(a, b *view.Blow) int { return b.Tick - a.Tick })
	return blows
}

// paintBlows shows who has struck whom. A blow that is told in words keeps its row for long enough to be read.
func (p *Painter) paintBlows() {
	const freshTicks = view.BlowTicks / 2
	told := &p.fights.told
	for i, blow := range told {
		if blow != nil && (p.frame.Tick < blow.Tick || p.frame.Tick >= blow.Tick+view.BlowTicks) {
			told[i] = nil
		}
	}
	for _, blow := range p.recentBlows() {
		if p.frame.Tick >= blow.Tick+freshTicks {
			break
		}
		if free := slices.Index(told[:], nil); free >= 0 && !slices.Contains(told[:], blow) {
			told[free] = blow
		}
		p.paintImpact(blow)
	}
	for i, blow := range told {
		if blow != nil && p.frame.View.Contains(blow.Victim.At) {
			victim := p.cellsOfParty(blow.Victim)
			// The first row over a head is left to numbers and names.
			p.paintTag(p.tagOf(blow), image.Pt(victim.Min.X+victim.Dx()/2, victim.Min.Y-2-i), 6)
		}
	}
}

func (p *Painter) cellsOfParty(party view.Party) image.Rectangle {
	if c := p.fights.byID[party.ID]; c != nil {
		return c.cells
	}
	return p.cellsOf(party.At.Around(0))
}

// paintImpact points at the victim from the side that the blow came from, and writes the damage over it.
func (p *Painter) paintImpact(blow *view.Blow) {
	victim := p.cellsOfParty(blow.Victim)
	t := p.tagOf(blow)
	at, arrow := image.Pt(victim.Min.X-1, victim.Max.Y-1), p.display.pick("»", ">")
	if blow.Attacker.Kind != nil && p.cellsOfParty(blow.Attacker).Min.X > victim.Min.X {
		at.X, arrow = victim.Max.X, p.display.pick("«", "<")
	}
	if p.isFree(at) {
		p.paintFightCell(at, arrow, t.ink, t.back)
	}
	if !slices.Contains(p.fights.told[:], blow) {
		t.words = fmt.Sprintf("-%d", blow.Damage)
		p.paintTag(t, image.Pt(victim.Min.X+(victim.Dx()-1)/2, victim.Min.Y-1), 1)
	}
}

// tagOf tells a blow on the colour of the side that has struck it: "Ada hits goblin -8".
func (p *Painter) tagOf(blow *view.Blow) tag {
	attacker, victim := strings.TrimPrefix(blow.Attacker.Title, "the "), strings.TrimPrefix(blow.Victim.Title, "the ")
	verb := "hits"
	switch {
	case blow.Fatal:
		verb = "kills"
	case blow.Thrown:
		verb = "throws"
	case blow.Shot:
		verb = "shoots"
	}
	t := tag{fmt.Sprintf("%s %s %s -%d", attacker, verb, victim, blow.Damage), warmWhite, foeBackground}
	if blow.Attacker.Faction == world.Colony {
		t.back = colonyBackground
	}
	return t
}
