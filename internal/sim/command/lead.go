package command

import (
	"strings"

	"colony/internal/game/lead"
	"colony/internal/sim/command/arg"
)

// leadCommands put one colonist in the player's hands, and give it moves.
var leadCommands = Table[Game, Effect]{
	Declare(Usage{
		Verb:  "lead",
		About: "Lead one of the colony, a move at a time, or let it go.",
	}, startLeading),
	Declare(Usage{
		Verb:  "step",
		About: "The led dwarf walks, climbs or drops that way, or else strikes or digs. With dig, it digs or harvests there.",
	}, step),
	Declare(Usage{
		Verb:  "leap",
		About: "The led dwarf makes its longest safe jump that way.",
	}, leap),
	Declare(Usage{
		Verb:  "grapple",
		About: "The led dwarf hooks the highest ledge that way.",
	}, grapple),
	Declare(Usage{
		Verb:  "go",
		About: "The led dwarf makes its one move to a tile, or strikes the foe there.",
	}, goTo),
}

// nobody ends leading, in place of a name.
const nobody = "off"

type leadArgs struct{ who string }

func (a *leadArgs) Form() arg.Form {
	names := func(c arg.Context) []string { return append(colonistNames(c), nobody) }
	return arg.Form{arg.Word("WHO|"+nobody, &a.who, names)}
}

func startLeading(g Game, a leadArgs) (Effect, error) {
	if strings.EqualFold(a.who, nobody) {
		return Effect{apply: g.Lead.Stop, skipUndo: true}, nil
	}
	id, err := g.View.Find(a.who)
	if err != nil {
		return Effect{}, err
	}
	if err := g.Lead.Check(id); err != nil {
		return Effect{}, err
	}
	return Effect{apply: func() { g.Lead.Start(id) }, skipUndo: true}, nil
}

func direction(chosen *lead.Direction, among ...lead.Direction) arg.Arg {
	var options []arg.Option[lead.Direction]
	for _, d := range among {
		options = append(options, arg.Option[lead.Direction]{Word: d.String(), Value: d})
	}
	return arg.Choice(chosen, options...)
}

type stepArgs struct {
	toward lead.Direction
	dig    bool
}

func (a *stepArgs) Form() arg.Form {
	return arg.Form{direction(&a.toward, lead.Left, lead.Right, lead.Up, lead.Down), arg.Keyword("dig", &a.dig)}
}

type sideArgs struct{ side lead.Direction }

func (a *sideArgs) Form() arg.Form { return arg.Form{direction(&a.side, lead.Left, lead.Right)} }

func step(g Game, a stepArgs) (Effect, error) {
	if a.dig {
		return orderMove(g, g.Lead.Dig, a.toward)
	}
	return orderMove(g, g.Lead.Step, a.toward)
}

func leap(g Game, a sideArgs) (Effect, error)    { return orderMove(g, g.Lead.Leap, a.side) }
func grapple(g Game, a sideArgs) (Effect, error) { return orderMove(g, g.Lead.Grapple, a.side) }
func goTo(g Game, a tileArgs) (Effect, error)    { return orderMove(g, g.Lead.To, a.at) }

// orderMove gives the led colonist the move that a function chooses.
func orderMove[Aim any](g Game, choose func(Aim) (lead.Move, error), aim Aim) (Effect, error) {
	chosen, err := choose(aim)
	if err != nil {
		return Effect{}, err
	}
	return Effect{apply: func() { g.Lead.Order(chosen) }, skipUndo: true}, nil
}
