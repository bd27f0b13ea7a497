package gameapi

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/script/internal/callback"
	"colony/internal/lua/script/internal/convert"
	"colony/internal/lua/script/internal/entity"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

func castFunctions() []function {
	return []function{
		{"raycast", callback.ReadOnly, moderate, colonyRaycast},
		{"boxcast", callback.ReadOnly, moderate, colonyBoxcast},
	}
}

func colonyRaycast(c *call) lua.LValue {
	line, exists := c.lineArg()
	return c.cast(line, exists, fixed.Vec{})
}

func colonyBoxcast(c *call) lua.LValue {
	line, exists := c.lineArg()
	return c.cast(line, exists, c.sizeArg())
}

// lineArg reads the two ends of a cast. It returns false if either is an entity that is gone.
func (c *call) lineArg() (line physics.Cast, exists bool) {
	line.Ignore, _ = entity.ID(c.upcoming())
	from, fromExists := c.positionArg(world.Point.Centre, c.centreOf)
	to, toExists := c.positionArg(world.Point.Centre, c.centreOf)
	line.From = from
	line.To = to
	return line, fromExists && toExists
}

// centreOf returns the middle of an entity's body, or of its holder's, or else of its tile.
func (c *call) centreOf(id world.ID) fixed.Vec {
	if holder := c.world.Holder(id); holder != 0 {
		return c.centreOf(holder)
	}
	if body, hasBody := c.host.Physics.State(id); hasBody {
		return c.world.Pos(id).Sub(fixed.Vec{Y: body.Figure.Height / 2})
	}
	return c.world.Place(id).Centre()
}

// sizeArg reads a width and a height, or one number for both.
func (c *call) sizeArg() fixed.Vec {
	const bounds = "0.01,8"
	value := c.anyArg()
	if table, ok := value.(*lua.LTable); ok && table.Len() == 2 {
		return c.toVector(table.RawGetInt(1), table.RawGetInt(2), bounds)
	}
	if value.Type() != lua.LTNumber {
		c.check(fmt.Errorf("expected a size such as 0.5 or {1, 2}, not %s", convert.Describe(value)))
	}
	return c.toVector(value, value, bounds)
}

// cast reads a word, and moves a box with its middle on a line. A ray has no size.
func (c *call) cast(line physics.Cast, exists bool, size fixed.Vec) lua.LValue {
	hitsBodies := c.upcoming() != lua.LNil
	filter := c.filterArg()
	if !exists {
		return lua.LNil
	}
	box := physics.Figure{HalfWidth: max(size.X/2, fixed.Epsilon), Height: max(size.Y, fixed.Epsilon)}
	toFeet := fixed.Vec{Y: size.Y / 2}
	start := line.From
	line.From = line.From.Add(toFeet)
	line.To = line.To.Add(toFeet)
	if tile, inside := box.Obstacle(c.world, line.From); inside {
		return c.newHit(physics.Hit{Pos: start, Tile: tile}, start)
	}
	// No cast gets past the edge of the map.
	crossed := world.Span(world.TileAt(line.From), world.TileAt(line.To)).Clip(c.world.Bounds())
	c.VM.Charge((crossed.Width() + crossed.Height()) * max(size.X.Ceil(), size.Y.Ceil(), 1))
	if hitsBodies {
		const tilesPerStep, margin = 8, 8
		searched := crossed.Grow(margin)
		c.VM.Charge(searched.Width() * searched.Height() / tilesPerStep)
		line.Groups = physics.AllGroups
	}
	hit, found := c.host.Physics.BoxCastAmong(line, box, func(id world.ID) bool {
		c.VM.Charge(1)
		return c.world.Alive(id) && c.filters.Matches(id, filter)
	})
	if !found {
		return lua.LNil
	}
	hit.Pos = hit.Pos.Sub(toFeet)
	if size == (fixed.Vec{}) && hit.Body == 0 {
		// A ray is swept as the least of boxes, and so stops just short of a tile's face.
		if hit.Normal.X != 0 {
			hit.Pos.X = fixed.Int(hit.Pos.X.Round())
		} else {
			hit.Pos.Y = fixed.Int(hit.Pos.Y.Round())
		}
	}
	return c.newHit(hit, start)
}

func (c *call) newHit(hit physics.Hit, start fixed.Vec) lua.LValue {
	result := c.state.CreateTable(0, 5)
	result.RawSetString("pos", c.newPosition(hit.Pos))
	result.RawSetString("tile", convert.FromPoint(hit.Tile))
	result.RawSetString("normal", convert.FromPoint(hit.Normal))
	result.RawSetString("distance", convert.FromFixed(hit.Pos.Sub(start).Len()))
	result.RawSetString("entity", c.Handles.OfLiving(hit.Body))
	return result
}
