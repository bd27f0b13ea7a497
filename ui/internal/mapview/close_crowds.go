package mapview

import (
	"cmp"
	"slices"

	"colony/internal/sim/view"
)

const (
	fannedMembers = 3                  // of a crowd; the rest stand behind the last of those
	farthestShift = tilePixels * 3 / 2 // any more would mislead about where a creature is
)

// fanOut parts, in the close view, the creatures that share a tile, and foes or fighters that are side by side.
func (p *Painter) fanOut() {
	fs := &p.fights
	clear(fs.shifts)
	clear(fs.shaded)
	if p.frame.Lens.Zoom != Close {
		return
	}
	byFloor := map[int][]*view.Figure{}
	for _, c := range fs.crowds {
		floor := feetTile(c.top().Pos).Y
		byFloor[floor] = append(byFloor[floor], c.members[:min(len(c.members), fannedMembers)]...)
	}
	for _, row := range byFloor {
		slices.SortFunc(row, func(a, b *view.Figure) int {
			return cmp.Or(p.columnOf(a)-p.columnOf(b), int(rankOf(b))-int(rankOf(a)), cmp.Compare(a.ID, b.ID))
		})
		p.spreadRow(row)
		p.shadeAlternate(row)
	}
	for _, c := range fs.crowds {
		for i := fannedMembers; i < len(c.members); i++ {
			fs.shifts[c.members[i].ID] = fs.shifts[c.members[fannedMembers-1].ID]
		}
	}
}

// shadeAlternate picks every second foe in a run of one kind, since they have no colours of their own.
func (p *Painter) shadeAlternate(row []*view.Figure) {
	const near = 2 * tilePixels
	for i := 1; i < len(row); i++ {
		left, f := row[i-1], row[i]
		alike := f.Foe && f.Kind == left.Kind && p.columnOf(f)-p.columnOf(left) <= near
		p.fights.shaded[f.ID] = alike && !p.fights.shaded[left.ID]
	}
}

func (p *Painter) columnOf(f *view.Figure) int {
	x, _ := pixelAt(p.shownPos(f))
	return x
}

// elbowRoom returns how many pixels should part the middles of two neighbours.
func (p *Painter) elbowRoom(a, b *view.Figure) int {
	const small, large = 3, 5
	reach := func(f *view.Figure) int {
		if p.isLarge(f) {
			return large
		}
		return small
	}
	switch {
	case a.Fights && b.Fights, a.Foe && b.Foe:
		return reach(a) + reach(b)
	case feetTile(a.Pos) == feetTile(b.Pos):
		return tilePixels
	default:
		return 0
	}
}

// spreadRow gives elbow room to creatures that are in order from left to right. Each huddle stays centred where it was.
func (p *Painter) spreadRow(row []*view.Figure) {
	// A huddle's origin is where it would have the first of the whole row stand.
	type huddle struct{ first, count, sumOfOrigins int }
	origin := func(h huddle) int { return h.sumOfOrigins / h.count }
	var huddles []huddle
	offsets := make([]int, len(row))
	for i, f := range row {
		if i > 0 {
			offsets[i] = offsets[i-1] + p.elbowRoom(row[i-1], f)
		}
		h := huddle{i, 1, p.columnOf(f) - offsets[i]}
		for len(huddles) > 0 && origin(huddles[len(huddles)-1]) > origin(h) {
			last := huddles[len(huddles)-1]
			huddles = huddles[:len(huddles)-1]
			h = huddle{last.first, last.count + h.count, last.sumOfOrigins + h.sumOfOrigins}
		}
		huddles = append(huddles, h)
	}
	for _, h := range huddles {
		for i := h.first; i < h.first+h.count; i++ {
			p.fights.shifts[row[i].ID] = p.shiftWithinWalls(row[i], origin(h)+offsets[i]-p.columnOf(row[i]))
		}
	}
}

// shiftWithinWalls returns as much of a shift as keeps a creature's middle out of solid ground.
func (p *Painter) shiftWithinWalls(f *view.Figure, wanted int) (shift int) {
	step := cmp.Compare(wanted, 0)
	x, y := pixelAt(p.shownPos(f))
	for shift != wanted && shift*step < farthestShift && !p.frame.isSolid(tileOfPixel(x+shift+step, y-1)) {
		shift += step
	}
	return shift
}
