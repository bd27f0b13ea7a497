package command

import (
	"fmt"
	"slices"
	"strings"

	"colony/internal/sim/command/arg"
	"colony/internal/sim/view"
	"colony/orders"
	"colony/world"
)

// colonistCommands tell colonists where to go, whom to fight and what work to take.
var colonistCommands = Table[Game, Effect]{
	Declare(Usage{
		Verb:  "move",
		About: "Send one of the colony somewhere, even with no way back.",
		Control: Control{
			Label:   "Move",
			Keys:    "m",
			Help:    "Move the creature at the cursor, or the last one there",
			Once:    true,
			NoMarks: true,
		},
	}, move),
	Declare(Usage{
		Verb:    "attack",
		About:   "Send the dwarves who are fit to fight after a foe.",
		Control: Control{Label: "Attack", Keys: "A", Help: "Attack the foe at the cursor, or else one in sight"},
	}, attack),
	Declare(Usage{
		Verb:  "guard",
		About: "Post the armed dwarves here.",
		Control: Control{
			Label: "Guard",
			Keys:  "G",
			Help:  "Post the armed dwarves in an area",
			Rank:  11,
			Note:  "Only dwarves with a weapon stand guard.",
		},
	}, guard),
	Declare(Usage{
		Verb:    "alarm",
		About:   "Send everyone who is not on guard home.",
		Control: Control{Label: "Alarm", Keys: "!", Help: "Sound the alarm, which calls dwarves home, or end it"},
	}, alarm),
	Declare(Usage{
		Verb:  "work",
		About: "Switch a kind of work on or off. WHO can be all.",
	}, work),
}

type moveArgs struct {
	who string
	to  world.Point
}

func (a *moveArgs) Form() arg.Form { return arg.Form{arg.Who(&a.who, colonistNames), arg.Tile(&a.to)} }

func move(g Game, a moveArgs) (Effect, error) {
	id, err := g.View.Find(a.who)
	if err != nil {
		return Effect{}, err
	}
	if err := g.Orders.CheckMove(id, a.to); err != nil {
		return Effect{}, err
	}
	return Effect{tiles: []world.Point{a.to}, apply: func() { g.Orders.Move(id, a.to) }}, nil
}

type attackArgs struct{ who string }

func (a *attackArgs) Form() arg.Form { return arg.Form{arg.Who(&a.who, foeName)} }

func attack(g Game, a attackArgs) (Effect, error) {
	foe, err := findFoe(g, a.who)
	if err != nil {
		return Effect{}, err
	}
	attackers, err := g.Combat.AvailableAttackers(foe)
	if err != nil {
		return Effect{}, err
	}
	return Effect{tiles: []world.Point{g.World.Place(foe)}, apply: func() { g.Combat.OrderAttack(attackers, foe) }}, nil
}

// findFoe finds a foe by its id, its name or its kind. Of several of a kind, it
// takes the first that a dwarf has in sight, or else the first on the map.
func findFoe(g Game, who string) (world.ID, error) {
	id, notFound := g.View.Find(who)
	if notFound == nil {
		return id, nil
	}
	kind, err := g.World.Catalog().Kind(g.View.FullName(strings.ToLower(who)), world.Creature)
	if err != nil {
		return 0, notFound
	}
	for _, foe := range slices.Concat(g.Combat.Threats(), g.Combat.FoesOnMap()) {
		if g.World.Kind(foe) == kind {
			return foe, nil
		}
	}
	return 0, fmt.Errorf("no %s is on the map as a foe", kind.Label)
}

func guard(g Game, a areaArgs) (Effect, error) {
	tiles := tilesWhere(a.area.Rect(), func(p world.Point) bool { return !g.World.KnownTile(p).Solid })
	if len(tiles) == 0 {
		return Effect{whyNone: "a guard post needs an open tile that has been seen"}, nil
	}
	return Effect{tiles: tiles, apply: func() { g.Combat.AddGuardPost(a.area.Rect()) }}, nil
}

type alarmArgs struct{ on bool }

func (a *alarmArgs) Form() arg.Form { return arg.Form{arg.OnOff(&a.on)} }

func alarm(g Game, a alarmArgs) (Effect, error) {
	return Effect{apply: func() { g.Combat.SetAlarm(a.on) }}, nil
}

// Everyone stands for all the colonists in a work command.
const Everyone = "all"

type workArgs struct {
	who    string
	labour string
	on     bool
}

func (a *workArgs) Form() arg.Form {
	return arg.Form{arg.Who(&a.who, workerNames), arg.Name("LABOUR", &a.labour, labourNames), arg.OnOff(&a.on)}
}

func work(g Game, a workArgs) (Effect, error) {
	if strings.EqualFold(a.who, Everyone) {
		return workForEveryone(g, a)
	}
	id, err := g.View.Find(a.who)
	if err != nil {
		return Effect{}, err
	}
	duty, err := g.Orders.Duty(id, a.labour)
	if err != nil {
		return Effect{}, err
	}
	duty.On = a.on
	return Effect{apply: func() { g.Orders.Assign(id, duty) }}, nil
}

func workForEveryone(g Game, a workArgs) (Effect, error) {
	staff, err := world.Find("kind of work", a.labour, g.View.Staffing(), func(s view.Staff) string { return s.Labour })
	if err != nil {
		return Effect{}, err
	}
	apply := func() {
		for id := range g.Orders.Colonists() {
			for _, duty := range g.Orders.Duties(id) {
				if duty.Action.Name == staff.Labour && duty.On != a.on {
					g.Orders.Assign(id, orders.Duty{Action: duty.Action, On: a.on})
				}
			}
		}
	}
	return Effect{apply: apply}, nil
}
