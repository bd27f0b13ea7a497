package search

import (
	"slices"

	"colony/ai/nav"
	"colony/orders/internal/claims"
	"colony/orders/internal/items"
	"colony/orders/internal/jobs"
	"colony/orders/internal/rules"
	"colony/orders/internal/safety"
	"colony/orders/internal/worksite"
	"colony/world"
	"colony/world/fixed"
)

// Search is one worker's look for a job.
type Search struct {
	Worker  world.ID
	Labours rules.LabourSet
	Class   *safety.Class
	Routes  nav.View
	Speed   fixed.Num
	Here    world.Point

	// Personal is set if the result says nothing of what a like worker would find,
	// because this one has a load, or is itself in the way of some work.
	Personal bool

	finder        *Finder
	crafts, hauls bool         // two of its labours, which are asked about at every tile
	lastLabour    rules.Labour // that it was asked about
	doesLast      bool
	region        nav.Region
	stranded      bool
	hasMaterials  bool             // it carries some that a planned building or tile takes
	unsupplied    *rules.Blueprint // the latest that it could not get the materials for
}

// Start begins a search for a worker who would take up some labours.
func (f *Finder) Start(worker world.ID, labours rules.LabourSet) Search {
	s := Search{
		Worker:   worker,
		Labours:  labours,
		Class:    f.Safety.ClassOf(worker),
		Routes:   f.Walkers.View(worker),
		Speed:    f.Walkers.Profile(worker).Speed,
		Here:     f.Walkers.Whereabouts(worker),
		Personal: items.HasLoad(f.World, worker),
		finder:   f,
		crafts:   f.Rules.Includes(labours, rules.Craft),
		hauls:    f.Rules.Includes(labours, rules.Haul),
	}
	s.stranded = !s.Routes.ReachesAny(s.Here, f.Safety.Homes())
	s.hasMaterials = slices.ContainsFunc(f.World.Held(worker), func(item world.ID) bool {
		return f.Marks.MaterialNeeded(f.World.Kind(item)) > 0 && !f.World.Worn(item)
	})
	s.region = s.Routes.Region(s.Here)
	return s
}

// Like reports whether two workers could take the same jobs.
func (s *Search) Like(other *Search) bool {
	return s.Class == other.Class &&
		s.Labours == other.Labours &&
		!s.hasMaterials && !other.hasMaterials &&
		s.Routes.Joined(s.Here, other.Here)
}

// Nearest returns the job that the worker would come to first, or nil, and the tiles that it has been
// through. It is cut short after maxTiles, or once the round has had to leave marks unjudged.
func (s *Search) Nearest(maxTiles int) (job *jobs.Job, tiles int, cutShort bool) {
	f := s.finder
	for p, cost := range s.Routes.Explore(s.Here) {
		tiles++
		if tiles > maxTiles || !f.helps && f.Deferrals.Overrun() {
			return nil, tiles, true
		}
		if found := s.jobFrom(p); found != nil {
			found.Cost += cost
			return found, tiles, false
		}
	}
	return nil, tiles, false
}

// jobFrom returns a job that can be done from a tile, or nil: the nearest mark, or
// else a workshop or a machine, or else an item. Its cost leaves out the way to that tile.
func (s *Search) jobFrom(p world.Point) *jobs.Job {
	f := s.finder
	for site, priority := range f.Marks.OpenInReach(p) {
		// Most marks in reach are buried, and that is known without fetching them.
		if int(priority) < f.Priority || !world.ClearLine(f.World.Known(), p, site) {
			continue
		}
		if job := s.markJob(f.Marks.At(site), p); job != nil {
			return job
		}
	}
	if id := f.Buildings.At(p); id != 0 && f.Buildings.UseTile(id) == p {
		if job := s.craftJob(id, p); job != nil {
			return job
		}
	}
	if job := s.anyMachineJob(p); job != nil {
		return job
	}
	if !s.hauls {
		return nil
	}
	for id := range f.World.ItemsAt(p) {
		if job := s.haulJob(id, p); job != nil {
			return job
		}
	}
	return nil
}

// craftJob returns the job of working a workshop from its use tile, or nil.
func (s *Search) craftJob(id world.ID, stand world.Point) *jobs.Job {
	f := s.finder
	shop := f.Workshops.Get(id)
	if !s.crafts || shop == nil || !shop.Stocked || shop.Priority < f.Priority {
		return nil
	}
	if f.Claims.Unclaimed(id) == 0 || !s.mayGo(stand) {
		return nil
	}
	job := f.newJob(jobs.Job{Worker: s.Worker, Labour: rules.Craft, Priority: shop.Priority, Site: stand, Stand: stand, Entity: id})
	job.Claims = append(job.Claims, claims.Claim{Target: claims.OnEntity(id), Count: 1})
	return job
}

// mayGo reports whether the worker may go to a tile that it can reach.
func (s *Search) mayGo(p world.Point) bool {
	f := s.finder
	return !worksite.OffLimits(f.World, &s.Class.Profile, p) && (s.stranded || s.Routes.ReachesAny(p, f.Safety.Homes()))
}
