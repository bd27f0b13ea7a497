package steward

import (
	"colony/internal/sim/view"
	"colony/internal/tools/steward/internal/player"
	"slices"

	"colony/world"
)

// mine keeps a few diggers busy: on the ore that is short, if any has been seen, and
// on the search for more.
func (t *turn) mine() {
	const (
		minWood  = 8 // for ladders
		maxVeins = 2 // with this many being dug, it does not explore
	)
	colony := t.Colony
	pending := colony.CountMarked(func(c view.Cell) bool { return c.Order != "harvest" })
	if pending > 3*colony.Population || colony.InStock("wood") < minWood {
		return
	}
	if equippedInIron(colony) && pending < 2*colony.Population && !t.isDiggingDeep() {
		t.digTowardForge()
	}
	veins := 0
	exploreDepth := 0 // that of the first ore with no vein to dig
	for _, ore := range wantedOres(colony) {
		digging := t.digVein(ore.vein, anywhere)
		if digging {
			veins++
		} else if exploreDepth == 0 {
			exploreDepth = ore.depth
		}
	}
	if exploreDepth > 0 && veins < maxVeins {
		groundHeight := colony.Bounds.Max.Y - colony.Home.Y
		t.explore(colony.Home.Y + groundHeight*exploreDepth/100)
	}
}

// isDiggingDeep reports whether any work is marked in the lowest fifth of the world.
func (t *turn) isDiggingDeep() bool {
	deep := t.Colony.Bounds
	deep.Min.Y = deep.Max.Y * 4 / 5
	return t.Colony.AnyCell(deep, player.HasOrder)
}

// digTowardForge digs to the Deep Forge or, until that is seen, to the middle of the hall
// that it is thought to be in.
func (t *turn) digTowardForge() {
	if forge, found := t.Colony.Locate(coldForge); found {
		t.Order("connect %v", forge)
		return
	}
	hall := t.deepestMasonry()
	if len(hall) == 0 {
		return
	}
	middle := centroid(hall)
	unseen := slices.DeleteFunc(hall, func(p world.Point) bool {
		c := t.Colony.Cell(p)
		return !player.IsUnseen(c) || c.Forbidden
	})
	t.connectToBest(unseen, middle.Distance)
}

// deepestMasonry lists the tiles of the deepest hall whose back wall shows through the rock.
func (t *turn) deepestMasonry() (tiles []world.Point) {
	const hallHeight = 10
	bounds := t.Colony.Bounds
	for y := bounds.Max.Y; y > t.base.bottomRow(); y-- {
		if len(tiles) > 0 && y <= tiles[0].Y-hallHeight {
			break
		}
		for x := range bounds.Width() {
			p := world.Pt(x, y)
			if back := t.Colony.Cell(p).Back; back != nil && back.Name == "old_masonry" {
				tiles = append(tiles, p)
			}
		}
	}
	return tiles
}

func centroid(tiles []world.Point) world.Point {
	var sum world.Point
	for _, p := range tiles {
		sum = sum.Shift(p.X, p.Y)
	}
	return world.Pt(sum.X/len(tiles), sum.Y/len(tiles))
}

// wantedOre is a kind of vein, and how far down to look for it, in percent.
type wantedOre struct {
	vein  string
	depth int
}

// wantedOres lists the ores that the colony is short of, the most urgent first.
func wantedOres(colony *player.View) (ores []wantedOre) {
	inIron := equippedInIron(colony)
	_, forgeFound := colony.Locate(coldForge)
	needsSteel := colony.Wearing("suit of steel armour") < min(colony.Population, siegeArmySize)
	ironDepth := 22
	if inIron {
		ironDepth = 45
	}
	if !inIron && colony.InStock("copper_ore", "copper_bar") < 4 {
		ores = append(ores, wantedOre{vein: "copper_vein", depth: 12})
	}
	if forgeFound && colony.InStock("mithril_ore", "mithril_bar") < 6 {
		ores = append(ores, wantedOre{vein: "mithril_vein", depth: 88})
	}
	if needsSteel && colony.InStock("iron_ore", "iron_bar") < 10 {
		ores = append(ores, wantedOre{vein: "iron_vein", depth: ironDepth})
	}
	if colony.InStock("coal") < 30 {
		ores = append(ores, wantedOre{vein: "coal_vein", depth: 22})
	}
	if inIron && colony.InStock("gold_ore", "gold_bar") < 2 {
		ores = append(ores, wantedOre{vein: "gold_vein", depth: 65})
	}
	return ores
}

