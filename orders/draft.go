package orders

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"colony/physics"
	"colony/world"
)

// Draft is marks that an order would place. Making one changes nothing.
type Draft struct{ marks []mark }

// Tiles lists where the draft's marks are.
func (d Draft) Tiles() (tiles []world.Point) {
	for _, m := range d.marks {
		tiles = append(tiles, m.at)
	}
	return tiles
}

// Cost totals the materials that the draft's marks will take.
func (d Draft) Cost() (total []world.Stack) {
	for _, m := range d.marks {
		if m.build == nil {
			continue
		}
		for _, cost := range m.build.Cost {
			if i := slices.IndexFunc(total, func(s world.Stack) bool { return s.Kind == cost.Kind }); i >= 0 {
				total[i].Count += cost.Count
			} else {
				total = append(total, cost)
			}
		}
	}
	return total
}

// Place puts a draft's marks on the map. The world must not have changed since
// the draft was made.
func (o *Orders) Place(d Draft) {
	for _, drafted := range d.marks {
		if old := o.marks.tiles.get(drafted.at); old != nil && (old.labour() != drafted.labour() || old.building() != drafted.building() || drafted.held != "") {
			o.evict(target{kind: siteTarget, at: old.at}, everyone)
			drafted.progress = 0
		}
		o.marks.edit(drafted.at, func(m *mark) { *m = drafted })
	}
	// A plan may have counted on a floor that is now to be something else.
	for _, drafted := range d.marks {
		o.review(drafted.at)
	}
	o.rematch = true
}

// draftAt returns a copy of the mark on a tile, or a blank one.
func (o *Orders) draftAt(p world.Point) mark {
	if m := o.marks.tiles.get(p); m != nil {
		return *m
	}
	return mark{at: p, priority: DefaultPriority}
}

// clearable reports whether, as far as is known, a labour can be done on a tile.
func (o *Orders) clearable(p world.Point, labour Labour) bool {
	tile := o.world.KnownTile(p)
	switch labour {
	case Dig:
		return o.rules.tiles[tile.ID].dig != nil && o.world.Contains(p)
	case Harvest:
		return o.rules.tiles[tile.ID].harvest != nil
	case Remove:
		if id := o.covered.get(p); id != 0 {
			return o.world.Seen(p) && o.fixtures.Get(id).at == p && o.rules.buildings[o.world.Kind(id).Index].blueprint != nil
		}
		return slices.Contains(tile.Tags, "built") || o.rules.tiles[tile.ID].blueprint != nil
	default:
		return o.world.Seen(p) && o.rules.kind(labour).suits(tile)
	}
}

// DraftClearing plans to dig, harvest or remove whatever can be in an area. An offer
// costs the others beside it, so it is harvested only if it alone is named.
func (o *Orders) DraftClearing(labour Labour, area world.Rect, force bool) (d Draft) {
	var buildings []world.ID
	for p := range area.Points() {
		if id := o.covered.get(p); labour == Remove && id != 0 {
			if slices.Contains(buildings, id) {
				continue
			}
			buildings, p = append(buildings, id), o.fixtures.Get(id).at
		}
		if labour == Harvest && area.Min != area.Max && slices.Contains(o.world.KnownTile(p).Tags, offerTag) {
			continue
		}
		if o.clearable(p, labour) {
			m := o.draftAt(p)
			m.clear, m.forceClear, m.held = labour, force, ""
			d.marks = append(d.marks, m)
		}
	}
	return d
}

// DraftVein plans to dig an ore, and whatever more of it the digging lays bare.
func (o *Orders) DraftVein(p world.Point) (Draft, error) {
	if tile := o.world.KnownTile(p); !o.world.Seen(p) || !slices.Contains(tile.Tags, "ore") || !o.clearable(p, Dig) {
		return Draft{}, fmt.Errorf("no vein of ore has been seen at %v", p)
	}
	d := o.DraftClearing(Dig, p.Around(0), false)
	d.marks[0].follow = true
	return d, nil
}

// followVein marks the ore that touches a tile which has just been dug.
func (o *Orders) followVein(dug mark, ore *world.Tile) {
	digAt := func(p world.Point, follow bool) {
		if o.clearable(p, Dig) {
			o.marks.edit(p, func(m *mark) {
				if m.clear == "" {
					m.clear, m.priority = Dig, dug.priority
				}
				m.follow = m.follow || follow
			})
		}
	}
	for p := range dug.at.Around(1).Points() {
		if !o.world.Seen(p) || o.world.Tile(p) != ore {
			continue
		}
		digAt(p, true)
		beside, over := world.Pt(p.X, dug.at.Y), world.Pt(dug.at.X, p.Y)
		if !world.ClearLine(o.world, dug.at, p) && o.world.Tile(over) != ore {
			digAt(beside, o.world.Tile(beside) == ore)
		}
	}
}

