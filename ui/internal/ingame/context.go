// Package ingame has the [Context] that the panels, the keys and the sidebar of a
// game all work with, and the few actions that span its parts.
package ingame

import (
	"image"

	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/ui/internal/describe"
	"colony/ui/internal/keymap"
	"colony/ui/internal/leading"
	"colony/ui/internal/model"
	"colony/ui/internal/tool"
	"colony/ui/internal/viewport"
	"colony/ui/internal/window"
)

// Context is the parts of a game's screen.
type Context struct {
	App    App
	Window *window.Window
	Game   *model.Game
	Map    *viewport.Map
	Tools  *tool.Placer
	Leader *leading.Leader

	Sidebar image.Rectangle // where it was last drawn
	Docked  window.Page     // the last panel that was opened in the sidebar's place
	History History

	Spoiled map[string]int // how many of each goal's spoilers the player has asked for
}

// App is what lies outside the game in play.
type App interface {
	StartNew(configure func(*sim.Options))
	OpenLoadMenu()
	OpenSettings()
	ChronicleFolder() string
	// These save first, and stay in the game if they cannot.
	LeaveToTitle()
	LeaveToExpedition()
	LeaveAndQuit()
}

// History is what the player has typed or chosen, to be offered again.
type History struct {
	Commands     []string // oldest first
	SaveName     string
	ScenarioPath string
	PlanName     string       // of the plan that was last taken or saved
	Copied       *view.Copied // the area that was last copied

	Building, Recipe string         // last chosen in their lists
	Counts           map[string]int // of standing orders, by verb and item

	// The letters that pick the rows of those lists, by row ID.
	BuildingKeys, RecipeKeys map[string]string
}

// New puts together the parts for a game.
func New(app App, w *window.Window, game *model.Game) *Context {
	game.LoadRules()
	m := viewport.New(w, game)
	tools := tool.NewPlacer(w, game, m)
	m.Placer = tools
	leader := leading.New(w, game, m)
	m.Leader = leader
	history := History{Counts: map[string]int{}, BuildingKeys: map[string]string{}, RecipeKeys: map[string]string{}}
	return &Context{History: history, App: app, Window: w, Game: game, Map: m, Tools: tools, Leader: leader, Spoiled: map[string]int{}}
}

// LoadRules must follow a reload, a jump in time and a change of settings.
func (c *Context) LoadRules() {
	c.Game.LoadRules()
	c.Map.LoadRules()
	c.Tools.LoadRules()
}

// Order gives the game a command, and shows any refusal as the notice.
func (c *Context) Order(line string) (accepted bool) {
	_, err := c.Game.Do(line)
	if err != nil {
		c.Window.ShowError(err)
	}
	return err == nil
}

// OrderAndSay is Order, with a notice if the command is accepted.
func (c *Context) OrderAndSay(line, answer string) {
	accepted := c.Order(line)
	if accepted {
		c.Window.Inform(answer)
	}
}

// Seek takes a replay to a tick.
func (c *Context) Seek(tick int) {
	if err := c.Game.Session.Seek(tick, c.Game.Options()); err != nil {
		c.Window.ShowError(err)
	}
	c.LoadRules()
}

// GoToAlert shows an alert's place, or follows its foe.
func (c *Context) GoToAlert(alert view.Alert) {
	c.Map.Show(alert.At)
	if model.IsSighting(alert) {
		c.Map.FollowFoeOfAlert()
	}
	for _, colonist := range c.Game.Colonists {
		if colonist.ID == alert.Who {
			c.Map.Follow(colonist.Figure)
		}
	}
	c.Window.Notice = describe.Alert(alert)
}

// ClockBindings run, pause and pace the game. The first is the pause key.
func (c *Context) ClockBindings() []keymap.Binding {
	session := c.Game.Session
	paused := session.Status().Paused
	label := "pause"
	if paused {
		label = "run"
	}
	return []keymap.Binding{
		c.Window.Bind(keymap.Pause, label, func() { session.SetPaused(!paused) }),
		c.Window.Bind(keymap.Step, "", session.Step),
		c.Window.Bind(keymap.Faster, "", session.Faster),
		c.Window.Bind(keymap.Slower, "", session.Slower),
	}
}
