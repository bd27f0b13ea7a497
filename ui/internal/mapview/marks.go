package mapview

import (
	"cmp"
	"image"
	"strconv"

	"github.com/gdamore/tcell/v2"

	"colony/internal/sim/view"
	"colony/orders"
	"colony/world"
	"colony/world/fixed"
)

func (p *Painter) paintMarks() {
	for at := range p.frame.View.Points() {
		if here := p.frame.Scene.At(at); here.Order != "" {
			p.paintMark(at, here, p.ghostAt(at))
		}
	}
}

// ghostAt returns the glyphs of what is planned on a tile.
func (p *Painter) ghostAt(at world.Point) []string {
	planned := p.frame.Scene.At(at).Planned
	if planned == nil {
		return nil
	}
	s := newGlyphGrid(*planned, p.display)
	part := p.partOfMark(at)
	return s.tileOf(part.X, part.Y)
}

func plannedLook(c *view.Cell) *world.Look { return cmp.Or(c.Planned, c.Spanned) }

// partOfMark returns how many tiles right and up a planned tile is from the bottom left of its building.
// Each tile of that has the same look, so its neighbours must tell.
func (p *Painter) partOfMark(at world.Point) image.Point {
	scene := &p.frame.Scene
	planned := plannedLook(scene.At(at))
	countAlike := func(dx, dy int) (tiles int) {
		for next := at.Shift(dx, dy); scene.Area.Contains(next); next = next.Shift(dx, dy) {
			if other := plannedLook(scene.At(next)); other == nil || other.Label != planned.Label {
				break
			}
			tiles++
		}
		return tiles
	}
	return image.Pt(countAlike(-1, 0), countAlike(0, 1))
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
	if status, found := statusSign(mark); found && !p.repeatsSetting(at, status) {
		both[1].write(status.Glyph(p.display), status.Ink, tcell.AttrBold)
		if mark.Blocked != "behind" {
			both[1].rank = rankWarning
		}
	}
}

// repeatsSetting reports whether a status is a priority, or force, that the tile to the left or above has too.
// So a patch of marks shows it once, at its corner, and the rest of the plan can be seen.
func (p *Painter) repeatsSetting(at world.Point, status Sign) bool {
	if status != forcedSign && status.Meaning != prioritySign.Meaning {
		return false
	}
	for _, before := range [...]world.Point{at.Shift(-1, 0), at.Above()} {
		if !p.frame.View.Contains(before) || p.frame.Scene.At(before).Order == "" {
			continue
		}
		if other, _ := statusSign(p.frame.Scene.At(before)); other == status {
			return true
		}
	}
	return false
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
		return Sign{digit, digit, prioritySign.Ink, prioritySign.Meaning}, true
	default:
		return Obstacle(mark.Blocked), mark.Blocked != "" && mark.Planned == nil
	}
}
