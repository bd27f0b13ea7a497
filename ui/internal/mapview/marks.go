package mapview

import (
	"slices"
	"strconv"

	"github.com/gdamore/tcell/v2"

	"colony/internal/sim"
	"colony/orders"
	"colony/ui/internal/canvas"
	"colony/world"
	"colony/world/fixed"
)

var (
	chalk     = canvas.Hex(0xffc857)
	blueprint = canvas.Hex(0x7fd0ff)
	doubt     = canvas.Hex(0xe29bff)
	stockTint = canvas.Hex(0xc9a45c)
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

// ghostAt returns the glyphs of what is planned on a tile. A building's plan is
// on each of its tiles, so its neighbours tell which part this one is.
func (p *Painter) ghostAt(at world.Point) []string {
	scene := &p.frame.Scene
	planned := scene.At(at).Planned
	if planned == nil {
		return nil
	}
	run := func(dx, dy int) (tiles int) {
		for next := at.Shift(dx, dy); scene.Area.Contains(next); next = next.Shift(dx, dy) {
			if other := scene.At(next).Planned; other == nil || other.Label != planned.Label {
				break
			}
			tiles++
		}
		return tiles
	}
	s := newSprite(*planned, p.display)
	return s.tileOf(run(-1, 0), run(0, 1))
}

// paintMark puts the order in a tile's left cell, and in its right cell the
// first thing that the player would want to know about it.
func (p *Painter) paintMark(at world.Point, mark *sim.Cell, ghost []string) {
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
		// Underlined, so that a plan is not taken for the thing where there is no colour.
		for side, c := range both {
			c.write(ghost[side], blueprint, attributes|tcell.AttrUnderline)
		}
		if mark.Order == "dig" {
			both[0].write(sign.Glyph(p.display), sign.Ink, attributes)
		}
	case mark.Order == "dig" && !p.isOre(at):
		both[1].write(sign.Glyph(p.display), sign.Ink, attributes)
		fallthrough
	default:
		both[0].write(sign.Glyph(p.display), sign.Ink, attributes)
	}
	if note, noted := noteOn(mark); noted {
		both[1].write(note.Glyph(p.display), note.Ink, tcell.AttrBold)
		if mark.Blocked != "behind" {
			both[1].rank = warning
		}
	}
}

func (p *Painter) isOre(at world.Point) bool {
	tile := p.tileAt(at)
	return tile != nil && p.surfaces[tile.ID].manner == asOre
}

func noteOn(mark *sim.Cell) (note Sign, noted bool) {
	switch {
	case mark.Progress > 0 && mark.Blocked == "":
		bar := cells("▁▂▃▄▅▆▇█")
		done := min(max(mark.Progress, 0), fixed.One)
		return Sign{unicode: bar[done.Of(len(bar)-1)], ascii: "*", Ink: daylit}, true
	case mark.Blocked != "" && mark.Blocked != "behind":
		return Obstacle(mark.Blocked), true
	case mark.Forced:
		return forcedSign, true
	case mark.Priority != orders.DefaultPriority && mark.Priority != 0:
		digit := strconv.Itoa(mark.Priority)
		return Sign{unicode: digit, ascii: digit, Ink: chalk}, true
	default:
		return Obstacle(mark.Blocked), mark.Blocked != "" && mark.Planned == nil
	}
}

// paintSelection shows an order as it would be once given.
func (p *Painter) paintSelection() {
	selection := p.frame.Selection
	if selection == nil {
		return
	}
	var ghost sprite
	if selection.Ghost != nil {
		ghost = newSprite(*selection.Ghost, p.display)
	}
	tiles := selection.Tiles
	if selection.Whole {
		tiles = nil
		for at := range selection.Area.Points() {
			tiles = append(tiles, sim.PreviewTile{At: at})
		}
		tiles = append(tiles, selection.Tiles...)
	}
	for _, tile := range tiles {
		if !p.frame.View.Contains(tile.At) {
			continue
		}
		mark := sim.Cell{Order: selection.Verb, Blocked: tile.Blocked, Planned: selection.Ghost}
		switch {
		case selection.Verb == "stockpile":
			p.paintZone(tile.At, stockpileSign)
		case selection.Verb == "forbid":
			p.paintZone(tile.At, forbiddenSign)
		case selection.Ghost != nil:
			right, up := max(0, tile.At.X-selection.Area.Min.X), max(0, selection.Area.Max.Y-tile.At.Y)
			p.paintMark(tile.At, &mark, ghost.tileOf(right, up))
		case leavesMarks(selection.Verb):
			p.paintMark(tile.At, &mark, nil)
		}
	}
	for at := range selection.Area.Clip(p.frame.View).Points() {
		for _, c := range p.picture.tile(at) {
			c.tint(blueprint, 0.2)
			p.stress(c)
		}
	}
}

// leavesMarks reports whether an order puts something on the tiles that it is given for.
func leavesMarks(verb string) bool {
	return !slices.Contains([]string{"cancel", "priority", "move", "erase", "home"}, verb)
}

// paintPointer lights a cell of the cursor, and gives it a glyph where that hides nothing.
func (p *Painter) paintPointer(c *cell, glyph string) {
	if c.vacant() || c.glyph == " " {
		c.write(glyph, daylit, tcell.AttrBold)
	}
	if p.display.Shaded {
		c.ink, c.attributes = c.ink.Scale(0.18), tcell.AttrBold
		c.tint(daylit.Mix(chalk, 0.5), 1)
	}
	p.stress(c)
}

// stress stands in for a tint where there are no backgrounds.
func (p *Painter) stress(c *cell) {
	if p.display.Shaded {
		return
	}
	if c.glyph == "" {
		c.write(" ", steel, tcell.AttrNone)
	}
	c.attributes |= tcell.AttrReverse
}
