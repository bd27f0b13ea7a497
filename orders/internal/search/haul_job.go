package search

import (
	"colony/ai"
	"colony/orders/internal/claims"
	"colony/orders/internal/jobs"
	"colony/orders/internal/rules"
	"colony/world"
	"colony/world/fixed"
)

// destination is where a haul could go.
type destination struct {
	target   claims.Target
	place    ai.Value
	priority int
	room     int  // zero if there is nowhere
	booked   bool // the item has the claim on it
}

// haulJob returns the job of taking an item from its tile to the best place for it,
// or nil. That is a workshop that has asked for it, or a stockpile of higher
// priority than the one that it is in.
func (s *Search) haulJob(item world.ID, from world.Point) *jobs.Job {
	if !s.hauls {
		return nil
	}
	f := s.finder
	stored := f.Stockpiles.PriorityOf(item)
	if stored >= f.Stockpiles.HighestPriority() && !f.requested(item) && !f.Conveyors.IsConsigned(item) {
		return nil // most items are where they belong
	}
	if !f.Physics.Resting(item) || f.Claims.Unclaimed(item) == 0 || !s.mayGo(from) {
		return nil
	}
	kind := f.World.Kind(item)
	to := s.workshopFor(item, from)
	if booked := s.bookedFor(item, from); booked.room > 0 && booked.priority > to.priority {
		to = booked
	} else if !f.Workshops.AboutToAddTo(f.Buildings.At(from), item) && !f.Conveyors.Needed(item) {
		if stockpile := s.stockpileFor(kind, from, max(to.priority, stored)); stockpile.room > 0 {
			to = stockpile
		}
	}
	if to.room == 0 {
		return nil
	}
	job := f.newJob(jobs.Job{
		Worker:      s.Worker,
		Labour:      rules.Haul,
		Priority:    to.priority,
		Site:        from,
		Stand:       from,
		Entity:      item,
		Destination: to.place,
		Booked:      to.booked,
	})
	count := s.addLoad(job, min(to.room, kind.Stack), to.target.Kind == claims.Stockpile)
	if !to.booked {
		job.Claims = append(job.Claims, claims.Claim{Target: to.target, Item: kind, Count: count})
	}
	return job
}

// bookedFor returns the place that is kept for an item that has come by conveyor, if it can still go there.
func (s *Search) bookedFor(item world.ID, from world.Point) destination {
	f := s.finder
	booking, booked := f.Conveyors.Booking(item)
	if !booked || f.Claims.Unclaimed(item) < booking.Count {
		return destination{}
	}
	t := booking.Target
	to := destination{target: t, priority: f.bookedPriority(item), booked: true}
	switch {
	case t.Kind == claims.Delivery && s.canDeliver(from, t.Entity):
		to.place = ai.Entity(t.Entity)
		to.room = booking.Count
	case t.Kind == claims.Stockpile && to.priority > f.Stockpiles.PriorityOf(item) && s.Routes.Reaches(from, t.At) && s.mayGo(t.At):
		to.place = ai.Tile(t.At)
		to.room = min(booking.Count, f.Stockpiles.RoomFor(item, t.At, booking.Item))
	}
	return to
}

// bookedPriority returns the priority of the place that is kept for an item, or zero.
func (f *Finder) bookedPriority(item world.ID) int {
	switch booking, booked := f.Conveyors.Booking(item); {
	case !booked:
		return 0
	case booking.Target.Kind == claims.Delivery:
		return f.Workshops.Get(booking.Target.Entity).Priority
	default:
		return f.Stockpiles.At(booking.Target.At).Priority
	}
}

// workshopFor returns a workshop that has asked for an item. If there is none, the
// result has no room, and a priority one below the finder's, which a stockpile must beat.
func (s *Search) workshopFor(item world.ID, from world.Point) destination {
	f := s.finder
	best := destination{priority: f.Priority - 1}
	for _, r := range f.requestsFor(item) {
		priority := f.Workshops.Get(r.workshop).Priority
		if priority <= best.priority {
			continue
		}
		if room := f.Workshops.Unpromised(r.workshop, f.World.Kind(item)); room > 0 && s.canDeliver(from, r.workshop) {
			best = destination{target: claims.OnDelivery(r.workshop), place: ai.Entity(r.workshop), priority: priority, room: room}
		}
	}
	return best
}

