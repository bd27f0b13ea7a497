package orders

import (
	"colony/ai"
	"colony/world/fixed"
)

// A worker waits this long for a creature to get out of the way.
const patienceTicks = 30

func (o *Orders) teachWork() {
	library := &o.minds.Library
	library.Sensors.Add("job", func(b *ai.Binder) ai.Sensor {
		b.Word("labour", "") // it has no default
		return jobSensor{o, Labour(b.Choice("labour", o.Labours()...))}
	})
	library.Leaves.Add("take_job", func(b *ai.Binder) ai.Leaf {
		stand, entity, to := b.Out("stand"), b.Out("thing"), b.Out("to")
		return ai.LeafFunc(func(c *ai.Context) ai.Status {
			j := o.offers.Get(c.Self)
			if j == nil {
				return ai.Failure
			}
			c.Set(stand, ai.Tile(j.stand))
			c.Set(entity, ai.Entity(j.entity))
			c.Set(to, j.to)
			o.offers.Delete(c.Self)
			return ai.Success
		})
	})
	library.Leaves.Add("go_to_site", func(b *ai.Binder) ai.Leaf {
		site, stand := b.In("site"), b.In("stand")
		return ai.LeafFunc(func(c *ai.Context) ai.Status {
			m := o.claimedSite(c, site)
			goal, ok := c.Get(stand).Tile()
			if m == nil || !ok {
				return ai.Failure
			}
			return o.walkers.Travel(c, goal, m.forced())
		})
	})
	library.Leaves.Add("work_site", func(b *ai.Binder) ai.Leaf {
		site := b.In("site")
		return ai.LeafFunc(func(c *ai.Context) ai.Status { return o.work(c, o.claimedSite(c, site)) })
	})
}

func (o *Orders) claimedSite(c *ai.Context, site ai.Port) *mark {
	p, _ := c.Get(site).Tile()
	if m := o.marks.tiles.get(p); m != nil && m.worker == c.Self {
		return m
	}
	return nil
}

// work is one tick of work on a mark. The count is of the ticks spent waiting to
// strike the last blow.
func (o *Orders) work(c *ai.Context, m *mark) ai.Status {
	if m == nil {
		return ai.Outcome(*c.Count > 0) // Finish has made the change
	}
	here := o.walkers.Whereabouts(c.Self)
	if here.Distance(m.at) > armsReach || *c.Count > patienceTicks {
		return ai.Failure
	}
	if !o.physics.Resting(c.Self) {
		return ai.Running
	}
	needed := fixed.Int(o.workFor(m))
	m.progress = min(m.progress+o.rate(c.Self, m.labour()), needed)
	if m.progress == needed {
		*c.Count++
		o.finishing = append(o.finishing, m.at)
	}
	return ai.Running
}
