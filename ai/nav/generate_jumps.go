package nav

import (
	"cmp"

	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

const (
	// runUp is how many tiles a sprint runs over, that of the take-off included.
	runUp = 3
	// edgeOffset is how far from a tile's centre a jump across starts and ends.
	edgeOffset = fixed.One * 2 / 5
	// A jump across may end this many tiles higher or lower than it starts.
	maxRiseAcross, maxFallAcross = 1, 4
	// maxFlatPace limits, in tiles a tick, the speed that a low ceiling can force on a jump.
	maxFlatPace = fixed.One * 6 / 5
)

// The variants of a jump. Their numbers are saved.
const (
	jumpUp uint8 = iota
	// A jump across uses the highest of these three arcs that clears the ceiling.
	highArc
	lowArc
	flatArc
	// lob is for [Survey.Attempt], over distances that are longer than any built-in jump.
	lob
)

// apexes are the heights that the arcs rise to, by variant.
var apexes = [...]fixed.Num{
	highArc: fixed.One,
	lowArc:  fixed.One * 2 / 5,
	flatArc: fixed.One * 4 / 25,
	lob:     fixed.One * 3,
}

// Leap returns the jump that performs a step of the moves Jump and Sprint.
func (step Step) Leap(gravity fixed.Num) physics.Leap {
	if step.Type.Move == Sprint {
		step.From.X += (runUp - 1) * cmp.Compare(step.To.X, step.From.X)
	}
	return leap(step.From, step.To, step.Variant, gravity)
}

func leap(from, to world.Point, variant uint8, gravity fixed.Num) physics.Leap {
	if variant == lob {
		return physics.LeapAcross(from.Foot(), to.Foot(), apexes[lob], gravity)
	}
	if variant == jumpUp || variant > lob {
		return physics.LeapUp(from.Foot(), to.Foot(), gravity)
	}
	edge := fixed.Vec{X: edgeOffset * fixed.Num(cmp.Compare(to.X, from.X))}
	return physics.LeapAcross(from.Foot().Add(edge), to.Foot().Sub(edge), apexes[variant], gravity)
}

// rehearse reports whether a jump lands where it should, and no harder than the
// drop that it demands.
func (s *Survey) rehearse(l physics.Leap, to world.Point, fall int) (physics.Rehearsal, bool) {
	result, landed := s.Figure.Rehearse(s, l, s.Gravity)
	return result, landed && result.Footing == to && !Hurts(result.Fall, fall)
}

// Hurts reports whether a landing from a height hurts a creature that chooses drops of
// up to fall tiles. It allows half a tile more, for what a jump's arc adds to a drop.
func Hurts(height fixed.Num, fall int) bool { return height > fixed.Int(max(fall, 1))+fixed.Half }

// generateJumpsUp adds jumps onto a ledge in the next column, or straight up through a
// platform, or to a ladder or rope that hangs overhead.
func generateJumpsUp(s *Survey) {
	for _, p := range s.Resting {
		if !s.Stands(p) {
			continue
		}
		for rise := 1; rise <= int(s.Most.Rise) && s.Open(p.Shift(0, -rise)); rise++ {
			for dx := -1; dx <= 1; dx++ {
				to := p.Shift(dx, -rise)
				// The foot of a ladder is worth a jump. The rest of it is climbed.
				if !s.Rests(to) || s.Figure.Climbs && s.Shape(to.Below()).Has(world.Ladder) {
					continue
				}
				if jump, ok := s.rehearse(leap(p, to, jumpUp, s.Gravity), to, 0); ok {
					toMiddle := (to.Foot().X - jump.Pos.X).Abs()
					s.Add(p, to, Terms{Demands: Demands{Rise: uint8(rise)}, Length: toMiddle, Ticks: jump.Ticks + 1})
				}
			}
		}
	}
}

func generateJumpsAcross(s *Survey) {
	for _, p := range s.Resting {
		for _, side := range sides {
			s.findGapJumps(p, side, int(s.Most.Gap), func(to world.Point, gap uint8, terms Terms) {
				terms.Demands.Gap = gap
				s.Add(p, to, terms)
			})
		}
	}
}

// generateSprints adds jumps across with a run-up. Each starts where its run-up does.
func generateSprints(s *Survey) {
	if s.Most.Sprint == 0 {
		return
	}
	for _, p := range s.Resting {
		for _, side := range sides {
			if !s.Stands(p) || !s.Stands(p.Shift(side, 0)) {
				continue
			}
			takeOff := p.Shift(side*(runUp-1), 0)
			s.findGapJumps(takeOff, side, int(s.Most.Sprint), func(to world.Point, gap uint8, terms Terms) {
				terms.Demands.Sprint = gap
				terms.Length += fixed.Int(runUp - 1)
				terms.Ticks++ // so that a plain jump wins where one will do
				s.Add(p, to, terms)
			})
		}
	}
}

// findGapJumps calls found for each jump from a floor's edge, over a gap of up to widest.
func (s *Survey) findGapJumps(from world.Point, side, widest int, found func(to world.Point, gap uint8, terms Terms)) {
	if !s.Stands(from) {
		return
	}
	for gap := 1; gap <= widest; gap++ {
		if over := from.Shift(side*gap, 0); !s.Open(over) || s.Stands(over) {
			return
		}
		for dy := -min(maxRiseAcross, int(s.Most.Rise)); dy <= min(maxFallAcross, int(s.Most.Fall)); dy++ {
			to := from.Shift(side*(gap+1), dy)
			// Without a gap before the landing too, this is a drop and a walk.
			if !s.Rests(to) || s.Rests(to.Shift(-side, 0)) || dy != 0 && !s.Stands(to) {
				continue
			}
			if terms, ok := s.jumpAcross(from, to); ok {
				found(to, uint8(gap), terms)
			}
		}
	}
}

// jumpAcross rehearses the arcs from the highest, and returns the terms of the first that lands.
func (s *Survey) jumpAcross(from, to world.Point) (Terms, bool) {
	demands := Demands{Rise: uint8(max(0, from.Y-to.Y)), Fall: uint8(max(0, to.Y-from.Y))}
	highest := highArc
	if demands.Fall > 0 {
		highest = lowArc // a high arc would add to the fall
	}
	for variant := highest; variant <= flatArc; variant++ {
		l := leap(from, to, variant, s.Gravity)
		if variant > highest && l.Pace > maxFlatPace {
			break
		}
		if jump, ok := s.rehearse(l, to, int(demands.Fall)); ok {
			return Terms{Demands: demands, Length: 2 * edgeOffset, Ticks: jump.Ticks + 2, Variant: variant}, true
		}
	}
	return Terms{}, false
}
