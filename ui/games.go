package ui

import (
	"errors"
	"slices"

	"colony/internal/app/planfile"
	"colony/internal/app/play"
	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/internal/tools/steward"
	"colony/ui/internal/gamepage"
	"colony/ui/internal/ingame"
	"colony/ui/internal/model"
	"colony/ui/internal/settings"
	"colony/ui/internal/style"
	"colony/ui/internal/widget"
)

// StartNew begins a new game, with the mods that the player has chosen.
func (a *app) StartNew(configure func(*sim.Options)) {
	game, err := a.newGame(configure)
	if err == nil {
		err = a.leave()
	}
	if err != nil {
		a.showCannotStart(err)
		return
	}
	a.showGame(play.Start(game, a.folder))
}

func (a *app) newGame(configure func(*sim.Options)) (*sim.Game, error) {
	options, err := a.options.Mods.ForNewGame()
	if err != nil {
		return nil, err
	}
	options.Print = a.console.Print
	configure(&options)
	return sim.New(options)
}

// Load asks what to do if the save's mods are not as they were.
func (a *app) Load(path string) {
	options := a.savedGameOptions()
	options.RefuseChanged = true
	a.load(path, options)
}

func (a *app) load(path string, options sim.Options) {
	game, series, err := a.folder.Load(path, options)
	if problems, ok := errors.AsType[*sim.ModsError](err); ok {
		a.menus.AskAboutMods(problems, func(without []string) {
			retry := a.savedGameOptions()
			retry.Without = slices.Concat(options.Without, without)
			a.load(path, retry)
		})
		return
	}
	if damage, ok := errors.AsType[*play.DamagedError](err); ok {
		a.menus.OfferPreviousSave(damage)
		return
	}
	if err == nil {
		err = a.leave()
	}
	if err != nil {
		series.Release()
		a.showCannotStart(err)
		return
	}
	a.showGame(play.Resume(game, series))
	if modsChanged := !options.RefuseChanged; modsChanged && !a.game.Game.Ironman {
		a.window.Inform("The colony goes on. The old save is left as it is.")
	}
}

// Replay watches the history of a save.
func (a *app) Replay(path string) {
	replay, game, err := sim.OpenReplay(path, a.savedGameOptions())
	if err == nil {
		err = a.leave()
	}
	if err != nil {
		a.showCannotStart(err)
		return
	}
	a.showGame(play.Watch(replay, game))
}

// savedGameOptions say where a game that exists already can find its mods.
func (a *app) savedGameOptions() sim.Options {
	options, _ := a.options.Mods.ForSave() // a game names any mod of its own that it cannot find
	options.Print = a.console.Print
	return options
}

// showCannotStart is for a game that could not be opened, or one in play that could
// not be saved. Either way, the one in play goes on.
func (a *app) showCannotStart(err error) {
	widget.ShowMessage(a.window, "Cannot start", style.Error(err))
}

// showGame replaces every page with that of a session.
func (a *app) showGame(session *play.Session) {
	a.menus.StopReadingSaves()
	if a.options.Steward {
		session.SetPilot(func(g *sim.Game) { steward.GiveOrders(g) })
	}
	a.setPauses(session)
	a.session.Store(session)
	game := &model.Game{Session: session, Console: a.console, Steward: a.options.Steward, Options: a.savedGameOptions}
	game.Plans = planfile.Library(a.folder.PlanFolder())
	a.game = ingame.New(a, a.window, game)
	a.window.Reset(gamepage.New(a.game))
	a.Go(func() { a.window.Pace(session.Changed(), session.Closed()) })
}

// setPauses tells a session how to react to incidents. A game that the bot plays runs on unwatched.
func (a *app) setPauses(session *play.Session) {
	if a.options.Steward {
		return
	}
	chosen := a.window.Settings
	session.ReactWith(func(spec view.IncidentSpec) view.Reaction { return chosen.Reaction(settings.ForIncident(spec)) })
}

// DeclaredIncidents implements menus.App.
func (a *app) DeclaredIncidents() []view.IncidentSpec {
	if a.game != nil {
		return model.Read(a.game.Game, view.Reader.DeclaredIncidents)
	}
	options, _ := a.options.Mods.ForNewGame() // the title screen says why mods do not load
	declared, _ := sim.DeclaredIncidents(options)
	return declared
}

// leave ends the game in play, if there is one, unless it cannot be saved.
func (a *app) leave() error {
	session := a.session.Load()
	if session == nil {
		return nil
	}
	session.SetPaused(true)
	if err := session.Autosave(); err != nil {
		return err
	}
	_ = session.Close() // there is nothing left to save
	a.session.Store(nil)
	a.game = nil
	return nil
}

func (a *app) LeaveToTitle() { a.leaveThen(a.menus.ShowTitle) }

func (a *app) LeaveToExpedition() {
	a.leaveThen(func() {
		a.menus.ShowTitle()
		a.menus.OpenExpedition()
	})
}

func (a *app) LeaveAndQuit() { a.leaveThen(a.window.Stop) }

// leaveThen stays in a game that cannot be saved, so that the player can put the cause right.
func (a *app) leaveThen(next func()) {
	if err := a.leave(); err != nil {
		widget.ShowMessage(a.window, "Not saved", style.Error(err), nil, style.Plain.Line("Ctrl-C quits all the same."))
		return
	}
	next()
}

// ChronicleFolder implements ingame.App.
func (a *app) ChronicleFolder() string { return a.folder.ChronicleFolder() }
