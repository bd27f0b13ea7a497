package ui

import (
	"cmp"
	"context"
	"errors"
	"sync/atomic"
	"time"

	"colony/internal/app/play"
	"colony/ui/internal/console"
	"colony/ui/internal/help"
	"colony/ui/internal/ingame"
	"colony/ui/internal/menus"
	"colony/ui/internal/screen"
	"colony/ui/internal/settings"
	"colony/ui/internal/window"
)

// app joins the window to the game in play. It is the App of packages menus and
// ingame. Apart from session and faults, it belongs to the event loop.
type app struct {
	options Options
	folder  play.Folder
	window  *window.Window
	menus   *menus.Menus
	console *console.Log

	settingsErr error // found on loading them, for the first page to show

	game    *ingame.Context              // nil on the title screen
	session atomic.Pointer[play.Session] // the game's, for run to close

	faults      chan *play.Fault // holds the first panic
	interrupted <-chan struct{}  // by a signal
}

func newApp(terminal *screen.Screen, folder play.Folder, options Options) *app {
	a := &app{
		options: options,
		folder:  folder,
		window:  window.New(terminal),
		console: &cmp.Or(options.Console, new(Console)).log,
		faults:  make(chan *play.Fault, 1),
	}
	a.menus = &menus.Menus{App: a, Window: a.window, Saves: folder, Mods: options.Mods, Ironman: options.Ironman}
	a.window.OnHelp = a.openHelp
	a.window.OnSuspend = a.suspend
	return a
}

func (a *app) loadSettings(file settings.File) {
	chosen, err := file.Load()
	a.menus.SettingsFile = file
	a.settingsErr = err
	a.ApplySettings(chosen)
}

func (a *app) ApplySettings(chosen settings.Settings) {
	a.window.Apply(chosen)
	if a.game != nil {
		a.setPauses(a.game.Game.Session)
		a.game.LoadRules() // the painter depends on the display, and the keys of mods on the player's
	}
}

func (a *app) OpenSettings() { a.menus.OpenSettings() }

func (a *app) OpenLoadMenu() { a.menus.OpenLoadMenu() }

func (a *app) openHelp() {
	if a.game != nil {
		help.OpenInGame(a.game)
	} else {
		help.Open(a.window)
	}
}

func (a *app) openFirstPage() {
	o := a.options
	switch {
	case o.Replay != nil:
		a.showGame(play.Watch(o.Replay, o.Game))
	case o.Game != nil && o.Series != nil:
		a.showGame(play.Resume(o.Game, o.Series))
	case o.Game != nil:
		a.showGame(play.Start(o.Game, a.folder))
	default:
		a.menus.ShowTitle()
		if o.Load != "" {
			a.Load(o.Load)
		}
	}
	if o.Notice != "" {
		a.window.Inform(o.Notice)
	}
	if a.settingsErr != nil {
		const outcome = "The game starts on its defaults, and leaves the file as it is."
		a.menus.ShowSettingsError("A mistake in the settings", a.settingsErr, outcome)
	}
}

// run returns once the terminal is restored and the colony is saved.
func (a *app) run(interrupted context.Context) error {
	loopEnded := make(chan struct{})
	a.interrupted = interrupted.Done()
	go func() {
		defer close(loopEnded)
		a.catch(func() {
			if a.window.Depth() == 0 {
				a.openFirstPage()
			}
			a.window.Run()
		})
	}()
	var fault *play.Fault
	select {
	case fault = <-a.faults:
	case <-loopEnded:
	case <-interrupted.Done():
	}

	stopped := make(chan struct{})
	a.Go(func() {
		defer close(stopped)
		a.window.Stop()
		<-loopEnded
	})
	waitBriefly(stopped)
	var err error
	if session := a.session.Load(); session != nil {
		err = session.Close() // which also reports a game that broke
	}
	waitBriefly(stopped) // a frame may have been waiting for the game

	if fault == nil && len(a.faults) > 0 {
		fault = <-a.faults
	}
	if fault != nil {
		err = errors.Join(reportFault(fault, a.folder.CrashFolder()), err)
	}
	return err
}

// waitBriefly gives up, since a terminal that has stopped reading blocks a frame for ever.
func waitBriefly(done <-chan struct{}) {
	const timeout = 500 * time.Millisecond
	select {
	case <-done:
	case <-time.After(timeout):
	}
}

// Go starts a goroutine whose panic ends the game in good order.
func (a *app) Go(work func()) { go a.catch(work) }

// catch makes run return if work panics.
func (a *app) catch(work func()) {
	fault := play.Catch(work)
	if fault == nil {
		return
	}
	select {
	case a.faults <- fault:
	default:
	}
}
