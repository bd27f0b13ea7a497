package worldgen

import (
	"fmt"
	"slices"

	"colony/world"
)

// The letters that mean the same in the map of every site.
const (
	untouched = '?' // whatever is there already
	localRock = '#'
	doorway   = '>' // open, and on the edge a passage leads out from it
)

// mason builds the sites of one kind.
type mason struct {
	*generator
	site    Site
	rows    [][]rune
	size    world.Point
	dice    *world.Dice
	waiting *Building // a link that has no far end yet
}

func (g *generator) buildSites() error {
	for i, site := range g.Sites {
		rows := site.rows()
		m := &mason{generator: g, site: site, rows: rows, size: world.Pt(len(rows[0]), len(rows)), dice: g.dice("site", i)}
		if !site.Goal {
			m.buildAll()
		} else if err := m.buildGoal(); err != nil {
			return err
		}
	}
	return nil
}

func (m *mason) buildAll() {
	count := m.scaled(m.site.Count)
	if m.site.Once {
		count = 1
	}
	m.scatter(m.layer(m.site.Layer), count, m.dice, func(centre world.Point) bool {
		plot := m.plotAt(centre.Shift(-m.size.X/2, -m.size.Y/2))
		if m.calm(plot) || !m.fits(plot) {
			return false
		}
		m.build(plot)
		return true
	})
}

func (m *mason) buildGoal() error {
	spare := m.ground.Width - m.size.X
	if spare >= 0 {
		plot := m.plotAt(world.Pt(m.dice.Between(spare/4, spare-spare/4), m.ground.Height-1-m.size.Y))
		if m.fits(plot) {
			m.build(plot)
			return nil
		}
	}
	return fmt.Errorf("sites: there is no room for a goal of %dx%d tiles; it should come first, and fit the least world", m.size.X, m.size.Y)
}

func (m *mason) plotAt(corner world.Point) world.Rect {
	return world.Span(corner, corner.Shift(m.size.X-1, m.size.Y-1))
}

// fits reports whether a plot is well buried, and clear of the others.
func (m *mason) fits(plot world.Rect) bool {
	const apart = 3
	if !m.bounds().Contains(plot.Min.Shift(-1, 0)) || !m.bounds().Contains(plot.Max.Shift(1, 1)) {
		return false
	}
	return plot.Min.Y >= slices.Max(m.surface[plot.Min.X-1:plot.Max.X+2])+cover &&
		!slices.ContainsFunc(m.plots, func(other world.Rect) bool { return overlap(other, plot.Grow(apart)) })
}

// symbol looks a letter up in the site's key, the world's, and then among the tiles.
func (s Site) symbol(letter rune, worldKey []Symbol, catalog *world.Catalog) (Symbol, bool) {
	for _, key := range [...][]Symbol{s.Key, worldKey} {
		if i := slices.IndexFunc(key, func(symbol Symbol) bool { return symbol.Letter == string(letter) }); i >= 0 {
			return key[i], true
		}
	}
	if letter == untouched || letter == localRock || letter == doorway {
		return Symbol{}, true
	}
	for _, tile := range catalog.Tiles() {
		if tile.Letter == string(letter) {
			return Symbol{OneOf: []string{tile.Name}}, true
		}
	}
	return Symbol{}, false
}

func (m *mason) build(plot world.Rect) {
	mirrored := m.dice.Chance(50)
	m.plots = append(m.plots, plot)
	for p := range plot.Points() {
		column := p.X - plot.Min.X
		if mirrored {
			column = plot.Max.X - p.X
		}
		letter := m.rows[p.Y-plot.Min.Y][column]
		if letter == untouched {
			continue
		}
		symbol, _ := m.site.symbol(letter, m.Key, m.catalog)
		tile, calm := m.draw(symbol.OneOf), m.calm(p.Around(0))
		if letter == localRock || calm && m.catalog.Tiles()[tile].Fluid != nil {
			tile = m.rock(p)
		}
		// Plain rock is left to the veins, so that a site does not show as a bare box.
		m.ground.Tiles[m.cell(p)], m.claimed[m.cell(p)] = tile, letter != localRock
		if m.site.Back != "" && letter != localRock {
			m.ground.Backs[m.cell(p)] = m.tile(m.site.Back)
		}
		switch {
		case symbol.Foe != "" && !calm:
			m.addFoe(Creature{Kind: symbol.Foe, At: p})
		case symbol.Building != "":
			m.erect(symbol, p, mirrored)
		case letter == doorway && p.X == plot.Min.X:
			m.tunnel(p, -1)
		case letter == doorway && p.X == plot.Max.X:
			m.tunnel(p, 1)
		}
	}
}

// draw picks one of some tiles, or air if there are none.
func (m *mason) draw(tiles []string) world.TileID {
	switch len(tiles) {
	case 0:
		return m.air
	case 1:
		return m.tile(tiles[0])
	}
	if fresh := slices.DeleteFunc(slices.Clone(tiles), func(name string) bool { return slices.Contains(m.drawn, name) }); len(fresh) > 0 {
		tiles = fresh
	}
	name := tiles[m.dice.Below(len(tiles))]
	m.drawn = append(m.drawn, name)
	return m.tile(name)
}

func (m *mason) erect(symbol Symbol, at world.Point, mirrored bool) {
	if mirrored {
		kind, _ := m.catalog.Kind(symbol.Building, world.Building) // the spec has been checked
		at.X -= kind.Size.X - 1
	}
	switch building := (Building{Kind: symbol.Building, At: at}); {
	case !symbol.Linked:
		m.plan.Buildings = append(m.plan.Buildings, building)
	case m.waiting == nil:
		m.waiting = &building
	default:
		m.waiting.To = &at
		m.plan.Buildings, m.waiting = append(m.plan.Buildings, *m.waiting), nil
	}
}

// tunnel digs sideways from a doorway to a cave, if one is near.
func (m *mason) tunnel(door world.Point, side int) {
	const longest = 14
	for length := 1; length <= longest; length++ {
		end := door.Shift(side*length, 0)
		if !m.natural(end) || end.Y < m.surface[end.X]+crust {
			return
		}
		if !m.solid(end) {
			for p := range world.Span(door, end).Points() {
				m.set(p, m.air)
			}
			return
		}
	}
}
