package mapview

import (
	"strconv"

	"github.com/gdamore/tcell/v2"

	"colony/internal/sim/view"
	"colony/orders"
	"colony/world"
	"colony/world/fixed"
)

func (p *Painter) paintZones() {
	for at := range p.frame.View.Points() {
		here := p.frame.Scene.At(at)
		if here.Stockpile {
			p.paintZone(at, stockpileSign)
		}
		if here.Guarded && here.Tile != nil && !here.Tile.Solid {
			p.paintZone(at, guardedSign)
		}
		if here.Forbidden {
			p.paintZone(at, forbiddenSign)
		}
	}
}

func (p *Painter) paintZone(at world.Point, sign Sign) {
	for _, c := range p.picture.tile(at) {
		c.tint(sign.Ink.Scale(0.5), 0.3)
		if c.vacant() {
			c.decorate(sign.Glyph(p.display), sign.Ink.Scale(0.85))
		}
	}
}

func (p *Painter) paintMarks() {
	for at := range p.frame.View.Points() {
		if here := p.frame.Scene.At(at); here.Order != "" {
			p.paintMark(at, here, p.ghostAt(at))
		}
	}
}

// ghostAt returns the glyphs of what is planned on a tile. Each tile of a planned
// building has the same look, so its neighbours determine which part to draw.
func (p *Painter) ghostAt(at world.Point) []string {
	scene := &p.frame.Scene
	planned := scene.At(at).Planned
	if planned == nil {
		return nil
	}
	countAlike := func(dx, dy int) (tiles int) {
		for next := at.Shift(dx, dy); scene.Area.Contains(next); next = next.Shift(dx, dy) {
			if other := scene.At(next).Planned; other == nil || other.Label != planned.Label {
				break
			}
			tiles++
		}
		return tiles
	}
	s := newSprite(*planned, p.display)
	return s.tileOf(countAlike(-1, 0), countAlike(0, 1))
}

// paintMark draws an order in a tile's left cell, and its statusSign in the right cell.
func (p *Painter) paintMark(at world.Point, mark *view.Cell, ghost []string) {
	both := p.picture.tile(at)
	attributes := tcell.AttrNone
	if mark.Worked {
		attributes = tcell.AttrBold
	}
	sign := signOf(mark.Order)
	for _, c := range both {
		c.tint(sign.Ink.Scale(0.42), 0.45)
	}

	switch {
	case ghost != nil:
		// Underlined, so that a plan differs from the finished thing even without colour.
		for side, c := range both {
			c.write(ghost[side], planColor, attributes|tcell.AttrUnderline)
		}
		if mark.Order == "dig" {
			both[0].write(sign.Glyph(p.display), sign.Ink, attributes)
		}
	case mark.Order == "dig" && !p.isOre(at):
		for _, c := range both {
			c.write(sign.Glyph(p.display), sign.Ink, attributes)
		}
	default:
		both[0].write(sign.Glyph(p.display), sign.Ink, attributes)
	}
	if status, found := statusSign(mark); found {
		both[1].write(status.Glyph(p.display), status.Ink, tcell.AttrBold)
		if mark.Blocked != "behind" {
			both[1].rank = rankWarning
		}
	}
}

func (p *Painter) isOre(at world.Point) bool {
	tile := p.frame.tileAt(at)
	return tile != nil && p.styles.tiles[tile.ID].mode == drawOre
}

// statusSign returns the most important thing to show about a mark, if there is any.
func statusSign(mark *view.Cell) (sign Sign, found bool) {
	switch {
	case mark.Progress > 0 && mark.Blocked == "":
		bar := splitGlyphs("▁▂▃▄▅▆▇█")
		done := min(max(mark.Progress, 0), fixed.One)
		return Sign{unicode: bar[done.Of(len(bar)-1)], ascii: "*", Ink: warmWhite}, true
	case mark.Blocked != "" && mark.Blocked != "behind":
		return Obstacle(mark.Blocked), true
	case mark.Forced:
		return forcedSign, true
	case mark.Priority != orders.DefaultPriority && mark.Priority != 0:
		digit := strconv.Itoa(mark.Priority)
		return Sign{unicode: digit, ascii: digit, Ink: markColor}, true
	default:
		return Obstacle(mark.Blocked), mark.Blocked != "" && mark.Planned == nil
	}
}
