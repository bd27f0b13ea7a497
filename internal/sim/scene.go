package sim

import (
	"fmt"
	"slices"
	"strings"

	"colony/ai/nav"
	"colony/internal/sim/system"
	"colony/internal/text"
	"colony/world"
	"colony/world/fixed"
)

// Overview returns what is always on the screen.
func (g *Game) Overview() Overview {
	found := g.findings()
	return Overview{
		Colony: g.systems.Colony.Name, Seed: g.systems.World.Seed(), Tick: g.Tick(), Bounds: g.systems.World.Bounds(), Home: g.systems.Orders.Homes()[0],
		Sandbox: g.systems.Colony.Sandbox, Alarm: g.systems.Combat.Alarm(), Outcome: g.outcome(), Population: g.population(),
		Difficulty: g.systems.Story.Difficulty(), Goals: g.systems.Story.Goals(),
		Supplies: slices.Clone(found.supplies), Alerts: append(g.pressingAlerts(), found.alerts...), Log: slices.Clone(g.systems.World.Log()),
	}
}

// largestFigure is how many tiles an entity can reach from its feet.
const largestFigure = 8

// Scene returns an area as the colony knows it.
func (g *Game) Scene(area world.Rect) Scene {
	s := Scene{Area: area, Cells: make([]Cell, area.Width()*area.Height())}
	for p := range area.Clip(g.systems.World.Bounds()).Points() {
		*s.At(p) = g.cell(p)
	}
	s.Figures = g.figures(area)
	return s
}

func (g *Game) cell(p world.Point) (c Cell) {
	w := g.systems.World
	if !w.Contains(p) {
		return c
	}
	c.Back = w.Back(p)
	if w.Seen(p) {
		c.Tile, c.Fill = w.Tile(p), w.Fill(p)
	}
	if c.Back == w.Air() {
		c.Back = nil
	}
	c.Forbidden, c.Guarded = w.Forbidden(p), g.systems.Combat.Guarded(p)
	_, c.Priority, c.Stockpile = g.systems.Orders.StockpileAt(p)
	if m, marked := g.systems.Orders.MarkAt(p); marked {
		c.Order, c.Priority, c.Forced, c.Worked, c.Progress = string(m.Labour), m.Priority, m.Forced, m.Worker != 0, m.Progress
		c.Blocked = string(g.blockedAt(m.At))
		if m.Planned != nil {
			c.Planned = m.Planned.Look
		} else if m.Kind != nil && m.Kind.Glyph != "" {
			c.Planned = &m.Kind.Look
		}
	}
	return c
}

// figures lists the seen entities that reach into an area: buildings first, then
// items, then creatures, which is the order to draw them in.
func (g *Game) figures(area world.Rect) (figures []Figure) {
	for id := range g.systems.World.Within(area.Grow(largestFigure)) {
		f := g.figure(id)
		if overlap := f.Tiles.Clip(area); g.systems.World.Seen(g.systems.World.Place(id)) && overlap.Width() > 0 && overlap.Height() > 0 {
			figures = append(figures, f)
		}
	}
	// The far end of a portal is in sight even when the portal is not.
	for id := range g.systems.World.All(world.Building) {
		if ends, ok := g.systems.Links.Ends(id); ok && g.systems.World.Seen(ends[1]) && area.Contains(ends[1]) &&
			!slices.ContainsFunc(figures, func(f Figure) bool { return f.ID == id }) {
			figures = append(figures, g.figure(id))
		}
	}
	layers := []world.Class{world.Building, world.Item, world.Creature, world.Missile}
	slices.SortStableFunc(figures, func(a, b Figure) int { return slices.Index(layers, a.Kind.Class) - slices.Index(layers, b.Kind.Class) })
	return figures
}

