package view

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"colony/internal/sim/system"
	"colony/world"
)

// Colonists describes the creatures that take the colony's orders.
func (r Reader) Colonists() (colonists []Creature) {
	for id := range r.systems.Orders.Colonists() {
		c, _ := r.Creature(id)
		colonists = append(colonists, c)
	}
	return colonists
}

// BriefColonists is like [Reader.Colonists], but much cheaper: it
// has only their figures, moods and epithets, what they are doing and whether they are stranded.
func (r Reader) BriefColonists() []Creature { return r.BriefColonistsUpTo(math.MaxInt) }

// BriefColonistsUpTo is [Reader.BriefColonists] for the first so many. Of the rest it tells only who and where they are, and their health.
func (r Reader) BriefColonistsUpTo(described int) []Creature {
	w := r.systems.World
	ids := slices.Collect(r.systems.Orders.Colonists())
	colonists := make([]Creature, len(ids))
	for i, id := range ids {
		if i < described {
			colonists[i] = briefCreature(r.systems, id)
		} else {
			colonists[i].Figure = Figure{ID: id, Kind: w.Kind(id), Name: w.Name(id), Faction: w.Faction(id), Pos: w.Pos(id), Tiles: w.Footprint(id), Count: w.Count(id)}
			colonists[i].Health = r.systems.Life.Health(id)
		}
	}
	return colonists
}

// Member identifies a colonist, and is small enough for a list of thousands.
type Member struct {
	ID   world.ID
	Name string // empty if it has none
}

// Roster lists the colonists whose names contain a text, in any letter case.
func (r Reader) Roster(search string) (members []Member) {
	w := r.systems.World
	search = strings.ToLower(search)
	for id := range r.systems.Orders.Colonists() {
		shown := cmp.Or(w.Name(id), w.Kind(id).Label)
		if search == "" || strings.Contains(strings.ToLower(shown), search) {
			members = append(members, Member{ID: id, Name: w.Name(id)})
		}
	}
	return members
}

// Population counts the settlers: the colonists who are people of the colony.
func (r Reader) Population() int { return population(r.systems) }

func population(s *system.Set) (count int) {
	for id := range s.Orders.Colonists() {
		if s.Story.IsSettler(id) {
			count++
		}
	}
	return count
}

// Busy counts the colonists who are not idle, and all of them.
func (r Reader) Busy() (busy, all int) {
	for id := range r.systems.Orders.Colonists() {
		all++
		if shownAction(r.systems, id) != idleAction {
			busy++
		}
	}
	return busy, all
}

// Staff is how many colonists can do a kind of work, and how many are set to.
type Staff struct {
	Labour   string
	Doing    string // "digging"
	Able, On int
}

// Staffing lists every kind of work that some colonist can do.
func (r Reader) Staffing() (staffing []Staff) {
	for id := range r.systems.Orders.Colonists() {
		for _, duty := range r.systems.Orders.Duties(id) {
			i := slices.IndexFunc(staffing, func(s Staff) bool { return s.Labour == duty.Action.Name })
			if i < 0 {
				i = len(staffing)
				staffing = append(staffing, Staff{Labour: duty.Action.Name, Doing: duty.Action.Doing})
			}
			staffing[i].Able++
			if duty.On {
				staffing[i].On++
			}
		}
	}
	return staffing
}