// digVein starts on the nearest vein of a kind that has been seen, unless one is already
// marked. It reports whether any is being dug.
func (t *turn) digVein(vein string, allowed func(world.Point) bool) (digging bool) {
	var candidates []world.Point
	for p := range t.Colony.Bounds.Points() {
		c := t.Colony.Cell(p)
		if player.IsUnseen(c) || c.Tile.Name != vein || c.Forbidden || !allowed(p) {
			continue
		}
		if player.HasOrder(c) {
			return true
		}
		// Digging in or just under the base would take away its floors.
		clearOfBase := p.Y > t.base.bottomRow()+1 || t.base.fromShaft(p) > wingLength+2
		if clearOfBase && !t.isNearVault(p) {
			candidates = append(candidates, p)
		}
	}
	p, connected := t.connectToBest(candidates, func(p world.Point) int { return 2*t.base.fromShaft(p) + p.Y })
	if !connected {
		return false
	}
	return t.Order("vein %v", p)
}

func anywhere(world.Point) bool { return true }

// connectToBest orders a way to the tile with the least cost. If there can be no way, it
// forbids the tile, so that it is not tried again.
func (t *turn) connectToBest(tiles []world.Point, cost func(world.Point) int) (best world.Point, accepted bool) {
	if len(tiles) == 0 {
		return world.Point{}, false
	}
	best = slices.MinFunc(tiles, func(a, b world.Point) int { return cost(a) - cost(b) })
	accepted = t.Order("connect %v", best)
	if !accepted {
		t.Order("forbid %v", best)
	}
	return best, accepted
}

// explore digs to an unseen point of a coarse grid, as near to a row as it can. It goes only
// a little below the deepest ladder each time.
func (t *turn) explore(row int) {
	const (
		spacingX, spacingY = 14, 7
		maxDescent         = 16
		rowWeight          = 12 // a row away from the wanted one costs as much as this many columns
	)
	bounds := t.Colony.Bounds
	lastRow := min(t.deepestLadderRow()+maxDescent, bounds.Max.Y-2)
	var candidates []world.Point
	for y := t.base.bottomRow() + spacingY; y <= lastRow; y += spacingY {
		for x := t.base.shaftTop().X % spacingX; x <= bounds.Max.X; x += spacingX {
			p := world.Pt(x, y)
			if c := t.Colony.Cell(p); player.IsUnseen(c) && !player.HasOrder(c) && !c.Forbidden && !t.isNearVault(p) {
				candidates = append(candidates, p)
			}
		}
	}
	t.connectToBest(candidates, func(p world.Point) int { return t.base.fromShaft(p) + rowWeight*abs(p.Y-row) })
}

// deepestLadderRow is at least the bottom row of the base.
func (t *turn) deepestLadderRow() int {
	deepest := t.base.bottomRow()
	for p := range t.Colony.Bounds.Points() {
		if player.IsLadder(t.Colony.Cell(p)) {
			deepest = max(deepest, p.Y)
		}
	}
	return deepest
}

// isNearVault reports whether a tile is near the walls of a vault, which cannot be dug.
func (t *turn) isNearVault(p world.Point) bool {
	const radius = 8
	return t.Colony.AnyCell(p.Around(radius), func(c view.Cell) bool {
		return c.Tile != nil && c.Tile.Name == "vault_wall" && !isBarrier(c)
	})
}
