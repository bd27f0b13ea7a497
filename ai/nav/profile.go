package nav

import (
	"math"

	"colony/ai/nav/internal/digraph"
	"colony/physics"
	"colony/world/fixed"
)

// Profile is how one creature moves. Distances are in tiles.
type Profile struct {
	Speed   fixed.Num `range:"0,50"`   // tiles a second, walking; 0 never moves by itself
	Height  int       `range:"1,4"`    // the headroom that it needs
	Rise    int       `range:"0,12"`   // the highest ledge that it can jump onto
	Gap     int       `range:"0,12"`   // the widest gap that it can jump from a standstill
	Sprint  int       `range:"0,12"`   // the widest after three tiles of run-up
	Fall    int       `range:"0,9999"` // the longest drop that it will choose
	Grapple int       `range:"0,24"`   // how far off it can hook a ledge
	Climb   bool      // uses ladders and ropes
	Fly     bool      // needs no floor
	Doors   bool      // passes through doors
	Known   bool      `lua:"-"` // plans only over what the colony has seen
	Obeys   bool      `lua:"-"` // enters no forbidden area; see [world.World.Forbidden]
	Wary    bool      `lua:"-"` // enters no dreaded area; see [world.World.Dreaded]
	Knacks  Knacks    `lua:"-"` // the special types of segment that it can use
}

// maxGrapple is the longest reach for which a row of the search for ledges fits in 64 bits.
const maxGrapple = 63

// Figure returns the physical body that moves as the profile says.
func (p Profile) Figure() physics.Figure { return p.build().figure() }

func (p Profile) immobile() bool { return p.Speed <= 0 }

// pace returns the time that it takes to walk one tile.
func (p Profile) pace() digraph.Cost {
	const slowest = fixed.One / 10
	return digraph.Cost(fixed.Int(1000) / max(p.Speed, slowest))
}

// limits returns the most that a step may demand of the creature.
func (p Profile) limits() Demands {
	limits := Demands{Trespass: !p.Obeys, Nerve: !p.Wary, Knacks: p.Knacks}
	if p.Fly {
		return limits
	}
	limits.Rise = uint8(clamp(p.Rise, math.MaxUint8))
	limits.Gap = uint8(clamp(p.Gap, math.MaxUint8))
	limits.Fall = uint8(clamp(p.Fall, math.MaxUint8))
	limits.Grapple = uint8(clamp(p.Grapple, maxGrapple))
	if p.Rise != 0 || p.Gap != 0 { // a creature that never jumps does not sprint either
		limits.Sprint = uint8(clamp(p.Sprint, math.MaxUint8))
	}
	return limits
}

// build is the part of a profile that decides where a creature can be at all.
type build struct {
	height                   int
	climb, fly, doors, known bool
	holds                    holdSet // only a graph can tell these from a profile
}

func (p Profile) build() build {
	return build{height: max(p.Height, 1), climb: p.Climb && !p.Fly, fly: p.Fly, doors: p.Doors, known: p.Known}
}

func (b build) figure() physics.Figure {
	f := physics.CreatureFigure(b.height)
	f.Legs = !b.fly
	f.Climbs = b.climb
	f.Hovers = b.fly
	f.Doors = b.doors
	f.Clings = b.holds != 0
	return f
}

// Class is a profile's abilities, packed into a number. Profiles of one class can take
// the same steps, and so reach the same tiles. They may differ in speed.
type Class uint64

// Class returns the profile's class. What cannot affect its steps is left out: a flier's
// jumps, for one.
func (p Profile) Class() Class {
	class := bit(p.Doors) | bit(p.Known)<<1 | bit(p.Obeys)<<2 | bit(p.Wary)<<3 | bit(p.Speed <= 0)<<4
	class |= Class(clamp(max(p.Height, 1), 7)) << 8
	class |= Class(p.Knacks) << 11
	if p.Fly {
		return class | 1<<5
	}
	class |= bit(p.Climb) << 6
	if p.Rise != 0 || p.Gap != 0 {
		class |= Class(clamp(p.Sprint, 127)) << 27
	}
	class |= Class(clamp(p.Rise, 127)) << 34
	class |= Class(clamp(p.Gap, 127)) << 41
	class |= Class(clamp(p.Grapple, maxGrapple)) << 48
	class |= Class(clamp(p.Fall, 255)) << 54
	return class
}

func bit(set bool) Class {
	if set {
		return 1
	}
	return 0
}

// clamp limits n to the range from 0 to highest.
func clamp(n, highest int) int { return min(max(n, 0), highest) }
