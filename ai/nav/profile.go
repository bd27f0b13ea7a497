package nav

import (
	"math"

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
	Obeys   bool      `lua:"-"` // enters no forbidden area
	Wary    bool      `lua:"-"` // enters no dreaded area
	Knacks  Knacks    `lua:"-"`
}

// Knacks has a bit for each type of segment that only some creatures can use.
type Knacks uint16

// Figure returns the body that moves as the profile says.
func (p Profile) Figure() physics.Figure { return p.abilities().build.figure() }

// Demands is what a move asks of a creature, or the most that one can meet.
type Demands struct {
	Rise, Gap, Sprint, Fall, Grapple uint8 // in tiles, as in a Profile
	Trespass                         bool  // it enters a forbidden area
	Nerve                            bool  // it enters a dreaded area
	Knacks                           Knacks
}

func (d Demands) within(most Demands) bool {
	return d.Rise <= most.Rise && d.Gap <= most.Gap && d.Sprint <= most.Sprint && d.Fall <= most.Fall && d.Grapple <= most.Grapple &&
		(!d.Trespass || most.Trespass) && (!d.Nerve || most.Nerve) && d.Knacks&^most.Knacks == 0
}

func (d Demands) union(e Demands) Demands {
	return Demands{
		max(d.Rise, e.Rise), max(d.Gap, e.Gap), max(d.Sprint, e.Sprint), max(d.Fall, e.Fall), max(d.Grapple, e.Grapple),
		d.Trespass || e.Trespass, d.Nerve || e.Nerve, d.Knacks | e.Knacks,
	}
}

// build is the part of a profile that decides where a creature can be at all.
type build struct {
	height                   int
	climb, fly, doors, known bool
}

func (b build) figure() physics.Figure {
	f := physics.CreatureFigure(b.height)
	f.Legs, f.Climbs, f.Hovers, f.Doors = !b.fly, b.climb, b.fly, b.doors
	return f
}

// abilities is what a [Class] stands for.
type abilities struct {
	build  build
	limits Demands
	still  bool
}

func (p Profile) abilities() abilities {
	c := abilities{build: build{height: max(p.Height, 1), fly: p.Fly, doors: p.Doors, known: p.Known}, still: p.Speed <= 0}
	c.limits.Trespass, c.limits.Nerve, c.limits.Knacks = !p.Obeys, !p.Wary, p.Knacks
	if p.Fly {
		return c
	}
	c.build.climb = p.Climb
	limit := func(n int) uint8 { return uint8(min(max(n, 0), math.MaxUint8)) }
	c.limits = Demands{limit(p.Rise), limit(p.Gap), limit(p.Sprint), limit(p.Fall), min(limit(p.Grapple), 63), !p.Obeys, !p.Wary, p.Knacks}
	if p.Rise == 0 && p.Gap == 0 {
		c.limits.Sprint = 0
	}
	return c
}

// Class is the same for all profiles that reach the same tiles.
type Class uint64

// Class returns the profile's class.
func (p Profile) Class() Class {
	flags := bit(p.Doors) | bit(p.Known)<<1 | bit(p.Obeys)<<2 | bit(p.Wary)<<3 | bit(p.Speed <= 0)<<4
	class := flags | upTo(max(p.Height, 1), 7)<<8 | Class(p.Knacks)<<11
	if p.Fly {
		return class | 1<<5
	}
	if p.Rise != 0 || p.Gap != 0 {
		class |= upTo(p.Sprint, 127) << 27
	}
	return class | bit(p.Climb)<<6 | upTo(p.Rise, 127)<<34 | upTo(p.Gap, 127)<<41 | upTo(p.Grapple, 63)<<48 | upTo(p.Fall, 255)<<54
}

func bit(set bool) Class {
	if set {
		return 1
	}
	return 0
}

func upTo(n, most int) Class { return Class(min(max(n, 0), most)) }

// Cost is a travel time in milliseconds.
type Cost int32

const tickCost Cost = 100

// CostOf returns the cost of some ticks.
func CostOf(ticks int) Cost { return Cost(ticks) * tickCost }

// Ticks returns the cost in whole ticks, rounded up.
func (c Cost) Ticks() int { return int((c + tickCost - 1) / tickCost) }

// pace returns the time that it takes to walk one tile.
func (p Profile) pace() Cost {
	const slowest = fixed.One / 10
	return Cost(fixed.Int(1000) / max(p.Speed, slowest))
}