func (s *Search) canDeliver(from world.Point, workshop world.ID) bool {
	door := s.finder.World.Place(workshop)
	return s.Routes.Reaches(from, door) && s.mayGo(door)
}

// addLoad adds claims on up to limit of a job's item and its like close by, so that
// one trip takes them all. A better hauler looks farther. It returns how many that is.
func (s *Search) addLoad(job *jobs.Job, limit int, toStockpile bool) (count int) {
	const closeBy = 20 // ticks of travel, at the normal rate
	f, w := s.finder, s.finder.World
	within := f.Jobs.Rate(s.Worker, rules.Haul).Mul(fixed.Int(closeBy)).Floor()
	count = f.addClaim(job, job.Entity, limit)
	for p, cost := range s.Routes.Explore(job.Site) {
		if count == limit || cost.Ticks() > within {
			break
		}
		for item := range w.ItemsAt(p) {
			if item == job.Entity || w.Kind(item) != w.Kind(job.Entity) || !f.Physics.Resting(item) || f.Conveyors.IsConsigned(item) {
				continue
			}
			if toStockpile && f.Stockpiles.PriorityOf(item) >= job.Priority {
				continue
			}
			if s.mayGo(p) && s.Routes.Reaches(p, job.Site) {
				count += f.addClaim(job, item, limit-count)
			}
		}
	}
	return count
}

// stockpileFor finds the nearest stockpile of the highest priority, above some, that
// has room for a kind. One that has a stack started is worth a short walk more, as
// is one that need not push waste out.
func (s *Search) stockpileFor(kind *world.Kind, from world.Point, above int) (best destination) {
	const shortWalk = 30 // ticks
	f := s.finder
	highest := s.highestInReach(kind, from)
	if highest <= above {
		return best
	}
	deadline := 0 // for finding a better tile, in ticks of travel
	displaces := false
	tiles := 0
	for p, cost := range s.Routes.Explore(from) {
		tiles++
		if best.priority == highest && cost.Ticks() > deadline {
			break
		}
		f.gaveUp = f.gaveUp || f.helps && tiles > maxStockpileSearch
		if f.gaveUp {
			break
		}
		stockpile := f.Stockpiles.At(p)
		if stockpile == nil || stockpile.Priority <= above || stockpile.Priority < best.priority || !s.mayGo(p) {
			continue
		}
		room := f.Stockpiles.Room(p, kind)
		started := room < kind.Stack
		better := started || displaces && !f.Stockpiles.HoldsWaste(p)
		if room > 0 && (stockpile.Priority > best.priority || better && cost.Ticks() <= deadline) {
			best = destination{target: claims.OnStockpile(p), place: ai.Tile(p), priority: stockpile.Priority, room: room}
			displaces = !started && f.Stockpiles.HoldsWaste(p)
			deadline = cost.Ticks() + shortWalk
			if started {
				deadline = -1
			}
		}
	}
	if best.priority < highest {
		delete(f.bestStockpile, s.stockpileKey(kind, from)) // the best have filled up in this round
	}
	return best
}

func (s *Search) stockpileKey(kind *world.Kind, from world.Point) stockpileKey {
	return stockpileKey{s.Class, s.Routes.Region(from), kind}
}

// highestInReach is highestWithRoom, remembered for the round. A helper takes every stockpile
// to be in reach, and gives up if it finds none close by.
func (s *Search) highestInReach(kind *world.Kind, from world.Point) int {
	f := s.finder
	if f.helps {
		return f.highestRoom[kind.Index]
	}
	key := s.stockpileKey(kind, from)
	highest, known := f.bestStockpile[key]
	if !known {
		highest = s.highestWithRoom(kind, from)
		f.bestStockpile[key] = highest
	}
	return highest
}

// highestWithRoom returns the highest priority of a stockpile that a kind could be
// taken to from a tile, or zero. It needs no route, so it is cheap.
func (s *Search) highestWithRoom(kind *world.Kind, from world.Point) (highest int) {
	book := s.finder.Stockpiles
	for p, stockpile := range book.All() {
		if stockpile.Priority > highest && book.Room(p, kind) > 0 && s.Routes.Reaches(from, p) && s.mayGo(p) {
			highest = stockpile.Priority
			if highest == book.HighestPriority() {
				break
			}
		}
	}
	return highest
}
