package command

import (
	"fmt"
	"strconv"

	"colony/internal/game/question"
	"colony/internal/sim/command/arg"
	"colony/world"
)

// choiceCommands take one of the choices that scripts offer. None can be undone.
var choiceCommands = Table[Game, Effect]{
	Declare(Usage{
		Verb:  "answer",
		About: "Choose option N of a question, with an amount for each row if it has a list.",
	}, answer),
	Declare(Usage{
		Verb:  "press",
		About: "Press button N on the panel of a building or a creature.",
	}, press),
}

type answerArgs struct {
	id int
	question.Answer
}

func (a *answerArgs) Form() arg.Form {
	return arg.Form{arg.Integer(&a.id).Called("ID", questionIDs), arg.Integer(&a.Option), arg.Integers("AMOUNT", &a.Amounts)}
}

func questionIDs(c arg.Context) (ids []string) {
	for _, q := range c.Questions() {
		ids = append(ids, strconv.Itoa(q.ID))
	}
	return ids
}

func answer(g Game, a answerArgs) (Effect, error) {
	closed, err := g.Questions.Check(a.id, a.Answer)
	if err != nil {
		return Effect{}, err
	}
	return Effect{apply: func() { g.Questions.Close(closed) }, skipUndo: true}, nil
}

type pressArgs struct {
	who    string
	at     world.Point
	button int
}

func (a *pressArgs) Form() arg.Form {
	return arg.Form{arg.TileOr(&a.at, arg.Who(&a.who, nil)), arg.Integer(&a.button)}
}

func press(g Game, a pressArgs) (Effect, error) {
	id, err := pressed(g, a)
	if err != nil {
		return Effect{}, err
	}
	panels := g.Scripts.Panels()
	if err := panels.Check(id, a.button); err != nil {
		return Effect{}, err
	}
	return Effect{apply: func() { panels.Press(id, a.button) }, skipUndo: true}, nil
}

// pressed finds the entity whose button is meant. On a tile, a building comes first.
func pressed(g Game, a pressArgs) (world.ID, error) {
	if a.who != "" {
		id, err := g.View.Find(a.who)
		if err == nil && !g.World.Seen(g.World.Place(id)) {
			err = fmt.Errorf("%s has not been seen", a.who)
		}
		return id, err
	}
	for _, f := range g.View.Figures(a.at.Around(0)) {
		if g.Scripts.Panels().HasButtons(f.ID) {
			return f.ID, nil
		}
	}
	return 0, fmt.Errorf("nothing at %v has buttons", a.at)
}
