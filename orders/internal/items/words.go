package items

import (
	"colony/ai"
	"colony/orders/internal/claims"
	"colony/world"
)

// RegisterWords adds the leaves that claim and carry.
func (h *Handler) RegisterWords(library *ai.Library) {
	library.Leaves.Add("claim", h.bindClaim)
	library.Leaves.Add("next_claimed", h.bindNextClaimed)
	library.Leaves.Add("next_stockpile", h.bindNextStockpile)
	library.Leaves.Add("pick_up", h.bindPickUp)
	library.Leaves.Add("put_down", h.bindPutDown)
}

func (h *Handler) bindClaim(args *ai.Binder) ai.Leaf {
	thing := args.In("thing")
	count := args.Int("count", 1, 1)
	urgent := args.Flag("urgent")
	return ai.LeafFunc(func(c *ai.Context) ai.Status {
		return ai.Outcome(h.Claim(c.Self, c.Get(thing).Entity(), count, urgent))
	})
}

func (h *Handler) bindNextClaimed(args *ai.Binder) ai.Leaf {
	as := args.Out("as")
	return ai.LeafFunc(func(c *ai.Context) ai.Status {
		w := h.World
		here := w.Place(c.Self)
		var nearest world.ID
		for _, claim := range h.Claims.Of(c.Self) {
			id := claim.Target.Entity
			if claim.Target.Kind != claims.Entity || w.Kind(id).Class != world.Item || w.Holder(id) == c.Self {
				continue
			}
			if nearest == 0 || w.Place(id).Distance(here) < w.Place(nearest).Distance(here) {
				nearest = id
			}
		}
		if nearest == 0 {
			return ai.Failure
		}
		c.Set(as, ai.Entity(nearest))
		return ai.Success
	})
}

func (h *Handler) bindNextStockpile(args *ai.Binder) ai.Leaf {
	as := args.Out("as")
	return ai.LeafFunc(func(c *ai.Context) ai.Status {
		for _, claim := range h.Claims.Of(c.Self) {
			if claim.Target.Kind == claims.Stockpile {
				c.Set(as, ai.Tile(claim.Target.At))
				return ai.Success
			}
		}
		return ai.Failure
	})
}

func (h *Handler) bindPickUp(args *ai.Binder) ai.Leaf {
	item := args.In("item")
	args.Out("item") // the part of a stack that is picked up is a new entity
	return ai.LeafFunc(func(c *ai.Context) ai.Status {
		held := h.pickUp(c.Self, c.Get(item).Entity())
		c.Set(item, ai.Entity(held))
		return ai.Outcome(held != 0)
	})
}

func (h *Handler) bindPutDown(args *ai.Binder) ai.Leaf {
	to := args.In("to")
	return ai.LeafFunc(func(c *ai.Context) ai.Status { return ai.Outcome(h.putDown(c.Self, c.Get(to))) })
}
