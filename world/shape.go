package world

// Shape is a set of flags that say how a tile affects movement. Air has none.
type Shape uint16

// The flags of a Shape.
const (
	Solid Shape = 1 << iota
	Ladder
	Rope
	Platform
	Door
	Deep   // it holds fluid over the head of a creature one tile tall
	Hot    // it holds some fluid that burns
	Unseen // the colony has not seen it; always set together with Solid
)

// Sets of flags.
const (
	Watertight = Solid | Door     // no fluid enters
	Floor      = Solid | Platform // things can lie on it

	fluidFlags   = Deep | Hot
	supportFlags = Solid | Ladder | Rope | Platform | Door // holds up loose ground
)

// Has reports whether s has any of the flags.
func (s Shape) Has(flags Shape) bool { return s&flags != 0 }

// Badge returns the kind of tile that has this shape. It reports false unless
// that kind is Badged, Soft or a Spring: see [TileSpec].
func (s Shape) Badge() (TileID, bool) { return TileID(s>>badgeShift) - 1, s>>badgeShift != 0 }

// Flags returns s without its [Shape.Badge].
func (s Shape) Flags() Shape { return s & (1<<badgeShift - 1) }

// badgeShift puts the badge, which is the TileID plus one, in the bits above the flags.
const badgeShift = 8

func (t TileSpec) shape(id TileID) Shape {
	when := func(set bool, flag Shape) Shape {
		if set {
			return flag
		}
		return 0
	}
	isFluid := t.Fluid != nil
	badged := t.Badged || t.Soft || t.Spring != nil
	return when(badged && !isFluid, Shape(id+1)<<badgeShift) |
		when(t.Solid, Solid) |
		when(t.Ladder, Ladder) |
		when(t.Rope, Rope) |
		when(t.Platform, Platform) |
		when(t.Door, Door) |
		when(isFluid, Deep) |
		when(isFluid && t.Fluid.Hot, Hot)
}

// Terrain is a map of shapes. A [World] is the real one, [World.Known] is what the
// colony has seen, and a [Supposed] shows a change that has not been made.
type Terrain interface {
	Shape(Point) Shape
}
