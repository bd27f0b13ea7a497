package explain

import (
	"slices"

	"colony/orders/internal/rules"
	"colony/orders/internal/safety"
	"colony/world"
)

// Group is colonists who could all take the same jobs.
type Group struct {
	Members []world.ID
	Labours rules.LabourSet

	class     *safety.Class
	here      world.Point // where its first member is
	stranded  bool
	materials map[*world.Kind]int // see Diagnosis.materialsFor
}

func groupColonists(colony *Colony, check *safety.Check) (groups []*Group) {
	for _, class := range check.Classes() {
		view := check.View(class)
		first := len(groups)
		for id := range check.Members(class) {
			here := colony.Walkers.Whereabouts(id)
			labours := colony.Jobs.EnabledLabours(id)
			// Regions would be quicker, but could split a group in one game and not in its twin.
			i := slices.IndexFunc(groups[first:], func(g *Group) bool { return g.Labours == labours && view.Joined(here, g.here) })
			if i < 0 {
				i = len(groups) - first
				groups = append(groups, &Group{Labours: labours, class: class, here: here, stranded: !view.ReachesAny(here, check.Homes())})
			}
			groups[first+i].Members = append(groups[first+i].Members, id)
		}
	}
	return groups
}

// anyoneDoes reports whether some colonist is set to a labour.
func (d *Diagnosis) anyoneDoes(labour rules.Labour) bool {
	for _, g := range d.Groups {
		if d.colony.Rules.Includes(g.Labours, labour) {
			return true
		}
	}
	return false
}

// materialsFor counts the items that a group can fetch. What is claimed or carried
// counts too, even through a forbidden area: it will be free again, or used.
func (d *Diagnosis) materialsFor(g *Group) map[*world.Kind]int {
	if g.materials != nil {
		return g.materials
	}
	g.materials = map[*world.Kind]int{}
	w, view := d.colony.World, d.safety.View(g.class)
	for item := range w.All(world.Item) {
		var at world.Point
		found := false
		if holder := w.Holder(item); holder == 0 {
			at, found = view.Landing(w.Place(item))
			found = found && !w.Forbidden(at)
		} else if !w.Worn(item) && d.colony.Colonists.Contains(holder) {
			at, found = d.colony.Walkers.Whereabouts(holder), true
		} else if d.colony.Conveyors.Bringing(holder) {
			at, found = g.here, true
		}
		if found && view.Joined(g.here, at) {
			g.materials[w.Kind(item)] += w.Count(item)
		}
	}
	return g.materials
}
