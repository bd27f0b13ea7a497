package command

import (
	"fmt"
	"strings"

	"colony/internal/sim/command/arg"
	"colony/internal/sim/view"
	"colony/orders"
	"colony/world"
)

// colonistCommands tell colonists where to go, what work to take, and what they are called.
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
		Verb:  "work",
		About: "Switch a kind of work on or off. WHO can be all.",
	}, work),
	Declare(Usage{Verb: "rename", About: "Give one of the colony a new name, of one word."}, rename),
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
	if id == g.Lead.Who() {
		return Effect{}, fmt.Errorf("%s is being led; give lead off first", g.World.Title(id))
	}
	if err := g.Orders.CheckMove(id, a.to); err != nil {
		return Effect{}, err
	}
	return Effect{tiles: []world.Point{a.to}, apply: func() { g.Orders.Move(id, a.to) }}, nil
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
