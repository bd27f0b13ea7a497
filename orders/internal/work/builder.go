package work

import (
	"cmp"
	"fmt"
	"slices"

	"colony/ai"
	"colony/internal/text"
	"colony/orders/internal/buildings"
	"colony/orders/internal/edit"
	"colony/orders/internal/items"
	"colony/orders/internal/jobs"
	"colony/orders/internal/marks"
	"colony/orders/internal/rules"
	"colony/orders/internal/stockpiles"
	"colony/orders/internal/worksite"
	"colony/physics"
	"colony/world"
)

// Builder changes the map: it digs, harvests, builds and demolishes. It has no state of its own.
type Builder struct {
	World      *world.World
	Physics    *physics.Engine
	Walkers    *ai.Walkers
	Links      *ai.Links
	Rules      *rules.Set
	Buildings  *buildings.Index
	Marks      *marks.Book
	Forecast   *marks.Forecast
	Stockpiles *stockpiles.Book
	Jobs       *jobs.Board
	Items      *items.Handler
	Editor     *edit.Editor
}

// Complete does a mark's next labour, as its worker.
func (b *Builder) Complete(m *marks.Mark) {
	done := *m // the book's own is about to change
	stand := b.Walkers.Whereabouts(done.Worker)
	b.Jobs.ReleaseClaims(done.Worker)
	b.Marks.Edit(done.At, func(m *marks.Mark) {
		if m.Clear == "" {
			m.Build = nil
		}
		m.EndClearing()
	})
	b.World.Emit(world.Event{Kind: jobs.Done, Who: done.Worker, At: done.At, Word: string(done.NextLabour())})
	switch done.NextLabour() {
	case rules.Build:
		b.build(&done, stand)
	case rules.Remove:
		b.remove(&done, stand)
	default:
		b.clear(&done, stand)
	}
}

func (b *Builder) build(m *marks.Mark, stand world.Point) {
	w, blueprint := b.World, m.Build
	for _, cost := range blueprint.Cost {
		b.Items.Consume(m.Worker, cost, "built")
	}
	if blueprint.Tile != nil {
		b.setTile(m.At, blueprint.Tile, stand)
		return
	}
	for p := range blueprint.Footprint(m.At).Points() {
		b.Stockpiles.Set(p, nil)
		if !blueprint.Spares(w.Tile(p)) {
			w.SetTile(p, w.Air())
		}
	}
	id := w.Spawn(blueprint.Kind, m.At.Foot())
	if blueprint.HasEnds() {
		if err := b.Join(id, m.Goal); err != nil {
			w.Logf(world.Bad, m.At, "The plan for %s is given up: %v.", text.Indefinite(blueprint.Look.Label), err)
			b.demolish(id, stand)
			return
		}
		if m.Swapped {
			b.Buildings.SwapEnds(id)
		}
	}
	w.LogAbout(m.Worker, world.Plain, m.At, "built %s.", text.Indefinite(blueprint.Look.Label))
}

// Join gives a new building its far end.
func (b *Builder) Join(id world.ID, to world.Point) error {
	ends := b.Buildings.EndRules(id)
	if ends == nil {
		return b.Links.Join(id, to)
	}
	if other := b.Buildings.EndingAt(to); other != 0 {
		return fmt.Errorf("%s ends at %v already", b.World.Title(other), to)
	}
	kind, from := b.World.Kind(id), b.Buildings.Anchor(id)
	err := cmp.Or(ends.CheckSpan(kind, from, to), b.Buildings.CheckSpanIsFree(kind, from, to))
	if err == nil {
		b.Buildings.Join(id, to)
	}
	return err
}

func (b *Builder) remove(m *marks.Mark, stand world.Point) {
	if id := b.Forecast.Demolishes(m); id != 0 {
		b.demolish(id, stand)
		return
	}
	was := b.World.Tile(m.At)
	b.World.SetTile(m.At, b.Forecast.NextTile(m))
	b.refund(b.Rules.Tiles[was.ID].Blueprint, stand)
}

