package script

import (
	"colony/internal/game/question"
	"colony/internal/lua/script/internal/alert"
	"colony/internal/lua/script/internal/panel"
)

type (
	// Alert is one that a script has raised.
	Alert = alert.Alert
	// IncidentSpec is a kind of happening for which the player chooses a reaction.
	IncidentSpec = alert.IncidentSpec
	// Reaction is what the terminal game does about an incident.
	Reaction = alert.Reaction
	// Panels are the lines and buttons that mods give to entities.
	Panels = panel.Panels
)

// The reactions.
const (
	Pause   = alert.Pause
	Slow    = alert.Slow
	Nothing = alert.Nothing
)

// Announcements returns the incidents that scripts have raised after the first so many, and how many there have been.
func (r *Runtime) Announcements(seen int) (latest []alert.Announcement, made int) {
	return r.announcements.Since(seen)
}

// Alerts lists those that scripts have raised, oldest first. Do not change them.
func (r *Runtime) Alerts() []Alert { return r.alerts.All() }

// Panels returns those of a runtime that has been bound.
func (r *Runtime) Panels() *Panels { return r.panels }

// AnswerHandlers returns the scripts that questions name. They work once the runtime is bound.
func (r *Runtime) AnswerHandlers() question.Handlers { return r.events }

// callingMod names the mod that wrote the function which the game is calling.
func (r *Runtime) callingMod() string {
	for _, m := range r.mods.Loaded() {
		if m.Globals == r.callbacks.CurrentGlobals() {
			return m.Name
		}
	}
	return ""
}
