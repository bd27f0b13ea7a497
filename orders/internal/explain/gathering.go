package explain

import (
	"colony/internal/text"
	"colony/orders/internal/marks"
	"colony/orders/internal/rules"
	"colony/world"
)

// Gathering reports whether more of a kind is being grown, harvested or mined.
func (g *Goods) Gathering(kind *world.Kind) bool {
	c, found := g.whyNotGathered(kind, nil)
	return found && !c.stuck
}

func (g *Goods) whyNotForaged(kind *world.Kind) cause {
	if c, found := g.whyNotGathered(kind, nil); found {
		return c
	}
	return delayed("no plant that gives %s is ready, and in reach", kind.Plural)
}

// whyNotGathered is about the marks and crops that will yield a kind, if any.
func (g *Goods) whyNotGathered(kind *world.Kind, through chain) (c cause, found bool) {
	source, _ := sourceOf(g.colony.Rules, kind)
	if source == nil {
		return c, false
	}
	farm := farmFor(g.colony.Rules, source)
	yieldsIt := func(m *marks.Mark) bool {
		buildsFarm := farm != nil && m.Build != nil && m.Build.Tile == farm
		return buildsFarm || g.colony.World.Seen(m.At) && g.colony.Forecast.Task(m).Gives(kind)
	}
	c, found = g.whyNotDone(yieldsIt, through)
	if found && !c.stuck || !g.growing(kind) {
		return c, found
	}
	if !g.diagnosis.anyoneDoes(rules.Harvest) {
		return stuck("nobody is set to harvest"), true
	}
	return delayed("the next crop is still growing"), true
}

// whyNotDone is about the marks that suit, if there are any: one that is going
// ahead if possible, and else the first.
func (g *Goods) whyNotDone(suits func(*marks.Mark) bool, through chain) (first cause, found bool) {
	for _, m := range g.colony.Marks.All() {
		if !suits(m) {
			continue
		}
		c := g.whyMarkWaits(m, through)
		if !c.stuck {
			return c, true
		}
		if !found {
			first, found = c, true
		}
	}
	return first, found
}

// whyMarkWaits says in short what a mark that goods depend on is waiting for.
func (g *Goods) whyMarkWaits(m *marks.Mark, through chain) cause {
	if root := g.diagnosis.rootCause(m); root != nil {
		m = root
	}
	order := g.colony.theOrderAt(m.At)
	if m.Clear != "" && m.Build != nil {
		order += ", to make room for " + text.Indefinite(m.Build.Look.Label) + ","
	}
	switch f := g.diagnosis.find(m); {
	case f.blocked == NoMaterial:
		return g.whyTooFew(f.lacks.Kind, m.Priority, through).prefixed("%s needs %s", order, some(*f.lacks))
	case f.blocked == Unreachable && !g.diagnosis.anyoneDoes(m.NextLabour()):
		return stuck("nobody is set to %s", m.NextLabour())
	case f.blocked == Unreachable:
		return stuck("%s is out of reach", order).outOfReach(m.At, m.NextLabour())
	case f.blocked == WouldTrap && !f.passing():
		return stuck("%s is not safe to do", order)
	}
	return delayed("%s has yet to be done", order)
}

// growing reports whether a crop that yields a kind is coming up, or is ripe and
// about to be marked.
func (g *Goods) growing(kind *world.Kind) bool {
	yieldsIt := func(tile *world.Tile) bool {
		tileRules := g.colony.Rules.Tiles[tile.ID]
		return tileRules.Crop && tileRules.Harvest.Gives(kind)
	}
	for tile := range g.colony.World.Growing() {
		if yieldsIt(tile) {
			return true
		}
	}
	for p := range g.colony.Forager.UnmarkedCrops() {
		if yieldsIt(g.colony.World.Tile(p)) {
			return true
		}
	}
	return false
}

// sourceOf finds the first tile that yields a kind, and by which labour.
func sourceOf(set *rules.Set, kind *world.Kind) (*world.Tile, rules.Labour) {
	for _, tile := range set.Catalog.Tiles() {
		if set.Tiles[tile.ID].Dig.Gives(kind) {
			return tile, rules.Dig
		}
		if set.Tiles[tile.ID].Harvest.Gives(kind) {
			return tile, rules.Harvest
		}
	}
	return nil, ""
}

// farmFor returns the tile that is built in order to grow a crop, or nil.
func farmFor(set *rules.Set, crop *world.Tile) *world.Tile {
	for _, b := range set.Blueprints {
		if b.Tile != nil && b.Tile.Grows != nil && b.Tile.Grows.Into == crop.Name {
			return b.Tile
		}
	}
	return nil
}
