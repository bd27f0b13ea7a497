package ui

import (
	"errors"
	"slices"

	"colony/internal/app/play"
	"colony/internal/sim"
	"colony/internal/tools/steward"
)

// start begins a new game, with the mods that the player has chosen.
func (a *app) start(create func(sim.Options) (*sim.Game, error)) {
	options, err := a.options.Mods.ForNewGame()
	var game *sim.Game
	options.Print = a.console.Print
	if err == nil {
		game, err = create(options)
	}
	a.switchTo(func() { a.begin(game, nil) }, err)
}

func (a *app) startSeed(seed uint64) {
	a.start(func(options sim.Options) (*sim.Game, error) {
		options.Seed, options.Difficulty, options.Ironman = seed, a.difficulty, a.options.Ironman
		return sim.New(options)
	})
}

func (a *app) startLatest() {
	switch found, err := a.folder.List(); {
	case err != nil:
		a.complain(err)
	case len(found) == 0:
		a.complain(errors.New("there is no save to continue yet"))
	default:
		a.startSaved(found[0].Path)
	}
}

// startSaved asks what to do if the save's mods are not as they were.
func (a *app) startSaved(path string) { a.load(path, nil, true) }

func (a *app) load(path string, without []string, askIfChanged bool) {
	options := a.gameOptions()
	options.Without, options.RefuseChanged = without, askIfChanged
	game, series, err := a.folder.Load(path, options)
	if problems, ok := errors.AsType[*sim.ModsError](err); ok {
		a.open(newModsQuestion(a, problems, func(more []string) { a.back(); a.load(path, slices.Concat(without, more), false) }))
		return
	}
	if damage, ok := errors.AsType[*play.DamagedError](err); ok {
		a.open(newDamageQuestion(a, damage))
		return
	}
	if !a.switchTo(func() { a.begin(game, series) }, err) {
		series.Release()
	} else if !askIfChanged && !a.pages[0].(*colony).ironman {
		a.inform("The colony goes on. The old save is left as it is.")
	}
}

func (a *app) startReplay(path string) {
	replay, game, err := sim.OpenReplay(path, a.gameOptions())
	a.switchTo(func() { a.showColony(play.Watch(replay, game)) }, err)
}

// gameOptions say where a game that exists already can find its mods.
func (a *app) gameOptions() sim.Options {
	options, _ := a.options.Mods.ForSave() // a game names any mod of its own that it cannot find
	options.Print = a.console.Print
	return options
}

// switchTo saves the colony in play, if there is one, and begins another. If that
// could not be opened, or the save fails, the first goes on.
func (a *app) switchTo(begin func(), err error) (switched bool) {
	if err == nil {
		err = a.leave()
	}
	if err != nil {
		a.open(newMessage(a, "Cannot start", complaint(err)))
		return false
	}
	begin()
	return true
}

// begin opens the map of a game, paused. A new game has no series yet.
func (a *app) begin(game *sim.Game, series *play.Series) {
	if series == nil {
		a.showColony(play.Start(game, a.folder))
	} else {
		a.showColony(play.Resume(game, series))
	}
}

func (a *app) showColony(session *play.Session) {
	a.saveList.stop()
	if a.options.Steward {
		session.SetPilot(func(g *sim.Game) { steward.Attend(g) })
	}
	a.choosePauses(session)
	a.session.Store(session)
	a.pages = []page{newColony(a, session)}
	a.spawn(func() { a.redrawOnChange(session) })
}

// leave ends the colony in play, unless it cannot be saved.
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
	return nil
}

// leaveThen stays in a colony that cannot be saved, so that the player can mend
// the cause.
func (a *app) leaveThen(next func()) {
	if err := a.leave(); err != nil {
		a.open(newMessage(a, "Not saved", complaint(err), nil, say(plain, "Ctrl-C quits all the same.")))
		return
	}
	next()
}
