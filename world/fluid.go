package world

import (
	"errors"
)

// Levels of fluid in a tile.
const (
	FullLevel = 8
	deepLevel = 7 // over the head of a creature one tile tall
)

// FluidSpec makes a kind of tile a fluid. A fluid is never a tile of the map:
// it is the [Fill] of an open tile.
type FluidSpec struct {
	Every    int      `lua:"required" range:"1,100"` // ticks from one move to the next
	Pressure bool     // it finds its level through whatever joins it, and so can rise
	Hot      bool     // it harms at any depth, and destroys what burns
	Damage   int      `range:"0,30000"` // each second, to a creature that it harms
	Sign     string   `lua:"required"`  // completes "The rock is ..."
	Warning  string   `lua:"required"`  // completes "Ada ..." while it harms her
	Death    string   `lua:"required"`  // completes "Ada ..." when it has killed her
	Meets    *Meeting // nil if no other fluid hardens it
}

// Meeting says that a fluid turns into the solid tile Into where another Fluid touches it.
type Meeting struct {
	Fluid string `lua:"required"`
	Into  string `lua:"required"`
}

// resolveFluid checks the fields of a tile that Flow uses, and looks up the names in them.
func (c *Catalog) resolveFluid(t *Tile) error {
	switch {
	case t.Falls && !t.Solid:
		return errors.New("only a solid tile can fall")
	case t.Fluid == nil:
		return nil
	case t.Shape&^fluidFlags != 0 || t.Grows != nil:
		return errors.New("a fluid cannot also be solid, bear weight or grow")
	case t.Fluid.Meets == nil:
		return nil
	}
	var fluidErr, solidErr error
	t.coolant, fluidErr = c.Fluid(t.Fluid.Meets.Fluid)
	t.hardensInto, solidErr = c.Tile(t.Fluid.Meets.Into)
	if solidErr == nil && (!t.hardensInto.Solid || t.coolant == t) {
		return errors.New("meets must name another fluid, and a solid tile")
	}
	return errors.Join(fluidErr, solidErr)
}

// Fluid finds a kind of fluid by name.
func (c *Catalog) Fluid(name string) (*Tile, error) {
	return Find("fluid", name, c.tiles, func(t *Tile) string {
		if t.Fluid == nil {
			return ""
		}
		return t.Name
	})
}

// Swamped reports whether a creature of a height, with its feet in p, is in fluid that it
// cannot wade: any that is hot, or that comes over its head.
func Swamped(t Terrain, p Point, height int) bool {
	feet := t.Shape(p)
	if feet.Has(Hot) {
		return true
	}
	head := p.Shift(0, 1-max(height, 1))
	return feet.Has(Deep) && t.Shape(head).Has(Deep|Solid)
}
