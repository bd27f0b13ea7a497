package command

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"colony/internal/game/signal"
	"colony/internal/plan"
	"colony/internal/sim/command/arg"
	"colony/world"
)

const stampVerb = "stamp"

// planCommands order many things at once.
var planCommands = Table[Game, Effect]{
	Declare(Usage{
		Verb:  stampVerb,
		About: "Order a plan, with its top left at a tile. With flip it is mirrored.",
	}, stamp),
}

type stampArgs struct {
	at   world.Point
	flip bool
	file string
}

func (a *stampArgs) Form() arg.Form {
	return arg.Form{arg.Tile(&a.at), arg.Keyword("flip", &a.flip), arg.File(&a.file)}
}

// StampLine returns the command that stamps a plan. It holds the plan, and so needs no file.
func StampLine(topLeft world.Point, flip bool, p *plan.Plan) string {
	if flip {
		return fmt.Sprintf("%s %v flip %s", stampVerb, topLeft, p.Inline())
	}
	return fmt.Sprintf("%s %v %s", stampVerb, topLeft, p.Inline())
}

// WithPlan returns a stamp with its plan in place of its file, and any other command as it is. A game
// opens no files, so that its log is all that a replay needs, and a shared save can make it read none.
func (c Command) WithPlan(open func(file string) (*plan.Plan, error)) (Command, error) {
	if c.Verb != stampVerb {
		return c, nil
	}
	var a stampArgs
	in := arg.NewInput(c.line)
	in.Verb()
	if err := a.Form().Parse(in); err != nil {
		return c, err
	}
	if _, _, isInline := plan.CutInline(a.file); isInline {
		return c, nil
	}
	p, err := open(a.file)
	if err != nil {
		return c, err
	}
	return Parse(StampLine(a.at, a.flip, p))
}

func stamp(g Game, a stampArgs) (Effect, error) {
	name, source, isInline := plan.CutInline(a.file)
	if !isInline {
		return Effect{}, errors.New(`no file can be read here, so give the plan itself, as in: stamp 3,4 "hall" <<"picture:\n...."`)
	}
	p, err := plan.Parse(name, strings.NewReader(source))
	if err != nil {
		return Effect{}, err
	}
	layout, err := g.View.Layout(p)
	if err != nil {
		return Effect{}, err
	}
	s := stamping{Game: g, layout: layout.Placed(a.at, a.flip)}
	return s.effect(), nil
}

// stamping is what a layout adds to the game.
type stamping struct {
	Game
	layout     plan.Layout
	stockpiles []plan.Stockpile
	wires      []signal.Wire
	leftOut    []plan.Omission
}

func (s *stamping) effect() Effect {
	draft, anchors, leftOut := s.Orders.DraftLayout(s.layout)
	s.leftOut = leftOut
	s.Orders.Suppose(draft, func() {
		s.planStockpiles()
		s.Signals.ForeseeRewiring(func(trial *signal.Network) { s.planWires(trial, anchors) })
	})
	effect := Effect{
		draft:   draft,
		tiles:   s.tilesBeyond(draft.Tiles()),
		whyNone: "all of the plan is built or ordered there already",
		note:    strings.TrimSpace(DescribeOmissions(s.leftOut) + " " + draft.Flaw()),
		leftOut: s.leftOut,
		apply: func() {
			for _, pile := range s.stockpiles {
				s.Orders.Stockpile([]world.Point{pile.At}, pile.Filter)
			}
			s.addWires(s.Signals)
		},
	}
	if len(s.wires) > 0 {
		effect.rewires = s.addWires
	}
	return effect
}

func (s *stamping) leaveOut(what string, at world.Point, why string) {
	s.leftOut = append(s.leftOut, plan.NewOmission(what, at, why))
}

func (s *stamping) planStockpiles() {
	for _, pile := range s.layout.Stockpiles {
		if !s.World.Contains(pile.At) {
			continue // its tile has been left out
		}
		filter, _, exists := s.Orders.StockpileAt(pile.At)
		switch {
		case exists && slices.Equal(filter, pile.Filter):
		case exists:
			s.leaveOut("stockpile", pile.At, fmt.Sprintf("there is one with another filter at %v", pile.At))
		case len(s.Orders.Storable(pile.At.Around(0))) == 0:
			s.leaveOut("stockpile", pile.At, fmt.Sprintf("%v is not a free tile with a floor", pile.At))
		default:
			s.stockpiles = append(s.stockpiles, pile)
		}
	}
}

// planWires lays each wire in a trial, since every one takes room from the next.
func (s *stamping) planWires(trial *signal.Network, anchors map[int]world.Point) {
	for _, wanted := range s.layout.Wires {
		from, hasSource := anchors[wanted.From]
		to, hasTarget := anchors[wanted.To]
		at := s.layout.Things[wanted.From].At
		if !hasSource || !hasTarget {
			s.leaveOut("wire", at, "one of its ends is left out")
			continue
		}
		if slices.Contains(trial.Wires(), signal.Wire{From: from, To: to, Inverted: wanted.Inverted}) {
			continue
		}
		wire, err := trial.Plan(from, to, wanted.Inverted)
		if err != nil {
			s.leaveOut("wire", at, err.Error())
			continue
		}
		trial.Add(wire)
		s.wires = append(s.wires, wire)
	}
}

func (s *stamping) addWires(n *signal.Network) {
	for _, wire := range s.wires {
		n.Add(wire)
	}
}

// tilesBeyond lists the tiles that gain a stockpile or a wire, and no mark.
func (s *stamping) tilesBeyond(marked []world.Point) (tiles []world.Point) {
	for _, pile := range s.stockpiles {
		tiles = append(tiles, pile.At)
	}
	for _, wire := range s.wires {
		tiles = append(tiles, wire.From, wire.To)
	}
	slices.SortFunc(tiles, world.Point.Compare)
	return slices.DeleteFunc(slices.Compact(tiles), func(p world.Point) bool {
		_, found := slices.BinarySearchFunc(marked, p, world.Point.Compare)
		return found
	})
}

// DescribeOmissions has a sentence for each kind of thing and cause, with the first place where that applies.
func DescribeOmissions(omissions []plan.Omission) string {
	const maxSentences = 6
	var firsts []plan.Omission
	type group struct{ what, cause string }
	counts := map[group]int{}
	for _, o := range omissions {
		counts[group{o.What, o.Cause}]++
		if counts[group{o.What, o.Cause}] == 1 {
			firsts = append(firsts, o)
		}
	}
	var sentences []string
	untold := len(omissions)
	for _, o := range firsts[:min(len(firsts), maxSentences)] {
		count := counts[group{o.What, o.Cause}]
		untold -= count
		if count > 1 {
			o.What += fmt.Sprintf(" (%d)", count)
		}
		sentences = append(sentences, fmt.Sprintf("Left out: %s, as %s.", o.What, o.Why))
	}
	if untold > 0 {
		sentences = append(sentences, fmt.Sprintf("Left out for other reasons: %d more.", untold))
	}
	return strings.Join(sentences, " ")
}
