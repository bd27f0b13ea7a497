package gameapi

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/script/internal/convert"
	"colony/internal/lua/script/internal/entity"
	"colony/world"
	"colony/world/fixed"
)

// coordinateBounds keep the distance between any two positions within a fixed-point number.
const coordinateBounds convert.Bounds = "-10000,10000"

// positionArg reads an exact position, or else a tile or an entity, whose position the
// functions give. It returns false for an entity that is gone.
func (c *call) positionArg(ofTile func(world.Point) fixed.Vec, ofEntity func(world.ID) fixed.Vec) (fixed.Vec, bool) {
	if c.upcoming().Type() == lua.LTNumber {
		return tileOrPosition(c.vectorArg(coordinateBounds), ofTile), true
	}
	value := c.anyArg()
	if id, ok := entity.ID(value); ok {
		if !c.world.Exists(id) {
			return fixed.Vec{}, false
		}
		return ofEntity(id), true
	}
	if table, ok := value.(*lua.LTable); ok {
		if x := table.RawGetString("x"); x != lua.LNil {
			return c.toVector(x, table.RawGetString("y"), coordinateBounds), true
		}
		if table.Len() == 2 {
			return tileOrPosition(c.toVector(table.RawGetInt(1), table.RawGetInt(2), coordinateBounds), ofTile), true
		}
	}
	const wanted = "a tile such as {3, 5}, a position such as {x = 3.5, y = 5}, or an entity"
	c.check(fmt.Errorf("expected %s, not %s", wanted, convert.Describe(value)))
	return fixed.Vec{}, false
}

// tileOrPosition takes two whole numbers for a tile.
func tileOrPosition(v fixed.Vec, ofTile func(world.Point) fixed.Vec) fixed.Vec {
	if v.X.Whole() && v.Y.Whole() {
		return ofTile(world.Pt(v.X.Floor(), v.Y.Floor()))
	}
	return v
}

func (c *call) toVector(x, y lua.LValue, bounds convert.Bounds) (v fixed.Vec) {
	var err error
	v.X, err = convert.ToFixed(x, bounds)
	c.check(err)
	v.Y, err = convert.ToFixed(y, bounds)
	c.check(err)
	return v
}

// newPosition makes a list of two numbers that has them as x and y too, so that it is never
// taken for a tile.
func (c *call) newPosition(v fixed.Vec) lua.LValue {
	position := c.state.CreateTable(2, 2)
	position.Append(convert.FromFixed(v.X))
	position.Append(convert.FromFixed(v.Y))
	position.RawSetString("x", convert.FromFixed(v.X))
	position.RawSetString("y", convert.FromFixed(v.Y))
	return position
}
