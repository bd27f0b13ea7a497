package search

import (
	"colony/orders/internal/claims"
	"colony/orders/internal/items"
	"colony/orders/internal/jobs"
	"colony/orders/internal/loads"
	"colony/orders/internal/marks"
	"colony/orders/internal/rules"
	"colony/orders/internal/safety"
	"colony/world"
)

// markJob returns the job of doing a mark's next labour from a tile, or nil.
func (s *Search) markJob(m *marks.Mark, stand world.Point) *jobs.Job {
	f := s.finder
	if f.Deferrals.Contains(m.At) {
		return nil
	}
	job := s.uncheckedJob(m, stand)
	if job == nil {
		return nil
	}
	if !f.tally.mayJudge(m.At) {
		f.tally.overrun = true
		return nil
	}
	effortBefore := f.Safety.Effort()
	first := !f.tally.hasJudged(m.At)
	safe := s.mayDo(m, stand)
	// The round may end before the search comes to a better tile, so that is asked now.
	accepted := safe || first && s.mayDoAnywhere(m)
	if f.gaveUp {
		return nil
	}
	f.tally.judge(m.At, accepted, f.Safety.Effort()-effortBefore)
	if !safe {
		return nil
	}
	return job
}

// WouldTake reports whether the worker would do a mark from a tile, once it is not deferred.
func (s *Search) WouldTake(m *marks.Mark, stand world.Point) bool {
	return s.uncheckedJob(m, stand) != nil && s.mayDo(m, stand)
}

// uncheckedJob is markJob without the costly question of whether it is safe.
func (s *Search) uncheckedJob(m *marks.Mark, stand world.Point) *jobs.Job {
	f := s.finder
	blueprint := m.NextBlueprint()
	if m.Worker != 0 || blueprint != nil && blueprint == s.unsupplied || !s.does(m.NextLabour()) {
		return nil
	}
	if !f.Forecast.Ready(m) || !f.Safety.CanWorkFrom(f.World.Known(), s.Class, f.Forecast.Work(m), stand) {
		return nil
	}
	if blueprint != nil && f.helps {
		f.gaveUp = true // what is kept for higher priorities is worked out only once, by the leader
		return nil
	}
	if f.withheld(m) {
		return nil
	}
	job := f.newJob(jobs.Job{Worker: s.Worker, Labour: m.NextLabour(), Priority: m.Priority, Site: m.At, Stand: stand})
	job.Claims = append(job.Claims, claims.Claim{Target: claims.OnSite(m.At), Count: 1})
	if blueprint != nil {
		supplied := s.addMaterials(job, blueprint)
		if !supplied {
			s.unsupplied = blueprint
			return nil
		}
	}
	return job
}

// does reports whether the worker would take up a labour.
func (s *Search) does(labour rules.Labour) bool {
	if labour != s.lastLabour {
		s.lastLabour = labour
		s.doesLast = s.finder.Rules.Includes(s.Labours, labour)
	}
	return s.doesLast
}

// mayDo reports whether the worker can do a mark's work from a tile with no harm to
// anyone, or to other work.
func (s *Search) mayDo(m *marks.Mark, stand world.Point) bool {
	f := s.finder
	// What holds for every worker is asked first, as it is worked out only once.
	if f.Precedence.Blocker(m) != nil {
		return false
	}
	work := f.Forecast.Work(m)
	risk := f.Safety.Risk(work)
	if risk.Vetoed() || !s.mayWorkFrom(work, stand) {
		return false
	}
	s.Personal = s.Personal || risk.DependsOnWorker()
	return !risk.AffectsOthers(s.Worker)
}

func (s *Search) mayDoAnywhere(m *marks.Mark) bool {
	f := s.finder
	if f.Precedence.Blocker(m) != nil {
		return false
	}
	for stand := range f.Safety.Stands(s.Routes, f.World.Known(), s.Class, f.Forecast.Work(m)) {
		if s.Routes.Reaches(s.Here, stand) && s.mayDo(m, stand) {
			return true
		}
	}
	return false
}

// mayWorkFrom reports whether a tile is safe to work from. Forced work is also done
// where the worker is stranded, and even where it is hurt, if it can reach nowhere better.
func (s *Search) mayWorkFrom(work safety.Work, stand world.Point) bool {
	check := s.finder.Safety
	if check.SafeFrom(s.Class, work, stand, s.stranded) {
		return true
	}
	if !work.Forced {
		return false
	}
	unhurt := func(p world.Point) bool { return check.SafeFrom(s.Class, work, p, true) }
	if unhurt(stand) {
		return true
	}
	for elsewhere := range check.Stands(s.Routes, s.finder.World.Known(), s.Class, work) {
		if s.Routes.Reaches(s.Here, elsewhere) && unhurt(elsewhere) {
			return false
		}
	}
	return true
}

// CanSupply reports whether the worker could get a blueprint's materials now.
func (s *Search) CanSupply(blueprint *rules.Blueprint) bool {
	return s.addMaterials(&jobs.Job{Priority: rules.HighestPriority}, blueprint)
}

// addMaterials adds claims on a blueprint's materials: first what the worker carries,
// and then the nearest. It reports whether there were enough.
func (s *Search) addMaterials(job *jobs.Job, blueprint *rules.Blueprint) bool {
	f := s.finder
	for _, cost := range blueprint.Cost {
		missing := cost.Count
		for _, item := range items.Load(f.World, s.Worker, new(items.Buffer)) {
			if f.World.Kind(item) == cost.Kind {
				missing -= f.addClaim(job, item, missing)
			}
		}
		if missing == 0 {
			continue
		}
		shortage := shortageKey{s.Class, s.region, cost.Kind, missing}
		if f.World.Stock(cost.Kind) < cost.Count || f.shortages[shortage] {
			return false
		}
		found := s.addNearest(job, cost.Kind, missing)
		if !found {
			f.shortages[shortage] = true
			return false
		}
	}
	return true
}

// addNearest adds claims on the nearest items of a kind, and the trip to them. A
// builder takes more from those stacks, for other sites. It reports whether there were enough.
func (s *Search) addNearest(job *jobs.Job, kind *world.Kind, missing int) bool {
	f := s.finder
	for p, travel := range s.Routes.Explore(s.Here) {
		for item := range f.World.ItemsAt(p) {
			if missing <= 0 || f.World.Kind(item) != kind || !f.Physics.Resting(item) {
				continue
			}
			if s.mayGo(p) && s.Routes.Reaches(p, s.Here) {
				worthFetching := min(loads.Armful(kind, p.Distance(job.Site)), f.Marks.MaterialNeeded(kind), f.Allowance.For(kind, job.Priority))
				missing -= f.addClaim(job, item, max(missing, worthFetching))
			}
		}
		if missing <= 0 {
			job.Cost += travel
			return true
		}
	}
	return false
}

// addClaim adds to a job up to limit of a stack that nobody has claimed, and returns how many.
func (f *Finder) addClaim(job *jobs.Job, item world.ID, limit int) int {
	count := min(f.Claims.Unclaimed(item), limit)
	if count <= 0 {
		return 0
	}
	job.Claims = append(job.Claims, claims.Claim{Target: claims.OnEntity(item), Count: count})
	return count
}
