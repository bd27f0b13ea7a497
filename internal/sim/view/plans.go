package view

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"colony/internal/plan"
	"colony/internal/text"
	"colony/orders"
	"colony/world"
)

// Layout returns what a plan comes to in this game, or why it cannot be used in it.
func (r Reader) Layout(p *plan.Plan) (plan.Layout, error) { return p.Layout(planRules{r.systems}) }

// Sketch is a plan as a screen shows it.
type Sketch struct {
	Layout plan.Layout
	Looks  map[string]*world.Look // of its things, by name
	Cost   []Cost                 // of all of them
	Locked []string               // the labels of those that cannot be ordered now
}

// Sketch describes a plan, or says why it cannot be used in this game.
func (r Reader) Sketch(p *plan.Plan) (Sketch, error) {
	layout, err := r.Layout(p)
	if err != nil {
		return Sketch{}, err
	}
	sketch := Sketch{Layout: layout, Looks: map[string]*world.Look{}}
	var total []world.Stack
	for _, thing := range layout.Things {
		b, _ := r.systems.Orders.Blueprint(thing.Name) // a layout has only the names of its rules
		if sketch.Looks[b.Name] == nil && b.Lock().Locked {
			sketch.Locked = append(sketch.Locked, b.Look.Label)
		}
		sketch.Looks[b.Name] = b.Look
		for _, cost := range b.Cost {
			if i := slices.IndexFunc(total, func(s world.Stack) bool { return s.Kind == cost.Kind }); i >= 0 {
				total[i].Count += cost.Count
			} else {
				total = append(total, cost)
			}
		}
	}
	sketch.Cost = costOf(total, newInquiry(r.systems))
	return sketch, nil
}

// Copied is a plan of a part of the map.
type Copied struct {
	Text    string
	Plan    *plan.Plan // that text, parsed
	Tiles   int        // that are open or built on
	LeftOut string     // a sentence, or ""
}

// Copy makes a plan of an area as it will be once its orders are done: its open space, and what is built and
// stockpiled there. It has nothing that is neither seen nor ordered.
func (r Reader) Copy(area world.Rect) (Copied, error) {
	for _, corner := range []world.Point{area.Min, area.Max} {
		if err := r.systems.CheckTile(corner); err != nil {
			return Copied{}, err
		}
	}
	if area.Width() > plan.MaxSide || area.Height() > plan.MaxSide {
		return Copied{}, fmt.Errorf("a plan can be at most %d tiles wide and %[1]d high", plan.MaxSide)
	}
	c := copier{Reader: r, layout: plan.Layout{Area: area}, anchors: map[world.Point]int{}, met: map[world.ID]bool{}, covered: map[world.Point]bool{}}
	c.addBuildings()
	c.addPlannedBuildings()
	c.addGround()
	c.addWires()
	if c.layout.Tiles() == 0 {
		return Copied{}, errors.New("there is nothing to copy: no open space or built thing has been seen or ordered there")
	}
	copied := Copied{Text: c.layout.Text(planRules{r.systems}), Tiles: c.layout.Tiles()}
	if len(c.leftOut) > 0 {
		copied.LeftOut = "Left out: " + text.Join(c.leftOut, "and") + "."
	}
	var err error
	copied.Plan, err = plan.Parse("copy", strings.NewReader(copied.Text))
	if err == nil {
		_, err = r.Layout(copied.Plan)
	}
	if err != nil { // it is over a limit, and has no line that the player could look at
		return Copied{}, errors.Unwrap(err)
	}
	return copied, nil
}

type copier struct {
	Reader
	layout  plan.Layout
	anchors map[world.Point]int // the place in the layout of the building at each
	met     map[world.ID]bool
	covered map[world.Point]bool // by a building of one end that is in the layout
	leftOut []string
}

func (c *copier) leaveOut(what string) {
	if !slices.Contains(c.leftOut, what) {
		c.leftOut = append(c.leftOut, what)
	}
}

