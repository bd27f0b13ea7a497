package sim

import (
	"cmp"
	"slices"
	"strings"

	"colony/orders"
	"colony/world"
)

// Everyone stands for all the colonists in a work command.
const Everyone = "all"

// Member is the little of a colonist that a list of thousands can afford.
type Member struct {
	ID   world.ID
	Name string // empty if it has none
}

// Roster lists the colonists whose names contain a text, in any letter case.
func (g *Game) Roster(search string) (members []Member) {
	search = strings.ToLower(search)
	for id := range g.systems.Orders.Colonists() {
		name := g.systems.World.Name(id)
		if search == "" || strings.Contains(strings.ToLower(cmp.Or(name, g.systems.World.Kind(id).Label)), search) {
			members = append(members, Member{id, name})
		}
	}
	return members
}

// Glances is [Game.Colonists] for every frame: it has only their figures, what
// they are doing and whether they are stranded.
func (g *Game) Glances() []Creature {
	ids := slices.Collect(g.systems.Orders.Colonists())
	glances := make([]Creature, len(ids))
	for i, id := range ids {
		glances[i] = Creature{Figure: g.figure(id), Doing: g.doing(id), Stranded: g.systems.Orders.Stranded(id)}
	}
	return glances
}

// Staff is how many colonists can do a kind of work, and how many are set to.
type Staff struct {
	Labour   string
	Doing    string // "digging"
	Able, On int
}

// Staffing lists every kind of work that some colonist can do.
func (g *Game) Staffing() (staffing []Staff) {
	for id := range g.systems.Orders.Colonists() {
		for _, duty := range g.systems.Orders.Duties(id) {
			i := slices.IndexFunc(staffing, func(s Staff) bool { return s.Labour == duty.Action.Name })
			if i < 0 {
				i, staffing = len(staffing), append(staffing, Staff{Labour: duty.Action.Name, Doing: duty.Action.Doing})
			}
			staffing[i].Able++
			if duty.On {
				staffing[i].On++
			}
		}
	}
	return staffing
}

func (g *Game) assign(c Command) (effect, error) {
	if strings.EqualFold(c.Who, Everyone) {
		return g.assignEveryone(c)
	}
	id, err := g.Find(c.Who)
	if err != nil {
		return effect{}, err
	}
	duty, err := g.systems.Orders.Duty(id, c.Words[0])
	duty.On = c.Flag
	return effect{apply: func() { g.systems.Orders.Assign(id, duty) }}, err
}

func (g *Game) assignEveryone(c Command) (effect, error) {
	staff, err := world.Find("kind of work", c.Words[0], g.Staffing(), func(s Staff) string { return s.Labour })
	return effect{apply: func() {
		for id := range g.systems.Orders.Colonists() {
			for _, duty := range g.systems.Orders.Duties(id) {
				if duty.Action.Name == staff.Labour && duty.On != c.Flag {
					g.systems.Orders.Assign(id, orders.Duty{Action: duty.Action, On: c.Flag})
				}
			}
		}
	}}, err
}