// clear does a task on a tile, and leaves what that yields.
func (b *Builder) clear(m *marks.Mark, stand world.Point) {
	w := b.World
	task := b.Forecast.Task(m)
	was, becomes := w.Tile(m.At), b.Forecast.NextTile(m)
	b.setTile(m.At, becomes, stand)
	dropAt := m.At
	if w.Tile(m.At).Solid {
		dropAt = b.Walkers.Whereabouts(m.Worker)
	}
	for _, yield := range task.Yields {
		if rules.IsOre(was) && w.Stock(yield.Kind) == 0 {
			w.LogAbout(m.Worker, world.Good, m.At, "struck %s.", yield.Kind.Label)
		}
		b.Items.Create(dropAt, yield, string(m.Clear))
	}
	if m.FollowsVein {
		b.Editor.FollowVein(m.At, was, m.Priority)
	}
	if rules.IsOffer(was) {
		b.spendOffersNear(m.At, becomes)
		w.LogAbout(m.Worker, world.Good, m.At, "took the %s, and the rest crumbled to dust.", was.Label)
	}
}

// spendOffersNear leaves the other offers as spent as the one that has been taken.
func (b *Builder) spendOffersNear(taken world.Point, spent *world.Tile) {
	for p := range taken.Around(rules.OfferRadius).Points() {
		if rules.IsOffer(b.World.Tile(p)) {
			b.World.SetTile(p, spent)
		}
	}
}

// setTile sets a tile, and moves aside whatever it leaves no room for.
func (b *Builder) setTile(p world.Point, tile *world.Tile, aside world.Point) {
	w := b.World
	if tile.Solid {
		b.Stockpiles.Set(p, nil)
		for item := range w.At(p) {
			if w.Kind(item).Class == world.Item {
				b.Physics.Teleport(item, aside)
			}
		}
	}
	if tile.Shape.Has(world.Watertight) {
		w.Displace(p)
	}
	w.SetTile(p, tile)
}

// CollapseAt brings down a building that a change to a tile has filled in, or left
// with no floor. A hearth stands whatever happens, so that there is always a home.
func (b *Builder) CollapseAt(p world.Point) {
	var id world.ID
	if b.World.Shape(p).Has(world.Solid) {
		id = b.Buildings.At(p)
		if id != 0 && b.Buildings.Fills(id) {
			return // the tile is its own, or only jams it
		}
	} else if !worksite.HasFloor(b.World, p.Above()) {
		id = b.Buildings.SupportedBy(p)
	}
	if id == 0 || !b.World.Alive(id) || b.Buildings.IsHearth(id) || b.Buildings.IsLink(id) {
		return
	}
	if !slices.Contains(b.World.Kind(id).Tags, rules.FleetingTag) {
		b.World.LogAbout(id, world.Bad, p, "has collapsed.")
	}
	b.demolish(id, b.Buildings.Anchor(id))
}

// Salvage leaves what could have been had from a tile that has lost its floor: its
// yield, and the materials that it was built of.
func (b *Builder) Salvage(p world.Point, tileName string) {
	tile, err := b.World.Catalog().Tile(tileName)
	if err != nil {
		return
	}
	work := b.Rules.Tiles[tile.ID]
	if task := cmp.Or(work.Harvest, work.Dig); task != nil {
		for _, yield := range task.Yields {
			b.Items.Create(p, yield, "salvaged")
		}
		if rules.IsOffer(tile) {
			b.spendOffersNear(p, cmp.Or(task.Becomes, b.World.Air()))
		}
	}
	// Digging a built tile gives its materials back already.
	if work.Harvest != nil || work.Dig == nil {
		b.refund(work.Blueprint, p)
	}
}

// demolish takes a building down, and leaves its materials in a tile.
func (b *Builder) demolish(id world.ID, dropAt world.Point) {
	b.Buildings.Vacate(id)
	b.World.Remove(id, "demolished")
	b.refund(b.Buildings.Blueprint(id), dropAt)
}

func (b *Builder) refund(blueprint *rules.Blueprint, dropAt world.Point) {
	if blueprint == nil {
		return
	}
	for _, cost := range blueprint.Refund() {
		b.Items.Create(dropAt, cost, "salvaged")
	}
}
