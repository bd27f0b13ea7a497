package tool

import (
	"errors"
	"slices"

	"colony/internal/sim/command/arg"
	"colony/internal/sim/view"
	"colony/ui/internal/keymap"
	"colony/ui/internal/model"
	"colony/world"
)

// lastOrder is an order that a tool has given, and how to give it again.
type lastOrder struct {
	repeat func()
	mirror func() // nil if it has no other side
}

// given is what a [Tool] was last used for.
type given struct {
	tool    Tool
	options arg.Values
	tiles   []world.Point // its one tile, or its corners in order
}

// RepeatBindings give the last order again, whichever tool is in hand. They have labels once there is one.
func (p *Placer) RepeatBindings() []keymap.Binding {
	bind := func(action keymap.Action, label string, do func(), refusal string) keymap.Binding {
		if do == nil {
			return p.window.Bind(action, "", func() { p.window.ShowError(errors.New(refusal)) })
		}
		return p.window.Bind(action, label, do)
	}
	mirrorLabel := "mirror"
	if _, isStamp := p.InUse.(*stamping); isStamp { // which can also be flipped
		mirrorLabel = "mirror at ladder"
	}
	return []keymap.Binding{
		bind(keymap.Repeat, "repeat", p.last.repeat, "there is no order to repeat yet"),
		bind(keymap.Mirror, mirrorLabel, p.last.mirror, "there is no order to mirror; mark or build something first"),
		bind(keymap.Row, "", nil, "choose furniture or a workshop to build first"),
	}
}

// rememberUse makes a use of a tool the last order.
func (p *Placer) rememberUse(g given) {
	p.last = lastOrder{
		repeat: func() { p.repeat(g) },
		mirror: func() { p.mirror(g) },
	}
}

// rememberWire makes a wire the last order. It has no other side.
func (p *Placer) rememberWire(source world.Point, inverted bool) {
	p.last = lastOrder{repeat: func() { p.repeatWire(source, inverted) }}
}

// rememberStamp makes a plan the last order, as it was held at a tile.
func (p *Placer) rememberStamp(s Stamp, at world.Point) {
	p.last = lastOrder{
		repeat: func() { p.repeatStamp(s) },
		mirror: func() { p.mirrorStamp(s, at) },
	}
}

// takeAgain picks a tool up as it was, but not forced. One that is still in hand keeps the options that it shows.
func (p *Placer) takeAgain(g given) (held *placing, taken bool) {
	options := g.options
	options.List = slices.Clone(options.List)
	options.Force = false
	if held, isPlacing := p.InUse.(*placing); isPlacing && held.tool.Name == g.tool.Name {
		options = held.options
	}
	at := p.cursor.At
	p.PutDown()
	p.PickUp(g.tool)
	p.showTile(at) // a tool may begin by moving the cursor
	held, taken = p.InUse.(*placing)
	if taken {
		held.options = options
	}
	return held, taken
}

// repeat takes the cursor as the first corner, and leaves it at the other, so that shafts, tunnels and rows go on.
func (p *Placer) repeat(g given) {
	held, taken := p.takeAgain(g)
	if !taken {
		return
	}
	tiles := model.Read(p.game, func(r view.Reader) []world.Point { return held.sameShape(r, g.tiles) })
	held.give(tiles)
	p.showTile(tiles[len(tiles)-1])
}

// sameShape returns the tiles of an order like an earlier one, from the cursor.
func (p *placing) sameShape(r view.Reader, earlier []world.Point) []world.Point {
	first := p.cursor.At
	if p.tool.snaps() {
		first = p.freeSite(r, first)
	}
	if len(earlier) == 1 {
		return []world.Point{first}
	}
	last := first.Shift(earlier[1].X-earlier[0].X, earlier[1].Y-earlier[0].Y)
	return p.within(r, first, last)
}

// within cuts an order short at the edge of the map, and a row at any plan.
func (p *placing) within(r view.Reader, first, last world.Point) []world.Point {
	bounds := p.game.Overview.Bounds
	last = world.Pt(min(max(last.X, bounds.Min.X), bounds.Max.X), min(max(last.Y, bounds.Min.Y), bounds.Max.Y))
	if p.tool.snaps() {
		last = p.rowEnd(r, first, last.X)
	}
	return []world.Point{first, last}
}

// repeatWire leads another wire from a source, to the cursor.
func (p *Placer) repeatWire(source world.Point, inverted bool) {
	p.take(func() InUse {
		w := &wiring{surroundings: &p.surroundings, source: &source, inverted: inverted, placer: p}
		w.Confirm()
		return w
	})
}

// mirrorAxis returns the column to mirror an order about, or tells the player that there is none.
func (p *Placer) mirrorAxis(order world.Point) (column int, found bool) {
	column, found = p.ladderNear(order)
	if !found {
		p.window.ShowError(errors.New("there is no ladder beside the last order, to mirror it about"))
	}
	return column, found
}

func (p *Placer) mirror(g given) {
	axis, found := p.mirrorAxis(g.tiles[0])
	if !found {
		return
	}
	var tiles []world.Point
	for _, at := range g.tiles {
		tiles = append(tiles, world.Pt(2*axis-at.X-max(g.tool.Size.X-1, 0), at.Y)) // a building's site is its left
	}
	held, taken := p.takeAgain(g)
	if !taken {
		return
	}
	tiles = model.Read(p.game, func(r view.Reader) []world.Point {
		if g.tool.snaps() {
			tiles[0] = held.freeSite(r, tiles[0])
		}
		if len(tiles) == 1 {
			return tiles
		}
		return held.within(r, tiles[0], tiles[1])
	})
	held.give(tiles)
	p.showTile(tiles[len(tiles)-1])
}

// ladderNear returns the column of the nearest ladder in a tile's row, built or planned.
func (p *Placer) ladderNear(at world.Point) (column int, found bool) {
	const reach = 40
	row := world.Span(at.Shift(-reach, 0), at.Shift(reach, 0))
	scene := model.Read(p.game, func(r view.Reader) view.Scene { return r.Scene(row) })
	var ladders []world.Point
	for tile := range row.Points() {
		if p.hasLadder(scene.At(tile)) {
			ladders = append(ladders, tile)
		}
	}
	if len(ladders) == 0 {
		return 0, false
	}
	sortByDistance(ladders, at)
	return ladders[0].X, true
}

func (p *Placer) hasLadder(c *view.Cell) bool {
	return slices.ContainsFunc(p.game.Catalog.Tiles(), func(tile *world.Tile) bool {
		return tile.Shape&world.Ladder != 0 && (c.Tile == tile || c.Planned == &tile.Look)
	})
}

func (p *Placer) repeatStamp(s Stamp) {
	p.PutDown()
	p.PickUpStamp(s)
	if p.Active() {
		p.Confirm()
	}
}

func (p *Placer) mirrorStamp(s Stamp, at world.Point) {
	axis, found := p.mirrorAxis(at)
	if !found {
		return
	}
	mirrored := world.Pt(2*axis-at.X, at.Y)
	if !p.game.Overview.Bounds.Contains(mirrored) {
		p.window.ShowError(errors.New("its mirror image would be off the map"))
		return
	}
	s.flipped = !s.flipped
	p.showTile(mirrored)
	p.repeatStamp(s)
}
