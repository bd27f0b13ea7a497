package steward

import (
	"slices"
	"strings"

	"colony/world"
)

const (
	coldForge = "deep_forge"
	vaultWall = "vault_wall"
	masonry   = "old_masonry"
)

// unstick calls off the digging below the base that cannot go on. Rock that is not
// safe to open is forbidden, which has the next way planned round it.
func (t *turn) unstick() {
	for p := range t.Bounds.Points() {
		switch c := t.cell(p); {
		case c.Blocked == "unreachable" && (p.Y > t.baseDepth() || c.Order == "harvest"):
			t.order("cancel %v", p)
		case c.Blocked != "would_trap" || p.Y <= t.baseDepth():
		default:
			why := t.Tile(p).Why
			if strings.Contains(why, "would be cut off") {
				continue // someone is in the way, and will move
			}
			if c.Planned == nil && strings.Contains(why, "could not get back") && t.connect(p) {
				continue
			}
			t.order("cancel %v", p)
			if !t.open(p) {
				t.order("forbid %v", p)
			}
		}
	}
}

// connect orders a way to a tile, and reports whether that adds any building.
func (t *turn) connect(p world.Point) bool {
	return len(t.preview("connect %v", p).Cost) > 0 && t.order("connect %v", p)
}

// mine keeps a few diggers busy: on the ore that is short, if any has been seen, and
// on the search for more.
func (t *turn) mine() {
	const leastWood = 8
	pending := 0
	for p := range t.Bounds.Points() {
		if c := t.cell(p); c.Order != "" && c.Order != "harvest" {
			pending++
		}
	}
	if pending > 3*t.Population || t.have("wood") < leastWood {
		return
	}
	if t.readyForTheDeep() && pending < 2*t.Population && !t.diggingDeep() {
		t.makeForTheForge()
	}
	depth, digging := 0, 0
	for _, o := range t.oresWanted() {
		if t.digFor(o.vein) {
			digging++
		} else if depth == 0 {
			depth = o.depth
		}
	}
	if depth > 0 && digging < 2 {
		t.explore(t.Home.Y + (t.Bounds.Max.Y-t.Home.Y)*depth/100)
	}
}

// diggingDeep reports whether any work is marked in the lowest fifth of the world.
func (t *turn) diggingDeep() bool {
	deep := t.Bounds
	deep.Min.Y = deep.Max.Y * 4 / 5
	for p := range deep.Points() {
		if t.cell(p).Order != "" {
			return true
		}
	}
	return false
}

// makeForTheForge digs to the Deep Forge or, until that is seen, to the middle of
// the deepest masonry that shows through the rock.
func (t *turn) makeForTheForge() {
	if forges := t.seen(coldForge); len(forges) > 0 {
		t.order("connect %v", forges[0].Tiles.Max)
		return
	}
	const hallHeight = 10
	var hall []world.Point
	for y := t.Bounds.Max.Y; y > t.baseDepth() && (hall == nil || y > hall[0].Y-hallHeight); y-- {
		for x := range t.Bounds.Width() {
			if c := t.cell(world.Pt(x, y)); c.Back != nil && c.Back.Name == masonry {
				hall = append(hall, world.Pt(x, y))
			}
		}
	}
	if hall == nil {
		return
	}
	middle := world.Point{}
	for _, p := range hall {
		middle = middle.Shift(p.X, p.Y)
	}
	middle = world.Pt(middle.X/len(hall), middle.Y/len(hall))
	hidden := slices.DeleteFunc(hall, func(p world.Point) bool { return t.cell(p).Tile != nil || t.cell(p).Forbidden })
	t.reachFor(hidden, middle.Distance)
}

// ore is a vein that is wanted, and how far down to look for it, in percent.
type ore struct {
	vein  string
	depth int
}

func (t *turn) oresWanted() (ores []ore) {
	want := func(vein string, depth, have, enough int) {
		if have < enough {
			ores = append(ores, ore{vein, depth})
		}
	}
	if !t.readyForTheDeep() {
		want("copper_vein", 12, t.have("copper_ore", "copper_bar"), 4)
	}
	ironDepth := 22
	if t.readyForTheDeep() {
		ironDepth = 45
	}
	if len(t.seen(coldForge)) > 0 {
		want("mithril_vein", 88, t.have("mithril_ore", "mithril_bar"), 6)
	}
	if t.wearing("suit of steel armour") < min(t.Population, host) {
		want("iron_vein", ironDepth, t.have("iron_ore", "iron_bar"), 10)
	}
	want("coal_vein", 22, t.have("coal"), 30)
	if t.readyForTheDeep() {
		want("gold_vein", 65, t.have("gold_ore", "gold_bar"), 2)
	}
	return ores
}

// digFor starts on the nearest vein of a kind that has been seen. It reports whether
// any is being dug.
func (t *turn) digFor(vein string) bool {
	var seen []world.Point
	for p := range t.Bounds.Points() {
		c := t.cell(p)
		if c.Tile == nil || c.Tile.Name != vein || c.Forbidden {
			continue
		}
		if c.Order != "" {
			return true
		}
		// What the base stands on is left alone.
		if (p.Y > t.baseDepth()+1 || t.offShaft(p) > wing+2) && !t.byVault(p) {
			seen = append(seen, p)
		}
	}
	p, found := t.reachFor(seen, func(p world.Point) int { return t.offShaft(p)*2 + p.Y })
	return found && t.order("vein %v", p)
}

// reachFor orders a way to the best of some tiles. One that can have none is
// forbidden, so that it is not tried again.
func (t *turn) reachFor(tiles []world.Point, remoteness func(world.Point) int) (world.Point, bool) {
	if len(tiles) == 0 {
		return world.Point{}, false
	}
	best := slices.MinFunc(tiles, func(a, b world.Point) int { return remoteness(a) - remoteness(b) })
	if t.order("connect %v", best) {
		return best, true
	}
	t.order("forbid %v", best)
	return best, false
}

// explore digs toward unseen ground near a row, going down a stage at a time.
func (t *turn) explore(row int) {
	const across, down, stage = 14, 7, 16
	deepest := t.baseDepth()
	for p := range t.Bounds.Points() {
		if c := t.cell(p); c.Tile != nil && c.Tile.Ladder {
			deepest = max(deepest, p.Y)
		}
	}
	var unseen []world.Point
	for y := t.baseDepth() + down; y <= deepest+stage && y < t.Bounds.Max.Y-1; y += down {
		for x := t.shaft().X % across; x <= t.Bounds.Max.X; x += across {
			if c := t.cell(world.Pt(x, y)); c.Tile == nil && c.Order == "" && !c.Forbidden && !t.byVault(world.Pt(x, y)) {
				unseen = append(unseen, world.Pt(x, y))
			}
		}
	}
	t.reachFor(unseen, func(p world.Point) int { return t.offShaft(p) + 12*max(p.Y-row, row-p.Y) })
}

// byVault reports whether a tile is near the walls of a vault, which no pick can cut.
func (t *turn) byVault(p world.Point) bool {
	const near = 8
	for q := range p.Around(near).Points() {
		if tile := t.cell(q).Tile; tile != nil && tile.Name == vaultWall {
			return true
		}
	}
	return false
}
