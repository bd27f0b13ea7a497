package story

import (
	"fmt"
	"slices"

	"colony/internal/game/life"
	"colony/internal/game/story/tale"
	"colony/internal/game/worldgen"
	"colony/internal/record"
	"colony/internal/text"
	"colony/world"
)

// Barrier is a band across the world, and how far the colony has got with it.
type Barrier struct {
	worldgen.Barrier
	Label, About string
	Answers      []string
	Reached      bool // a settler has come down to it
	Crossed      bool // most settlers have had a way through, there and back
}

// Explanation says what a barrier is, and what might cross it.
func (b Barrier) Explanation() string {
	return fmt.Sprintf("%s You might %s.", b.About, text.Join(b.Answers, "or"))
}

// Barriers lists those of the world, from the top down.
func (s *Story) Barriers() []Barrier { return slices.Clone(s.barriers) }

// BarrierBefore returns the first barrier that has not been crossed, if a tile is in it or beyond it.
func (s *Story) BarrierBefore(p world.Point) (barrier Barrier, found bool) {
	i := slices.IndexFunc(s.barriers, func(b Barrier) bool { return !b.Crossed })
	if i < 0 || p.Y < s.barriers[i].Top {
		return Barrier{}, false
	}
	return s.barriers[i], true
}

func (s *Story) addBarrier(placed worldgen.Barrier, reached, crossed bool) error {
	spec, err := world.Find("barrier", placed.Kind, s.rules.Barriers, func(b worldgen.BarrierSpec) string { return b.Name })
	if err != nil {
		return err
	}
	if placed.Top < 1 || placed.Top > placed.Bottom || placed.Bottom >= s.world.Bounds().Max.Y {
		return fmt.Errorf("the barrier %s is outside the map", spec.Name)
	}
	s.barriers = append(s.barriers, Barrier{
		Barrier: placed,
		Label:   spec.Label,
		About:   spec.About,
		Answers: spec.Answers,
		Reached: reached,
		Crossed: crossed,
	})
	return nil
}

func (s *Story) updateBarriers() {
	for i := range s.barriers {
		b := &s.barriers[i]
		at := world.Pt(s.deepest.X, b.Top)
		if !b.Reached && s.deepest.Y >= b.MarginTop() {
			b.Reached = true
			// All of it is shown, since it is a problem to plan for, and not one to stumble through.
			s.world.Reveal(world.Span(world.Pt(0, b.MarginTop()), world.Pt(s.world.Bounds().Max.X, b.Bottom)))
			s.deeds.add(reachedPrefix + b.Kind)
			s.world.Logf(world.Plain, at, "The miners have come to %s.", b.Label)
			s.record(tale.Entry{Sort: tale.News, Text: "The miners came to " + b.Label + ".", Weight: life.Notable})
			s.world.Logf(world.Plain, at, "%s", b.Explanation())
		}
		if !b.Crossed && s.deepest.Y > b.Bottom && s.hasWayThrough(b) {
			b.Crossed = true
			s.deeds.add(crossedPrefix + b.Kind)
			s.announce(world.Good, at, "There is a way through "+b.Label+".", "A way was made through "+b.Label+".")
		}
	}
}

// hasWayThrough reports whether a settler is beyond a barrier, at a place that most settlers
// could get to from a home above it, and back. It also does if every home is beyond.
func (s *Story) hasWayThrough(b *Barrier) bool {
	homes := slices.DeleteFunc(slices.Clone(s.orders.Homes()), func(p world.Point) bool { return p.Y > b.Bottom })
	if len(homes) == 0 {
		return true
	}
	var scout world.Point // the deepest settler
	for id := range s.settlers.all() {
		if p := s.walkers.Whereabouts(id); p.Y > scout.Y {
			scout = p
		}
	}
	if scout.Y <= b.Bottom {
		return false
	}
	able := 0
	for id := range s.settlers.all() {
		routes := s.walkers.Graph().For(s.walkers.Profile(id))
		joined := func(home world.Point) bool { return routes.Joined(scout, home) }
		if slices.ContainsFunc(homes, joined) {
			able++
		}
	}
	return 2*able > s.settlers.count()
}

func (b Barrier) snapshot() record.Barrier {
	return record.Barrier{Kind: b.Kind, Top: int32(b.Top), Bottom: int32(b.Bottom), Reached: b.Reached, Crossed: b.Crossed}
}

func (s *Story) restoreBarriers(saved []record.Barrier) error {
	for _, b := range saved {
		placed := worldgen.Barrier{Kind: b.Kind, Top: int(b.Top), Bottom: int(b.Bottom)}
		if err := s.addBarrier(placed, b.Reached, b.Crossed); err != nil {
			return err
		}
	}
	return nil
}