func (c *copier) addBuildings() {
	s := c.systems
	for p := range c.layout.Area.Points() {
		for _, id := range []world.ID{s.Orders.BuildingAt(p), s.Orders.Buildings().EndingAt(p)} {
			if c.stays(id) && !c.met[id] && s.World.Seen(p) && s.World.Seen(s.Orders.Buildings().Anchor(id)) {
				c.met[id] = true
				c.addBuilding(id)
			}
		}
	}
}

// stays reports whether there is such a building, and no order to remove it.
func (c *copier) stays(id world.ID) bool {
	if id == 0 {
		return false
	}
	mark, marked := c.systems.Orders.MarkAt(c.systems.Orders.Buildings().Anchor(id))
	return !marked || mark.Labour != orders.Remove
}

func (c *copier) addBuilding(id world.ID) {
	s := c.systems
	kind := s.World.Kind(id)
	if _, err := s.Orders.Blueprint(kind.Name); err != nil {
		c.leaveOut(text.Indefinite(kind.Label) + " that cannot be built")
		return
	}
	thing := plan.Thing{Name: kind.Name, Size: kind.Size, At: s.Orders.Buildings().Anchor(id)}
	if ends, joined := s.Orders.Buildings().Ends(id); joined {
		thing.HasEnds, thing.At, thing.To = true, ends[0], ends[1]
	}
	c.addThing(thing, kind, s.Orders.Buildings().Anchor(id), s.World.Seen)
}

func (c *copier) addPlannedBuildings() {
	s := c.systems
	met := map[world.Point]bool{}
	for p := range c.layout.Area.Points() {
		thing, anchor, planned := s.Orders.PlannedOver(p)
		if !planned || met[anchor] {
			continue
		}
		met[anchor] = true
		b, _ := s.Orders.Blueprint(thing.Name) // it has been ordered
		if kind := b.Building(); kind != nil {
			c.addThing(thing, kind, anchor, s.World.Contains)
		}
	}
}

// addThing adds a building, if every tile of it is in the area and known.
func (c *copier) addThing(thing plan.Thing, kind *world.Kind, anchor world.Point, isKnown func(world.Point) bool) {
	tiles := slices.Collect(thing.Footprint().Points())
	if thing.HasEnds {
		tiles = append(tiles, thing.To)
	}
	if slices.ContainsFunc(tiles, func(p world.Point) bool { return !c.layout.Area.Contains(p) || !isKnown(p) }) {
		c.leaveOut(text.Indefinite(kind.Label) + " that is not wholly in the area")
		return
	}
	if !thing.HasEnds {
		for _, p := range tiles {
			c.covered[p] = true
		}
	}
	c.anchors[anchor] = len(c.layout.Things)
	c.layout.Things = append(c.layout.Things, thing)
}

func (c *copier) addGround() {
	s := c.systems
	for p := range c.layout.Area.Points() {
		_, marked := s.Orders.MarkAt(p)
		if c.covered[p] || !s.World.Seen(p) && !marked {
			continue
		}
		tile, b := s.Orders.FinalTile(p)
		if b != nil {
			c.layout.Things = append(c.layout.Things, plan.Thing{Name: b.Name, Size: b.Size, At: p})
		} else if !tile.Solid {
			c.layout.Open = append(c.layout.Open, p)
		}
		if filter, _, isStockpile := s.Orders.StockpileAt(p); isStockpile && !tile.Solid && !c.stays(s.Orders.BuildingAt(p)) {
			c.layout.Stockpiles = append(c.layout.Stockpiles, plan.Stockpile{At: p, Filter: filter})
		}
	}
}

func (c *copier) addWires() {
	for _, wire := range c.systems.Signals.Wires() {
		from, hasSource := c.anchors[wire.From]
		to, hasTarget := c.anchors[wire.To]
		if hasSource && hasTarget {
			c.layout.Wires = append(c.layout.Wires, plan.Wire{From: from, To: to, Inverted: wire.Inverted})
		} else if hasSource || hasTarget {
			c.leaveOut("a wire whose other end is not in the plan")
		}
	}
}