func (g *Game) figure(id world.ID) Figure {
	w := g.systems.World
	f := Figure{ID: id, Kind: w.Kind(id), Name: w.Name(id), Pos: w.Pos(id), Tiles: w.Footprint(id), Count: w.Count(id), Working: g.systems.Orders.Making(id) != nil}
	if ends, ok := g.systems.Links.Ends(id); ok {
		f.Ends = ends[:]
	}
	f.Trail = g.systems.Combat.Trail(id)
	if !g.systems.Walkers.Walks(id) {
		return f
	}
	f.Tiles, f.Action, f.Health = system.Space(f.Kind, w.Place(id), g.systems.Walkers.Profile(id).Height), g.action(id), g.systems.Life.Health(id)
	f.Foe = g.systems.Combat.Menaces(f.Kind)
	for _, item := range w.Held(id) {
		if !w.Worn(item) {
			f.Load = w.Kind(item)
		}
	}
	if step, taking := g.systems.Walkers.Taking(id); taking && step.Type.Move == nav.Grapple {
		f.Hook = &step.To
	}
	return f
}

// Tile describes what is at one tile.
func (g *Game) Tile(p world.Point) TileInfo {
	info := TileInfo{Cell: g.cell(p), Title: "Unseen", Figures: g.figures(p.Around(0))}
	if info.Tile != nil {
		info.Title = text.Capital(g.systems.World.Substance(p).Label)
	}
	if fill := info.Fill; fill.Level > 0 {
		info.Notes = append(info.Notes, fmt.Sprintf("%d/%d full of %s.", fill.Level, world.FullLevel, fill.Fluid.Label))
	}
	if filter, _, ok := g.systems.Orders.StockpileAt(p); ok {
		info.Title = "Stockpile"
		if len(filter) == 0 {
			filter = []string{"everything"}
		}
		info.Notes = append(info.Notes, fmt.Sprintf("Takes %s.", strings.ReplaceAll(text.Join(filter, "and"), "_", " ")))
	}
	if info.Forbidden {
		info.Notes = append(info.Notes, "Forbidden. Cancel opens it again.")
	}
	if info.Order != "" {
		info.Title, info.Why = text.Capital(g.systems.Orders.Name(p)), g.inquire().Why(p)
	} else if id := g.systems.Orders.BuildingAt(p); info.Tile != nil && g.systems.Orders.IsWorkshop(id) {
		info.Notes = append(info.Notes, g.inquire().WhyWorkshop(id))
	}
	return info
}

// Why says what the order on a tile waits for.
func (g *Game) Why(p world.Point) (string, error) { return g.inquire().Why(p), g.systems.CheckTile(p) }

// Workings returns the segments, routes and bodies in an area.
func (g *Game) Workings(area world.Rect, chosen world.ID) (ws Workings) {
	w := g.systems.World
	if w.Alive(chosen) && g.systems.Walkers.Walks(chosen) {
		ws.Route = g.systems.Walkers.Ahead(chosen)
		ws.Reach, _ = g.Reach(chosen) // it fails only for what does not walk
	} else {
		chosen = 0
		for chosen = range g.systems.Orders.Colonists() {
			break
		}
	}
	if chosen != 0 {
		ws.Segments = g.systems.Walkers.View(chosen).Segments(area)
	}
	for id := range w.Within(area.Grow(largestFigure)) {
		if body, ok := g.systems.Physics.State(id); ok && w.Seen(w.Place(id)) {
			pos, figure := w.Pos(id), body.Figure
			ws.Bodies = append(ws.Bodies, Box{
				Min: pos.Sub(fixed.Vec{X: figure.HalfWidth, Y: figure.Height}), Max: pos.Add(fixed.Vec{X: figure.HalfWidth}),
				Asleep: body.Asleep, Deck: body.Deck, Trigger: body.Trigger,
			})
		}
	}
	for _, bodies := range g.systems.Physics.Contacts() {
		ws.Contacts = append(ws.Contacts, [2]fixed.Vec{w.Pos(bodies[0]), w.Pos(bodies[1])})
	}
	return ws
}
