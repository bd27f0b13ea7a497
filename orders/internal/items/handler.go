package items

import (
	"colony/ai"
	"colony/internal/stacks"
	"colony/orders/internal/claims"
	"colony/orders/internal/colonists"
	"colony/orders/internal/jobs"
	"colony/orders/internal/marks"
	"colony/orders/internal/rules"
	"colony/orders/internal/worksite"
	"colony/physics"
	"colony/world"
)

// keepsLoadTag marks the actions during which a builder holds on to spare materials.
const keepsLoadTag = "keeps_load"

// Handler moves items. Its only state is the odometer.
type Handler struct {
	World     *world.World
	Physics   *physics.Engine
	Walkers   *ai.Walkers
	Minds     *ai.Minds
	Marks     *marks.Book
	Claims    *claims.Ledger
	Jobs      *jobs.Board
	Colonists *colonists.Roster
	Odometer  Odometer
}

// Available returns how much of a stack, or of a building, could be claimed. An
// urgent claim may take what workers have claimed for their jobs.
func (h *Handler) Available(id world.ID, urgent bool) int {
	count := h.World.Count(id)
	for c := range h.Claims.On(claims.OnEntity(id)) {
		if !urgent || !h.Jobs.Working(c.Owner) {
			count -= c.Count
		}
	}
	return count
}

// AvailableTo reports whether a creature could claim some of a stack, or a building,
// for a new action. Its own claims are no obstacle, since they end with the old one.
func (h *Handler) AvailableTo(seeker, id world.ID, urgent bool) bool {
	return h.Available(id, urgent) > 0 || h.Claims.Share(seeker, claims.OnEntity(id)) > 0
}

// Claim promises part of a stack, or the use of a building, to an owner. It reports
// whether enough was available.
func (h *Handler) Claim(owner, id world.ID, count int, urgent bool) bool {
	if !h.World.Alive(id) || count < 1 {
		return false
	}
	target := claims.OnEntity(id)
	if h.Available(id, urgent) < count {
		return h.Claims.Share(owner, target) >= count
	}
	h.Claims.EvictIf(target, func(other world.ID) bool { return h.Jobs.Working(other) && h.Claims.Unclaimed(id) < count })
	h.Claims.Add(claims.Claim{Target: target, Owner: owner, Count: count})
	return true
}

// pickUp takes as much of a stack as the taker has claimed or, if it has claimed
// none, as much as nobody has. It returns what is then held, or zero.
func (h *Handler) pickUp(taker, item world.ID) world.ID {
	w := h.World
	if !w.Alive(item) || w.Kind(item).Class != world.Item || w.Worn(item) || w.Place(item).Distance(w.Place(taker)) > 1 {
		return 0
	}
	count := h.Claims.Release(taker, claims.OnEntity(item))
	if count == 0 {
		count = h.Claims.Unclaimed(item)
	}
	if count == 0 {
		return 0
	}
	held := w.Split(item, count)
	w.Give(held, taker)
	h.Claims.Add(claims.Claim{Target: claims.OnEntity(held), Owner: taker, Count: count})
	if h.Colonists.Contains(taker) && h.Jobs.Working(taker) {
		h.Odometer.start(taker)
	}
	return held
}

// putDown leaves all that a carrier has claimed and holds in a tile or a building.
// Where it has claimed room for one kind, it leaves only that. It reports whether the
// carrier was near enough.
func (h *Handler) putDown(carrier world.ID, destination ai.Value) bool {
	w := h.World
	p, found := h.Walkers.Locate(destination)
	if !found || p.Distance(w.Place(carrier)) > 1 || w.Shape(p).Has(world.Solid) {
		return false
	}
	var only *world.Kind
	for _, c := range h.Claims.Of(carrier) {
		if c.Target == claims.OnStockpile(p) {
			only = c.Item
		}
	}
	h.Claims.Release(carrier, claims.OnStockpile(p))
	h.Claims.Release(carrier, claims.OnDelivery(destination.Entity()))
	for _, item := range Load(w, carrier, new(Buffer)) {
		if only != nil && w.Kind(item) != only {
			continue
		}
		claimed := h.Claims.Release(carrier, claims.OnEntity(item))
		if claimed == 0 {
			continue
		}
		h.Claims.Evict(claims.OnEntity(item))
		if building := destination.Entity(); building != 0 && w.Kind(building).Class == world.Building {
			w.Give(item, building)
			continue
		}
		w.Drop(item, p.Foot())
		h.Physics.Teleport(item, p)
		h.Merge(item, p)
	}
	if h.Colonists.Contains(carrier) {
		w.Emit(world.Event{Kind: jobs.Done, Who: carrier, At: p, Word: string(rules.Haul)})
	}
	return true
}

// DropUnwanted has a colonist put down what it has no more use for, once it is on a
// floor. What another has claimed is put down too, so that nobody has to give chase.
// A spare material that marks nearby need is passed to keepForSite, or a hauler would take it all the way back.
func (h *Handler) DropUnwanted(id world.ID, keepForSite func(item world.ID, site world.Point)) {
	w := h.World
	for _, item := range Load(w, id, new(Buffer)) {
		action := h.Minds.Doing(id)
		if action == nil {
			return
		}
		wanted := h.Claims.Share(id, claims.OnEntity(item)) > 0 ||
			action.Tagged(keepsLoadTag) && h.Marks.MaterialNeeded(w.Kind(item)) > 0
		here := w.Place(id)
		if wanted || !h.Physics.Resting(id) || !worksite.HasFloor(w, here) {
			continue
		}
		w.Drop(item, here.Foot())
		switch {
		case h.Marks.SiteNeeds(here, w.Kind(item)):
			keepForSite(item, here)
		case h.Claims.Unclaimed(item) == w.Count(item): // merging ends an entity, and with it any claim on it
			h.Merge(item, here)
		}
	}
}

// Consume uses up items from an entity's load.
func (h *Handler) Consume(id world.ID, stack world.Stack, cause string) {
	for _, item := range Load(h.World, id, new(Buffer)) {
		count := min(stack.Count, h.World.Count(item))
		if h.World.Kind(item) == stack.Kind && count > 0 {
			h.Claims.Evict(claims.OnEntity(item))
			h.World.Consume(item, count, cause)
			stack.Count -= count
		}
	}
}

// Create puts new items in a tile, on a stack of their kind if there is room.
func (h *Handler) Create(p world.Point, stack world.Stack, cause string) {
	for part := range stacks.Split(stack) {
		h.Merge(h.World.Make(part, p.Foot(), cause), p)
	}
}

// Merge adds an unclaimed item that has just been put in p to a stack that lies there.
func (h *Handler) Merge(item world.ID, p world.Point) {
	w := h.World
	kind := w.Kind(item)
	for other := range w.At(p) {
		if other != item && w.Kind(other) == kind && h.Physics.Resting(other) && w.Count(other)+w.Count(item) <= kind.Stack {
			w.Merge(item, other)
			return
		}
	}
}

// Take uses up some of a stack, and returns how many there were to take. Claims are
// taken away until those that remain can be met.
func (h *Handler) Take(item world.ID, count int, cause string) int {
	count = min(count, h.World.Count(item))
	if count <= 0 {
		return 0
	}
	h.Claims.EvictIf(claims.OnEntity(item), func(world.ID) bool { return h.Claims.Unclaimed(item) < count })
	h.World.Consume(item, count, cause)
	return count
}
