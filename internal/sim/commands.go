package sim

import (
	"colony/internal/sim/command"
	"colony/internal/sim/view"
)

// View returns the game's views, through which it cannot be changed.
func (g *Game) View() view.Reader {
	return view.NewReader(g.systems, &g.viewCache, view.Attempt{Ironman: g.ironman, Rewinds: g.rewinds})
}

// Do applies a command. One that is refused changes nothing.
func (g *Game) Do(c command.Command) (command.Outcome, error) {
	// If the command panics, this stays set for the crash file. A deferred call would clear it.
	g.applying = c.String()
	outcome, err := g.apply(c)
	g.applying = ""
	return outcome, err
}

func (g *Game) apply(c command.Command) (command.Outcome, error) {
	effect, err := command.Check(g.forCommands(), c)
	if err != nil {
		return command.Outcome{}, err
	}
	g.systems.Scripts.BeginTurn()
	outcome := effect.Apply(g.forCommands(), c)
	g.systems.Settle()
	g.history.note(g.Tick(), c.String())
	g.viewCache.Clear()
	return outcome, nil
}

// Preview says what a command would do, without doing it.
func (g *Game) Preview(c command.Command) view.Preview { return command.Preview(g.forCommands(), c) }

func (g *Game) forCommands() command.Game { return command.Game{Set: g.systems, View: g.View()} }

func (g *Game) doLine(line string) error {
	c, err := command.Parse(line)
	if err != nil {
		return err
	}
	_, err = g.Do(c)
	return err
}
