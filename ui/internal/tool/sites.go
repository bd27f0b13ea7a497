package tool

import (
	"slices"

	"colony/internal/sim/view"
	"colony/ui/internal/keymap"
	"colony/ui/internal/model"
	"colony/world"
)

// snaps reports whether the tool builds furniture or a workshop, which finds its own site and can be put in a row.
func (t Tool) snaps() bool { return t.isBuilding() && !t.Usage.Sandbox }

// site returns the tile itself if the building fits there, or if it fits nowhere near.
func (p *placing) site(r view.Reader, at world.Point) world.Point {
	if r.Fits(p.tool.Object, at) {
		return at
	}
	return p.freeSite(r, at)
}

// freeSite is site, but it keeps clear of what is planned.
func (p *placing) freeSite(r view.Reader, at world.Point) world.Point {
	if site, found := r.SiteNear(p.tool.Object, at); found {
		return site
	}
	return at
}

// rowEnd returns the site of the last building in a row that runs toward a column.
// The row stops short of any plan, such as a shaft's ladder, which it would replace.
func (p *placing) rowEnd(r view.Reader, first world.Point, column int) world.Point {
	step := p.tool.Size.X
	if column < first.X {
		step = -step
	}
	line := world.Span(first, world.Pt(column, first.Y))
	isPlanned := func(c view.Cell) bool { return c.Planned != nil }
	isFree := func(site world.Point) bool {
		return !slices.ContainsFunc(r.Scene(p.tool.footprint(site.Around(0))).Cells, isPlanned)
	}
	last := first
	for next := first.Shift(step, 0); line.Contains(next) && isFree(next); next = next.Shift(step, 0) {
		last = next
	}
	return last
}

// BeginDrag makes a row of a building that is dragged sideways from a tile.
func (p *placing) BeginDrag(from world.Point) {
	if p.tool.snaps() && p.corner == nil {
		p.corner = new(model.Read(p.game, func(r view.Reader) world.Point { return p.site(r, from) }))
	}
}

func (p *placing) rowBinding() keymap.Binding {
	if p.corner != nil {
		return p.window.Bind(keymap.Row, "", p.Confirm).WithAbout("")
	}
	return p.window.Bind(keymap.Row, "row", func() { p.BeginDrag(p.cursor.At) }).WithAbout("Begin a row of them; or drag one")
}

// footprint returns the tiles that buildings cover, from one site to another.
func (t Tool) footprint(sites world.Rect) world.Rect {
	return world.Span(sites.Min.Shift(0, 1-t.Size.Y), sites.Max.Shift(t.Size.X-1, 0))
}
