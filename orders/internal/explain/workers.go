package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"colony/ai"
	"colony/orders/internal/rules"
	"colony/orders/internal/worksite"
	"colony/world"
)

// awaitedWorker says who a labour at a tile waits for: a free dwarf, and what those who
// could do it are doing instead; or a willing one, if one is free and will not do it.
func (d *Diagnosis) awaitedWorker(labour rules.Labour, at world.Point) string {
	c := d.colony
	var busy []world.ID
	anyFree := false
	for _, id := range d.candidates(labour, at) {
		if doing := c.Minds.Doing(id); doing != nil && doing.Rank > ai.Leisure {
			busy = append(busy, id)
			continue
		}
		anyFree = true
		for _, option := range c.Minds.Options(id) {
			if option.Action.Name == string(labour) && option.RuledOut {
				return fmt.Sprintf("a willing %s (%s: %s)", c.person(), c.World.Title(id), option.Reason)
			}
		}
	}
	if anyFree || len(busy) == 0 {
		return "a free " + c.person()
	}
	return fmt.Sprintf("a free %s (%s)", c.person(), c.occupations(busy))
}

// person returns what one of the colony is called: the label of the first who has a name,
// or else of the first.
func (c *Colony) person() (label string) {
	for id := range c.Colonists.Living() {
		if c.World.Name(id) != "" {
			return c.World.Kind(id).Label
		}
		label = cmp.Or(label, c.World.Kind(id).Label)
	}
	return cmp.Or(label, "worker")
}

// candidates lists the colonists who are set to a labour, and can get near a tile.
func (d *Diagnosis) candidates(labour rules.Labour, at world.Point) (ids []world.ID) {
	near := slices.Collect(at.Around(worksite.Reach).Clip(d.colony.World.Bounds()).Points())
	for _, g := range d.Groups {
		if d.colony.Rules.Includes(g.Labours, labour) && d.safety.View(g.class).ReachesAny(g.here, near) {
			ids = append(ids, g.Members...)
		}
	}
	return ids
}

// occupation is the colonists who are doing one thing.
type occupation struct {
	doing string
	first world.ID
	count int
}

// occupations sums up what some busy colonists are doing, the commonest first:
// "3 are sleeping; Ada is on guard".
func (c *Colony) occupations(busy []world.ID) string {
	const maxListed = 4
	var all []occupation
	for _, id := range busy {
		doing := c.Minds.Doing(id).Doing
		if len(c.Walkers.Ahead(id)) > 0 {
			doing = c.Minds.Doing(id).Going
		}
		i := slices.IndexFunc(all, func(o occupation) bool { return o.doing == doing })
		if i < 0 {
			i = len(all)
			all = append(all, occupation{doing: doing, first: id})
		}
		all[i].count++
	}
	slices.SortStableFunc(all, func(a, b occupation) int { return b.count - a.count })
	var clauses []string
	unlisted := len(busy)
	for _, o := range all[:min(len(all), maxListed)] {
		unlisted -= o.count
		if o.count == 1 {
			clauses = append(clauses, c.World.Title(o.first)+" is "+o.doing)
		} else {
			clauses = append(clauses, fmt.Sprintf("%d are %s", o.count, o.doing))
		}
	}
	if unlisted > 0 {
		clauses = append(clauses, fmt.Sprintf("%d otherwise busy", unlisted))
	}
	return strings.Join(clauses, "; ")
}
