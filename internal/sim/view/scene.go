package view

import (
	"colony/ai/nav"
	"colony/internal/art"
	"colony/internal/sim/system"
	"colony/world"
	"colony/world/fixed"
)

// Scene is a part of the map as the colony knows it.
type Scene struct {
	Area      world.Rect
	Cells     []Cell // in reading order
	Conveyors []Conveyor
	Figures   []Figure
	Throws    []Throw
	Sprites   art.SpriteIndex
}

// At returns the cell of a tile in the scene's area.
func (s *Scene) At(p world.Point) *Cell {
	return &s.Cells[(p.Y-s.Area.Min.Y)*s.Area.Width()+p.X-s.Area.Min.X]
}

// Cell is one tile of a scene.
type Cell struct {
	Tile      *world.Tile // nil if it is unseen or off the map
	Fill      world.Fill  // the fluid in it, if it has been seen
	Current   fixed.Vec   // of that fluid
	Wind      fixed.Vec
	Back      *world.Tile // the wall behind; nil under the open sky
	Order     string      // the next work here: dig, harvest, remove, build, or none
	Planned   *world.Look // what is to be built here, if anything
	Spanned   *world.Look // a building that is planned over it from another tile, while it has an order of its own
	Blocked   string      // as in a report; up to a second old
	Priority  int         // of the order, or else of the stockpile
	Forced    bool
	Worked    bool // someone is on the way, or at it
	Progress  fixed.Num
	Stockpile bool
	Forbidden bool
	Guarded   bool
	Overhung  bool // ground is about to fall from it, or through it
}

// Scene returns an area as the colony knows it.
func (r Reader) Scene(area world.Rect) Scene {
	scene := Scene{Area: area, Cells: make([]Cell, area.Width()*area.Height())}
	for p := range area.Clip(r.systems.World.Bounds()).Points() {
		r.describeCell(scene.At(p), p)
	}
	scene.Sprites = r.Sprites()
	scene.Figures = r.Figures(area)
	scene.Conveyors = conveyorsIn(r.systems, area)
	scene.Throws = throws(r.systems, scene.Figures)
	return scene
}

func (r Reader) cell(p world.Point) (c Cell) {
	if r.systems.World.Contains(p) {
		r.describeCell(&c, p)
	}
	return c
}

// describeCell fills in an empty cell, for a tile of the map. Cells are large, so it works in place.
func (r Reader) describeCell(c *Cell, p world.Point) {
	s := r.systems
	w := s.World
	if w.Seen(p) {
		c.Tile = w.Tile(p)
		c.Overhung = w.Overhung(p)
		c.Fill = w.Fill(p)
		c.Current = w.Current(p)
		c.Wind = s.Physics.Wind(p)
	}
	if back := w.Back(p); back != w.Air() {
		c.Back = back
	}
	c.Forbidden = w.Forbidden(p)
	c.Guarded = s.Combat.Guarded(p)
	_, c.Priority, c.Stockpile = s.Orders.StockpileAt(p)

	mark, marked := s.Orders.MarkAt(p)
	if !marked {
		return
	}
	c.Order = string(mark.Labour)
	c.Priority = mark.Priority
	c.Forced = mark.Forced
	c.Worked = mark.Worker != 0
	c.Progress = mark.Progress
	c.Blocked = string(r.cache.blockedAt(s, mark.At))
	if mark.Planned != nil {
		c.Planned = mark.Planned.Look
	} else if mark.Kind != nil && mark.Kind.Glyph != "" {
		c.Planned = &mark.Kind.Look
	} else if thing, _, planned := s.Orders.PlannedOver(p); planned {
		b, _ := s.Orders.Blueprint(thing.Name) // it has been ordered
		c.Spanned = b.Look
	}
}

// Throw is a creature that a spring has in the air.
type Throw struct {
	From world.Point
	Who  world.ID
}

func throws(s *system.Set, figures []Figure) (found []Throw) {
	for i := range figures {
		id := figures[i].ID
		if !s.Walkers.Walks(id) {
			continue
		}
		step, taking := s.Walkers.Taking(id)
		if body, _ := s.Physics.State(id); taking && !body.Grounded && step.Type.Name == nav.SpringType {
			found = append(found, Throw{From: step.From, Who: id})
		}
	}
	return found
}
