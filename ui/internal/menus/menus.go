// Package menus has the screens that need no game: the title and what it leads to,
// the list of saves, the mods and the settings.
package menus

import (
	"colony/internal/app/play"
	"colony/internal/lua/modkit"
	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/ui/internal/settings"
	"colony/ui/internal/window"
)

// Menus is what those screens share. It outlasts any one game.
type Menus struct {
	App          App
	Window       *window.Window
	Saves        play.Folder
	Mods         modkit.Choice
	SettingsFile settings.File
	Ironman      bool // for the next new colony

	chosenStart string    // of the next new colony; empty until the player chooses one
	knownStarts *starts   // nil until they are read
	difficulty  string    // of the next new colony; empty for the default
	saveList    *saveList // the last that was opened
}

// App does what the player chooses. Its methods show their own errors.
type App interface {
	// StartNew has a function set the options of the new game.
	StartNew(configure func(*sim.Options))
	Load(path string)
	Replay(path string)
	ApplySettings(chosen settings.Settings)
	// DeclaredIncidents lists those of the game in play, or else those that a new one would have.
	DeclaredIncidents() []view.IncidentSpec
	// Go runs work in the background.
	Go(work func())
}
