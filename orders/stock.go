package orders

import "colony/world"

// InStock counts the colony's items that have a name or a tag: those that lie where it
// has seen, that colonists carry and do not wear, or that are in workshops.
func (o *Orders) InStock(word string) int { return o.stores.Count(word) }

// TakeFromStock removes from the world a number of the items that [Orders.InStock] counts,
// or all that there are. It prefers those that are unclaimed. A job that loses its items
// ends when the world's events are next dispatched.
func (o *Orders) TakeFromStock(word string, count int) { o.stores.Take(word, count) }

// TakeFromStack is [Orders.TakeFromStock] for one stack, whoever has it. It returns how
// many it took.
func (o *Orders) TakeFromStack(item world.ID, count int, cause string) int {
	return o.items.Take(item, count, cause)
}
