package nav

import (
	"colony/physics"
	"colony/world"
)

// A hold is a resting place that a type of segment adds: see [Generator.Rests].

// Ground is what [Generator.Rests] reads: the map as one build of creature meets it.
type Ground interface {
	world.Terrain
	// Open reports whether there is room for the creature with its feet in p.
	Open(p world.Point) bool
}

// holdSet has a bit for each of a graph's holdTypes.
type holdSet uint32

// holdsOf returns the types of segment whose holds a creature can use.
func (g *Graph) holdsOf(profile Profile) (holds holdSet) {
	for i, generator := range g.holdTypes {
		if !profile.Fly && generator.Requires&^profile.Knacks == 0 {
			holds |= 1 << i
		}
	}
	return holds
}

// Clings reports whether any type of segment gives a creature holds.
func (g *Graph) Clings(profile Profile) bool { return g.holdsOf(profile) != 0 }

// Holds reports whether the creature can stay in p only by a hold.
func (v View) Holds(p world.Point) bool { return v.class.flags.Holds(p) }

// Holds reports whether the figure can stay in p only by a hold. It implements [physics.Holds].
func (s *Survey) Holds(p world.Point) bool { return s.cell(p).flags&flagHold != 0 }

func (t *tileFlags) Holds(p world.Point) bool { return t.has(p, flagHold) }

// holdFinder asks the types of segment of one build whether tiles are holds. It is the
// [Ground] that they read.
type holdFinder struct {
	types []*Generator
	// reach is the farthest that any of them has read from the tile in question, and so
	// how far from a change a hold can come or go.
	reach int

	flags *tileFlags
	at    world.Point
}

func newHoldFinder(g *segments, holds holdSet) (f holdFinder) {
	for i, generator := range g.holdTypes {
		if holds&(1<<i) != 0 {
			f.types = append(f.types, generator)
		}
	}
	return f
}

// isHold needs the shapes of flags to be up to date, and nothing else of it.
func (f *holdFinder) isHold(flags *tileFlags, p world.Point) bool {
	f.flags = flags
	f.at = p
	for _, generator := range f.types {
		if generator.Rests(f, p) {
			return true
		}
	}
	return false
}

func (f *holdFinder) Shape(p world.Point) world.Shape {
	f.reach = max(f.reach, p.Distance(f.at))
	return f.flags.Shape(p)
}

func (f *holdFinder) Open(p world.Point) bool { return f.flags.figure.Fits(f, p) }

var _ physics.Holds = (*Survey)(nil)
