// Package ui is the game in a terminal. This package starts, loads and leaves games,
// and ends in good order. The screen is made by those under internal, from the top down:
//
//	menus     the title, the saves, the mods and the settings
//	gamepage  the page of a game in play
//	controls  what each key does on the map
//	hud       the top line, the sidebar and the log
//	panels    what opens over a game; help is the help and the reference
//	ingame    the context that those five share
//	tool      giving a command by pointing at the map
//	leading   turning keys into the moves of a led dwarf
//	viewport  the map's camera and cursor; mapview paints it, and sprite its close view's figures
//	model     the session, and the last copies of its views; console keeps what mods print
//	widget    lists, grids, text and prompts, on tview's widgets
//	window    tview's event loop and pages, the notice and the key bar
//	settings  the player's choices, in their file; keymap names what keys do
//	canvas    styled text in rectangles; style and describe make common lines
//	screen    sends tcell only the cells that change
//	tty       mends the terminal's input before tcell reads it
//
// Each frame is drawn whole, from copies that a play.Session hands out, so a page
// keeps nothing but where the player is in it.
//
// A dig goes one way. The window finds the key's binding, which picks up a tool. The
// tool writes "dig 3,4 6,4", exactly as `colony run` would have it, and the model
// gives that to the session, which applies it between two ticks. Nothing calls back:
// the next frame shows the marks.
package ui

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"colony/internal/app/play"
	"colony/internal/lua/modkit"
	"colony/internal/sim"
	"colony/ui/internal/console"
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
	Notice  string        // shown under the first page, until a key is pressed
}

// NameDefaultKeys puts the default key of each action in place of its name, as in "{dig}",
// for a goal's hint that is read away from the screen.
func NameDefaultKeys(hint string) string { return settings.Settings{}.NameKeys(hint) }

// Console keeps the latest lines that mods have printed. It is safe for
// concurrent use, and the zero Console is empty.
type Console struct{ log console.Log }

// Print adds a line, or counts it if it repeats the last.
func (c *Console) Print(text string) { c.log.Print(text) }

// Run plays until the player quits, the terminal goes or a signal comes. In each
// case it saves the colony and restores the terminal.
func Run(options Options) error {
	// Listen first, or a signal could find the terminal raw and nobody to restore it.
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}
	interrupted, stopListening := signal.NotifyContext(context.Background(), signals...)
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
