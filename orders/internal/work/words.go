package work

import (
	"colony/ai"
	"colony/orders/internal/jobs"
	"colony/orders/internal/marks"
	"colony/orders/internal/worksite"
	"colony/world/fixed"
)

// patienceTicks is how long a worker waits for a creature to get out of the way.
const patienceTicks = 30

// RegisterWords adds the leaves that go to a mark and work on it.
func (f *Finisher) RegisterWords(library *ai.Library) {
	library.Leaves.Add("go_to_site", f.bindGoToSite)
	library.Leaves.Add("work_site", f.bindWorkSite)
}

func (f *Finisher) bindGoToSite(args *ai.Binder) ai.Leaf {
	site := args.In("site")
	stand := args.In("stand")
	return ai.LeafFunc(func(c *ai.Context) ai.Status {
		m := f.claimedMark(c, site)
		goal, isTile := c.Get(stand).Tile()
		if m == nil || !isTile {
			return ai.Failure
		}
		status := f.Walkers.Travel(c, goal, m.Forced())
		if status == ai.Running {
			f.Walkers.SleepOnTheWay(c)
		}
		return status
	})
}

func (f *Finisher) bindWorkSite(args *ai.Binder) ai.Leaf {
	site := args.In("site")
	return ai.LeafFunc(func(c *ai.Context) ai.Status { return f.work(c, f.claimedMark(c, site)) })
}

func (f *Finisher) claimedMark(c *ai.Context, site ai.Port) *marks.Mark {
	p, _ := c.Get(site).Tile()
	if m := f.Marks.At(p); m != nil && m.Worker == c.Self {
		return m
	}
	return nil
}

// work is one tick of work on a mark. The leaf counts the ticks in which it was due.
func (f *Finisher) work(c *ai.Context, m *marks.Mark) ai.Status {
	if m == nil {
		return ai.Outcome(*c.Count > 0) // Finish has made the change
	}
	if f.Walkers.Whereabouts(c.Self).Distance(m.At) > worksite.Reach || *c.Count > patienceTicks {
		return ai.Failure
	}
	if !f.Physics.Resting(c.Self) {
		if !f.Walkers.View(c.Self).Rests(f.Walkers.Whereabouts(c.Self)) {
			return ai.Failure // it is afloat, and no landing is to come
		}
		return ai.Running
	}
	needed := fixed.Int(f.Forecast.Ticks(m))
	m.Progress = jobs.Advance(c, m.Progress, needed, f.Jobs.Rate(c.Self, m.NextLabour()))
	m.Progress = min(m.Progress, needed)
	if m.Progress == needed {
		*c.Count++
		f.due = append(f.due, m.At)
	}
	return ai.Running
}
