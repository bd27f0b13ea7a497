package sim

import (
	"colony/internal/sim/command"
	"colony/internal/sim/view"
)

// View returns the game's views, through which it cannot be changed.
func (g *Game) View() view.Reader {
	return view.NewReader(g.systems, &g.viewCache, view.Attempt{Ironman: g.ironman, Rewinds: g.rewinds})
}

// Do applies a command, and counts the tiles that it took. A command that is
// refused changes nothing.
func (g *Game) Do(c command.Command) (applied int, err error) {
	// If the command panics, this stays set for the crash file. A deferred call would clear it.
	g.applying = c.String()
	applied, err = g.apply(c)
	g.applying = ""
	return applied, err
}

func (g *Game) apply(c command.Command) (applied int, err error) {
	effect, err := command.Check(g.forCommands(), c)
	if err != nil {
		return 0, err
	}
	g.systems.Scripts.BeginTurn()
	applied = effect.Apply(g.forCommands(), c)
	g.systems.Settle()
	g.history.note(g.Tick(), c.String())
	g.viewCache.Clear()
	return applied, nil
}

// Preview says what a command would do, without doing it.
func (g *Game) Preview(c command.Command) view.Preview { return command.Preview(g.forCommands(), c) }

func (g *Game) forCommands() command.Game { return command.Game{Set: g.systems, View: g.View()} }
