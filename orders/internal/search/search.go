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
)

// Search is one worker's look for a job.
type Search struct {
	Worker  world.ID
	Labours rules.LabourSet
	Class   *safety.Class
	Routes  nav.View
	Here    world.Point
	Region  nav.Region

	// Best is the best job that Visit has found, or nil.
	Best *jobs.Job

	// Personal is set if the result says nothing of what a like worker would find,
	// because this one has a load, or is itself in the way of some work.
	Personal bool

	finder        *Finder
	crafts, hauls bool // two of its labours, which are asked about at every tile
	stranded      bool
	hasMaterials  bool // for something that is planned
}

// Start begins a search for a worker who would take up some labours.
func (f *Finder) Start(worker world.ID, labours rules.LabourSet) Search {
	s := Search{
		Worker:   worker,
		Labours:  labours,
		Class:    f.Safety.ClassOf(worker),
		Routes:   f.Walkers.View(worker),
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
	s.Region = s.Routes.Region(s.Here)
	return s
}

// Like reports whether two workers could take the same jobs.
func (s *Search) Like(other *Search) bool {
	return s.Class == other.Class &&
		s.Labours == other.Labours &&
		!s.hasMaterials && !other.hasMaterials &&
		s.Routes.Joined(s.Here, other.Here)
}

// PriorityToBeat returns the priority of the best job so far, or else the highest
// that is not looked for.
func (s *Search) PriorityToBeat() int {
	if s.Best == nil {
		return s.finder.MinPriority - 1
	}
	return s.Best.Priority
}

// Visit considers the jobs that can be done from a tile that is so far away.
func (s *Search) Visit(p world.Point, cost nav.Cost) {
	f := s.finder
	keep := func(job *jobs.Job) {
		if job != nil {
			job.Cost += cost
			s.Best = job
		}
	}
	for site, priority := range f.Marks.OpenInReach(p) {
		if int(priority) > s.PriorityToBeat() {
			keep(s.MarkJob(f.Marks.At(site), p))
		}
	}
	if id := f.Buildings.At(p); id != 0 && s.crafts && f.Buildings.UseTile(id) == p {
		keep(s.CraftJob(id, p))
	}
	if !s.hauls {
		return
	}
	for id := range f.World.At(p) {
		if f.World.Kind(id).Class == world.Item {
			keep(s.HaulJob(id, p))
		}
	}
}

// CraftJob returns the job of working a workshop from its use tile, or nil.
func (s *Search) CraftJob(id world.ID, stand world.Point) *jobs.Job {
	f := s.finder
	shop := f.Workshops.Get(id)
	if !s.crafts || shop == nil || !shop.Stocked || shop.Priority <= s.PriorityToBeat() {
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
