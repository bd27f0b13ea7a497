package crossing

import (
	"colony/internal/tools/steward/internal/player"
	"colony/world"
)

// crossGlacier cuts a stair down to the right, of steps two tiles high, and sinks a shaft from its foot.
func crossGlacier(s site) {
	steps := (s.Bottom - s.Top + 1) / 2
	foot, found := s.nearestColumn(func(x int) bool { return s.bearsStair(x-steps, steps) })
	head := foot - steps
	if !found {
		return
	}
	reached := s.approach(head - 1)
	if !reached {
		return
	}
	cut := true
	for step := range steps {
		corner := s.tile(head+step, 2*step-1)
		cut = s.orderDig("dig", world.Span(corner, corner.Shift(1, 1))) && cut
	}
	if cut {
		s.sinkThrough(foot, s.Bottom-s.Top)
	}
}

// bearsStair reports whether each step of a stair would have a floor, and can be dug.
func (s site) bearsStair(head, steps int) bool {
	for step := range steps {
		floor := s.cell(head+step, 2*step+1)
		if player.IsUnseen(floor) || player.IsOpen(floor) || s.hasTile(head+step, 0, "bedrock") || s.hasTile(head+step+1, 0, "bedrock") {
			return false
		}
	}
	return true
}
