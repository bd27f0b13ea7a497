package items

import (
	"colony/orders/internal/claims"
	"colony/world"
)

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
