package system

import (
	"slices"

	"colony/internal/adapt"
	"colony/internal/lua/script"
	"colony/internal/record"
	"colony/internal/text"
	"colony/world"
)

const (
	// TrendTicks is the time between two counts of the stocks.
	TrendTicks   = world.TicksPerDay / 10
	trendSamples = 20
)

// Colony is the state that belongs to the game as a whole and to none of its rules.
type Colony struct {
	Name    string
	Sandbox bool          // sandbox commands are allowed
	Undo    []record.Undo // how to reverse the latest commands, oldest first

	world  *world.World
	trends []record.Trend // only for the items that there has ever been any of
}

// NewColony returns a colony with no name, which follows the stocks of a world.
func NewColony(w *world.World) *Colony {
	c := &Colony{world: w}
	w.On(world.Made, c.beginTrend)
	return c
}

// Upkeep samples the stocks when that is due. It counts every item in the world,
// which is free, where counting those in reach would take a search.
func (c *Colony) Upkeep() {
	if c.world.Tick()%TrendTicks != 1 {
		return
	}
	var trends []record.Trend
	for _, kind := range c.world.Catalog().Kinds() {
		counts := c.Trend(kind)
		oldest := max(0, len(counts)+1-trendSamples)
		counts = append(counts[oldest:], int32(c.world.Stock(kind)))
		if kind.Class == world.Item && (slices.Max(counts) > 0 || c.HasHad(kind)) {
			trends = append(trends, record.Trend{Item: kind.Name, Counts: counts})
		}
	}
	c.trends = trends
}

// Trend returns the recent counts of a kind of item, oldest first. The caller must not change them.
func (c *Colony) Trend(kind *world.Kind) []int32 {
	samples := 0
	for _, trend := range c.trends {
		if trend.Item == kind.Name {
			return trend.Counts
		}
		samples = len(trend.Counts)
	}
	return make([]int32, samples)
}

// HasHad reports whether there has ever been any of a kind of item.
func (c *Colony) HasHad(kind *world.Kind) bool {
	return slices.ContainsFunc(c.trends, func(trend record.Trend) bool { return trend.Item == kind.Name })
}

// beginTrend notes a new kind of item at once, since it may be used up before the next count.
func (c *Colony) beginTrend(made world.Event) {
	if !c.world.Alive(made.Who) {
		return
	}
	kind := c.world.Kind(made.Who)
	if !c.HasHad(kind) {
		c.trends = append(slices.Clip(c.trends), record.Trend{Item: kind.Name, Counts: c.Trend(kind)})
	}
}

// Snapshot returns the colony's state.
func (c *Colony) Snapshot() record.Game {
	return record.Game{Name: c.Name, Sandbox: c.Sandbox, Undo: c.Undo, Trends: c.trends}
}

// Restore replaces the colony's state. Any record will do.
func (c *Colony) Restore(saved record.Game) error {
	c.Name = text.Clean(saved.Name)
	c.Sandbox = saved.Sandbox
	c.Undo = saved.Undo
	c.trends = saved.Trends
	return nil
}

// Adapt rewrites the colony's saved state to suit changed rules.
func (c *Colony) Adapt(saved *record.Game, change *adapt.Change) {
	adapt.Filter(&saved.Trends, func(trend *record.Trend) bool {
		trend.Item = change.Current(adapt.Kinds, trend.Item)
		_, err := c.world.Catalog().Kind(trend.Item, world.Item)
		return err == nil
	})
	adapt.Unique(&saved.Trends, func(trend record.Trend) string { return trend.Item })
	// An undo step could put back a plan that has lost its room, or an order for what is gone.
	if !change.KeepsEveryKind() {
		saved.Undo = nil
	}
	for i := range saved.Undo {
		renameInRevision(&saved.Undo[i].Orders, change)
	}
}

func renameInRevision(revision *record.Revision, change *adapt.Change) {
	for i := range revision.Marks {
		mark := &revision.Marks[i].Was
		mark.Clear = change.Current(adapt.Orders, mark.Clear)
		mark.Build = change.CurrentBlueprint(mark.Build)
	}
	for _, stockpile := range revision.Stockpiles {
		for i, word := range stockpile.Filter {
			stockpile.Filter[i] = change.Current(adapt.Kinds, word)
		}
	}
	for i := range revision.Standing {
		order := &revision.Standing[i].Was
		order.Item = change.Current(adapt.Kinds, order.Item)
		order.Recipe = change.Current(adapt.Recipes, order.Recipe)
	}
}

// checkTallies returns an error if a total on the top line counts something that does not exist.
func checkTallies(tallies []script.Tally, catalog *world.Catalog) error {
	for _, tally := range tallies {
		if err := catalog.CheckWord(world.Item, tally.Counts); err != nil {
			return tally.Blame(err)
		}
	}
	return nil
}
