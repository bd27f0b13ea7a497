package crossing

import (
	"slices"

	"colony/internal/sim/view"
	"colony/internal/tools/steward/internal/player"
)

// The rows of the gulf.
const (
	seamRow = 1
	pierRow = 7 // where its piers and its anchors are
)

// pier is a way out over the gulf, and the pillar that faces it.
type pier struct {
	shaft, anchor, core int // columns
	gap                 int
	spanned             bool
}

// crossGulf has a line fixed, if anyone can get to an anchor, and otherwise pours a ramp.
func crossGulf(s site) {
	seam, hasSeam := s.nearestColumn(func(x int) bool {
		_, hasExit := s.rampFoot(x)
		return s.hasTile(x-1, 0, "sand") && s.hasTile(x+1, 0, "sand") && !s.hasTile(x, 0, "sand") && hasExit
	})
	piers := s.usablePiers()
	if len(piers) > 0 && (!hasSeam || s.hasTile(seam, seamRow, "base:sand_seam")) {
		s.fixLine(piers[0])
	} else if hasSeam {
		s.pourRamp(seam)
	}
}

// usablePiers lists those that have a line or can be given one, the nearest first.
func (s site) usablePiers() (piers []pier) {
	for _, anchor := range s.Colony.Figures("base:anchor") {
		p := s.pierOf(anchor.Tiles.Min.X)
		clears := func(c view.Creature) bool {
			return max(c.Profile.Gap, c.Profile.Sprint, c.Profile.Grapple-1) >= p.gap
		}
		if s.hasExit(p.core) && (p.spanned || slices.ContainsFunc(s.Colony.Colonists(), clears)) {
			piers = append(piers, p)
		}
	}
	slices.SortStableFunc(piers, func(a, b pier) int { return s.fromShaft(a.shaft) - s.fromShaft(b.shaft) })
	return piers
}

func (s site) pierOf(anchor int) pier {
	const anchorToEdge, runUp = 3, 3
	side := 1 // toward the pier
	if s.hasTile(anchor-1, pierRow+1, "bedrock") {
		side = -1
	}
	edge := anchor + side*anchorToEdge
	p := pier{anchor: anchor, core: anchor - side, spanned: s.hasTile(edge, pierRow, "base:fixed_line")}
	for player.IsOpen(s.cell(edge+side*p.gap, pierRow+1)) {
		p.gap++
	}
	p.shaft = edge + side*(p.gap+runUp)
	return p
}

func (s site) fixLine(p pier) {
	down := s.descend(p.shaft, pierRow)
	switch {
	case !down:
	case p.spanned:
		s.sinkThrough(p.core, pierRow+1)
	default:
		s.send(s.tile(p.anchor, pierRow))
	}
}

func (s site) pourRamp(seam int) {
	down := s.descend(seam, seamRow)
	if !down {
		return
	}
	if foot, _ := s.rampFoot(seam); s.hasTile(seam, seamRow+3, "sand") {
		s.sinkThrough(foot, s.Bottom-s.Top)
	}
}

// rampFoot returns a column of the floor that the ramp from a seam stops short of.
func (s site) rampFoot(seam int) (column int, found bool) {
	const clearance = 11
	for _, x := range [...]int{seam - clearance, seam + clearance} {
		if s.hasExit(x) {
			return x, true
		}
	}
	return 0, false
}

// fromShaft returns how far a column is from the main shaft.
func (s site) fromShaft(x int) int { return max(x-s.column, s.column-x) }
