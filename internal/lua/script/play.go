package script

import (
	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/script/internal/declare"
	"colony/internal/lua/script/internal/entity"
	"colony/internal/lua/script/internal/gameapi"
	"colony/internal/lua/script/internal/mods"
	"colony/world"
)

// Host is the game that scripts act on.
type Host = gameapi.Host

// Bind joins the runtime to a game whose minds have all their built-in words.
func (r *Runtime) Bind(host Host) error {
	w := host.World
	filters := entity.NewFilters(w, host.Life, r.Rules.Life.Traits, r.scripts.Components)
	r.host = host
	r.callbacks.Bind(w, func() world.Point { return host.Orders.Homes()[0] })
	r.handles.Bind(w)
	r.memories.Bind(w, r.scripts.Memories)
	r.api.Bind(host, filters)
	for _, word := range r.yielded {
		host.Minds.Alias(word, mods.Yielded(word))
	}
	r.scripts.Vocabulary.Register(&host.Minds.Library)
	if err := r.trees.Bind(w, host.Walkers, host.Minds); err != nil {
		return err
	}
	if err := r.events.Bind(w, host.Story, host.Life, r.scripts.Handlers, filters); err != nil {
		return err
	}
	if err := r.api.RegisterSegments(r.scripts.Segments, r.storages()); err != nil {
		return err
	}
	w.Register(declare.ScriptComponent, component{r})
	r.panels = &Panels{ByKind: r.scripts.Panels, Handles: r.handles, Till: host.Till}
	return r.panels.Validate()
}

// storages lists the storage of each mod, the base game's first.
func (r *Runtime) storages() (tables []*lua.LTable) {
	for _, m := range r.mods.Loaded() {
		tables = append(tables, m.Storage)
	}
	return tables
}

// component is the [world.Component] for what scripts keep about each entity.
type component struct{ runtime *Runtime }

// Attach starts the entity's handlers. Its memory and its handle are made on first use.
func (c component) Attach(id world.ID, kind *world.Kind) { c.runtime.events.Attach(id, kind) }

func (c component) Detach(id world.ID) {
	c.runtime.memories.Delete(id)
	c.runtime.handles.Delete(id)
	c.runtime.events.Detach(id)
}

// BeginTurn renews the budget that scripts share. Call it before each tick and each command.
func (r *Runtime) BeginTurn() { r.callbacks.BeginTurn() }

// Upkeep runs the handlers of this tick, and the timers that are due.
func (r *Runtime) Upkeep() {
	r.events.Tick()
	r.alerts.Upkeep(r.host.World)
}

// Failures lists the errors that scripts have met in play.
func (r *Runtime) Failures() []string { return r.callbacks.Failures() }

// ClearFailures switches every failed function on again, for when the mods have changed.
func (r *Runtime) ClearFailures() { r.callbacks.ClearFailures() }
