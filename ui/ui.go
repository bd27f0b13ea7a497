// Package ui is the game in a terminal.
//
// The screen is a stack of pages: the title or the map at the bottom, and panels
// over it. Each frame is drawn whole, from copies that a play.Session hands out,
// so a page keeps nothing but where the player is in it. A page declares its
// keys as data, and that one list drives the keyboard, the bottom line, the
// buttons for the mouse and the help.
//
// Every order is written as a command line, exactly as `colony run` would have
// it. A dig goes one way: app.press finds the key's binding, which puts a tool in
// the player's hand; colony.useTool has the tool write "dig 3,4 6,4"; and
// colony.command parses that and gives it to the session, which applies it
// between two ticks. Nothing calls back: the next frame shows the marks.
//
// tview runs the event loop and edits text. Everything else is drawn through
// the canvas package, because tview's lists and tables read names as markup.
package ui

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"colony/internal/app/play"
	"colony/internal/lua/modkit"
	"colony/internal/sim"
	"colony/ui/internal/screen"
	"colony/ui/internal/settings"
)

// Options say how the game starts. The zero Options open the title screen.
type Options struct {
	Game    *sim.Game     // nil opens the title screen
	Series  *play.Series  // that Game saves to, if it was loaded
	Replay  *sim.Replay   // if set, Game is its start, and is only watched
	Ironman bool          // for the new colonies of the title screen
	Load    string        // with no Game, a save to load over the title screen, asking about its mods
	Mods    modkit.Choice // for games that are started or loaded from the screen
	ASCII   bool          // draw with ASCII characters only, whatever the settings say
	Console *Console      // has what Game's mods print; may be nil
	Steward bool          // the bot plays, while the player watches and may give orders too
}

// NameDefaultKeys puts the default key of each action in place of its name, as in "{dig}",
// for a goal's hint that is read away from the screen.
func NameDefaultKeys(hint string) string { return settings.Settings{}.NameKeys(hint) }

// Run plays until the player quits, the terminal goes or a signal comes. In each
// case it saves the colony and restores the terminal.
func Run(options Options) error {
	// Listen first, or a signal could find the terminal raw and nobody to restore it.
	interrupted, stopListening := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stopListening()

	terminal, err := screen.Open(options.ASCII)
	if err != nil {
		return err
	}
	defer func() {
		if cause := recover(); cause != nil {
			terminal.Fini()
			panic(cause)
		}
	}()
	a := newApp(terminal, play.DefaultFolder(), options)
	a.loadSettings(settings.DefaultFile())
	return a.run(interrupted)
}

// run returns once the colony is saved.
func (a *app) run(interrupted context.Context) (err error) {
	ended := make(chan struct{})
	a.interrupted = interrupted.Done()
	a.spawn(func() {
		defer close(ended)
		a.loop()
		a.end(nil)
	})
	select {
	case err = <-a.ending:
	case <-interrupted.Done():
	}
	a.stop(ended)
	if session := a.session.Load(); session != nil {
		err = errors.Join(err, session.Close()) // which also reports a game that broke
	}
	return err
}

// spawn starts a goroutine whose panic ends the game in good order.
func (a *app) spawn(work func()) {
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				a.end(fmt.Errorf("the screen broke (%v)", cause))
			}
		}()
		work()
	}()
}

// end has run return, for the first of the causes that it is given.
func (a *app) end(cause error) {
	select {
	case a.ending <- cause:
	default:
	}
}

// stop restores the terminal, unless that has stopped reading, which blocks a
// frame for ever.
func (a *app) stop(ended <-chan struct{}) {
	const patience = 500 * time.Millisecond
	stopped := make(chan struct{})
	a.spawn(func() {
		defer close(stopped)
		a.events.Stop()
		<-ended
	})
	select {
	case <-stopped:
	case <-time.After(patience):
	}
}

// loop handles events until it is stopped.
func (a *app) loop() {
	if a.pages == nil {
		a.openFirstPage()
	}
	// Its only error is a lost terminal, which is just one more way to leave.
	_ = a.events.Run()
}