// DraftShaft plans to dig an area and fill it with ladders.
func (o *Orders) DraftShaft(area world.Rect, force bool) (d Draft) {
	for p := range area.Points() {
		if m, ok := o.draftThrough(p, o.rules.shaped(world.Ladder)); ok && (m.clear != "" || m.build != nil) {
			m.forceClear, m.forceBuild = force, force
			d.marks = append(d.marks, m)
		}
	}
	return d
}

// draftThrough returns the mark that opens a tile and then, unless blueprint is
// nil, builds in it.
func (o *Orders) draftThrough(p world.Point, blueprint *Blueprint) (mark, bool) {
	m, tile := o.draftAt(p), o.world.KnownTile(p)
	if site := o.marks.sites.get(p); site != nil && site.build != blueprint && (blueprint != nil || site.build.solid()) {
		return m, false
	}
	switch {
	case o.flooded(p), blueprint != nil && o.warded(p):
		return m, false
	case blueprint == nil && !tile.Solid, blueprint != nil && tile == blueprint.tile:
		return m, m.clear != Remove
	case o.clearable(p, Dig):
		m.clear, m.held = Dig, ""
	case o.clearable(p, Harvest) && o.rules.tiles[tile.ID].blueprint == nil && !o.rules.tiles[tile.ID].crop:
		m.clear, m.held = Harvest, ""
	case tile.Solid || !o.slight(tile) || o.covered.get(p) != 0:
		return m, false
	}
	if blueprint != nil {
		m.build = blueprint
	}
	return m, true
}

// slight reports whether a tile is so slight that things are built right over it.
func (o *Orders) slight(tile *world.Tile) bool {
	return tile == o.world.Air() || slices.Contains(tile.Tags, "slight")
}

// DraftBuilding plans to build all over an area, wherever there is room. A lift
// goes from one corner to the other. A building with no room at all is an error.
func (o *Orders) DraftBuilding(b *Blueprint, from, to world.Point, force bool) (d Draft, err error) {
	area := world.Span(from, to)
	if b.spans {
		if o.warded(to) {
			return d, wardError(to)
		}
		area = from.Around(0)
		if from == to || !physics.CreatureFigure(1).Passes(o.world.Known(), from.Foot(), to.Foot()) {
			return d, fmt.Errorf("a %s needs two ends with a clear, straight way between them", b.Look.Label)
		}
	}
	// Rows are tried from the bottom, since that is where the floor is.
	for y := area.Max.Y; y >= area.Min.Y; y-- {
		for x := area.Min.X; x <= area.Max.X; x++ {
			p := world.Pt(x, y)
			if problem := o.room(b, p); problem != nil {
				err = cmp.Or(err, problem)
				continue
			}
			m := o.draftAt(p)
			m.build, m.forceBuild = b, force
			if b.spans {
				m.goal = to
			}
			d.marks = append(d.marks, m)
			x += b.Size.X - 1
		}
	}
	if len(d.marks) == 0 && (b.kind != nil || errors.Is(err, errWarded)) {
		return d, fmt.Errorf("there is no room for a %s: %w", b.Look.Label, err)
	}
	return d, nil
}

// room returns an error unless a blueprint will fit at a tile, once the work
// that is marked there is done.
func (o *Orders) room(b *Blueprint, at world.Point) error {
	footprint := b.footprint(at)
	for p := range footprint.Points() {
		m, site, tile := o.marks.tiles.get(p), o.marks.sites.get(p), o.world.KnownTile(p)
		cleared := m != nil && m.clear != "" && o.slight(o.outcome(m))
		switch id := o.covered.get(p); {
		case o.warded(p):
			return wardError(p)
		case site != nil && (site.at != at || site.build.Size != b.Size):
			return fmt.Errorf("a %s is planned at %v", site.build.Look.Label, p)
		case id != 0 && !(cleared && m.clear == Remove):
			return fmt.Errorf("%s is at %v", o.world.Title(id), p)
		case !o.slight(tile) && !cleared && b.Size == world.Pt(1, 1):
			return fmt.Errorf("there is %s at %v", tile.Label, p)
		case !o.slight(tile) && !cleared:
			return fmt.Errorf("it is %d wide and %d high, and there is %s at %v", b.Size.X, b.Size.Y, tile.Label, p)
		case p.Y == at.Y && b.needsFloor() && !o.willHaveFloor(p, b.tile != nil):
			return fmt.Errorf("there is no floor at %v", p)
		}
	}
	return nil
}

// hasFloor reports whether things can lie in a tile.
func (o *Orders) hasFloor(p world.Point) bool {
	return o.world.Shape(p.Below()).Has(world.Solid | world.Platform)
}

// willHaveFloor is hasFloor as far as is known, once the marks are done.
func (o *Orders) willHaveFloor(p world.Point, solid bool) bool {
	below := o.world.KnownTile(p.Below())
	if m := o.marks.tiles.get(p.Below()); m != nil && m.build != nil && m.build.tile != nil {
		below = m.build.tile
	} else if m != nil {
		below = o.outcome(m)
	}
	return below.Solid || below.Platform && !solid
}
