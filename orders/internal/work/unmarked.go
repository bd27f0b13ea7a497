package work

import (
	"colony/ai"
	"colony/orders/internal/jobs"
	"colony/orders/internal/rules"
	"colony/orders/internal/worksite"
	"colony/world"
	"colony/world/fixed"
)

// RegisterWords adds the leaf that digs or harvests a tile with no mark and no safety check.
func (b *Builder) RegisterWords(library *ai.Library) {
	library.Leaves.Add("clear_tile", func(args *ai.Binder) ai.Leaf {
		site := args.In("site")
		return ai.LeafFunc(func(c *ai.Context) ai.Status {
			p, isTile := c.Get(site).Tile()
			if !isTile || !b.World.Contains(p) || !b.Walkers.Walks(c.Self) {
				return ai.Failure
			}
			return b.clearUnmarked(c, p)
		})
	})
}

// clearUnmarked is one tick of that work. The leaf counts its progress.
func (b *Builder) clearUnmarked(c *ai.Context, p world.Point) ai.Status {
	m := b.Marks.Copy(p)
	m.Worker = c.Self
	m.Clear = rules.Dig
	if !b.Forecast.CanClear(p, m.Clear) {
		m.Clear = rules.Harvest
	}
	stand := b.Walkers.Whereabouts(c.Self)
	if !b.Forecast.CanClear(p, m.Clear) || stand.Distance(p) > worksite.Reach {
		return ai.Failure
	}
	rate := b.Jobs.Rate(c.Self, m.Clear)
	if rate <= 0 {
		return ai.Failure
	}
	*c.Count += int32(rate)
	if fixed.Num(*c.Count) < fixed.Int(b.Forecast.Ticks(&m)) {
		return ai.Running
	}
	b.World.Emit(world.Event{Kind: jobs.Done, Who: c.Self, At: p, Word: string(m.Clear)})
	b.clear(&m, stand)
	return ai.Success
}
