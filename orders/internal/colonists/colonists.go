// Package colonists knows who takes orders, where each may go without being
// stranded, and who has been ordered to move.
package colonists

import (
	"fmt"
	"iter"

	"colony/ai"
	"colony/ai/nav"
	"colony/internal/record"
	"colony/orders/internal/buildings"
	"colony/orders/internal/jobs"
	"colony/world"
)

// Crowd is the number of colonists from which a tick's budgets apply.
const Crowd = 64

// Roster is the creatures that take orders. It is the world's component for them.
type Roster struct {
	World   *world.World
	Graph   *nav.Graph
	Walkers *ai.Walkers
	Minds   *ai.Minds
	Homes   *buildings.Homes
	Jobs    *jobs.Board

	// Timid reports whether a colonist keeps out of dreaded areas.
	Timid func(world.ID) bool

	members world.Table[colonist]
}

type colonist struct {
	stranded    bool
	hasMove     bool // it has been ordered to go to destination
	destination world.Point
}

// Reader returns a copy of the roster, for queries only, that finds routes with an [ai.Walkers.Reader].
func (r *Roster) Reader(number int) Roster {
	reader := *r
	reader.Walkers = r.Walkers.Reader(number)
	reader.Graph = reader.Walkers.Graph()
	return reader
}

// Attach adds a colonist.
func (r *Roster) Attach(id world.ID, _ *world.Kind) {
	r.members.Add(id)
	r.Jobs.MatchSoon = true
}

// Detach removes a colonist.
func (r *Roster) Detach(id world.ID) { r.members.Delete(id) }

// Len counts the colonists.
func (r *Roster) Len() int { return r.members.Len() }

// Crowded reports whether there are as many colonists as make a [Crowd].
func (r *Roster) Crowded() bool { return r.Len() >= Crowd }

// Contains reports whether a creature takes orders.
func (r *Roster) Contains(id world.ID) bool { return r.members.Get(id) != nil }

// Check returns an error, for the player, unless a creature takes orders.
func (r *Roster) Check(id world.ID) error {
	if !r.Contains(id) {
		return fmt.Errorf("%s takes no orders from the colony", r.World.Title(id))
	}
	return nil
}

// All yields the colonists, with those that have died in this phase of the tick.
func (r *Roster) All() iter.Seq[world.ID] {
	return func(yield func(world.ID) bool) {
		for id := range r.members.All() {
			if !yield(id) {
				return
			}
		}
	}
}

// Living yields the colonists that are alive.
func (r *Roster) Living() iter.Seq[world.ID] {
	return func(yield func(world.ID) bool) {
		for id := range r.members.All() {
			if r.World.Alive(id) && !yield(id) {
				return
			}
		}
	}
}

// DoesMoreThanHaul reports whether a colonist has any labour but hauling.
func (r *Roster) DoesMoreThanHaul(id world.ID) bool {
	return r.Jobs.Rules.MoreThanHauling(r.Jobs.EnabledLabours(id))
}

// Snapshot returns every colonist as it is saved.
func (r *Roster) Snapshot() (saved []record.Colonist) {
	for id, c := range r.members.All() {
		profile := r.Walkers.Profile(id)
		saved = append(saved, record.Colonist{
			ID:               uint64(id),
			Stranded:         c.stranded,
			IgnoresForbidden: !profile.Obeys,
			Wary:             profile.Wary,
			Ordered:          c.hasMove,
			Destination:      c.destination.Record(),
		})
	}
	return saved
}

// Restore puts back a saved colonist.
func (r *Roster) Restore(saved record.Colonist) error {
	id := world.ID(saved.ID)
	c := r.members.Get(id)
	if c == nil {
		return fmt.Errorf("entity %d takes no orders", id)
	}
	*c = colonist{stranded: saved.Stranded, hasMove: saved.Ordered, destination: world.PointFrom(saved.Destination)}
	profile := r.Walkers.Profile(id)
	profile.Obeys = !saved.IgnoresForbidden
	profile.Wary = saved.Wary
	r.Walkers.SetProfile(id, profile)
	return nil
}
