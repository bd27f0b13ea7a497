package search

import (
	"cmp"
	"slices"

	"colony/orders/internal/claims"
	"colony/orders/internal/jobs"
	"colony/orders/internal/rules"
	"colony/orders/internal/worksite"
	"colony/world"
)

// handle is a tile at which a machine is worked.
type handle struct {
	at      world.Point
	machine world.ID
}

// listHandles notes, by row, the handles of the machines whose calls nobody has answered.
func (f *Finder) listHandles() {
	f.handles = f.handles[:0]
	for id := range f.Calls.All() {
		if f.Calls.Worker(id) != 0 {
			continue
		}
		for _, at := range f.Calls.Handles(id) {
			f.handles = append(f.handles, handle{at, id})
		}
	}
	slices.SortStableFunc(f.handles, func(a, b handle) int { return cmp.Compare(a.at.Y, b.at.Y) })
}

// anyMachineJob returns the job of working some machine from a tile, or nil.
func (s *Search) anyMachineJob(stand world.Point) *jobs.Job {
	handles := s.finder.handles
	first, _ := slices.BinarySearchFunc(handles, stand.Y-worksite.Reach, func(h handle, y int) int { return cmp.Compare(h.at.Y, y) })
	for _, h := range handles[first:] {
		if h.at.Y > stand.Y+worksite.Reach {
			break
		}
		if h.at.Distance(stand) > worksite.Reach {
			continue
		}
		if job := s.machineJob(h.machine, stand); job != nil {
			return job
		}
	}
	return nil
}

// machineJob returns the job of answering a machine's call from a tile, or nil.
func (s *Search) machineJob(id world.ID, stand world.Point) *jobs.Job {
	f := s.finder
	priority := f.Calls.Get(id).Priority
	if !s.crafts || priority < f.Priority || f.Calls.Worker(id) != 0 {
		return nil
	}
	if !f.Calls.CanWorkFrom(id, stand) || !s.mayGo(stand) {
		return nil
	}
	job := f.newJob(jobs.Job{Worker: s.Worker, Labour: rules.Craft, Priority: priority, Site: stand, Stand: stand, Entity: id})
	job.Claims = append(job.Claims, claims.Claim{Target: claims.OnEntity(id), Count: 1})
	return job
}
