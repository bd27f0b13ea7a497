// Package controls says what each key does on the map, and in which order the key
// bar and the help list them.
//
// A panel gets its key from one line of panelBindings. A command gets
// its key from its declaration, and needs a line here only to be named on the key
// bar, or if it starts in a way of its own; see commands.go.
package controls

import (
	"fmt"
	"slices"

	"colony/ui/internal/ingame"
	"colony/ui/internal/keymap"
	"colony/ui/internal/panels"
	"colony/ui/internal/window"
)

// Controls are the keys of one game's map.
type Controls struct {
	c      *ingame.Context
	alerts alertTour
}

// New returns the controls of a game.
func New(c *ingame.Context) *Controls { return &Controls{c: c} }

// Bindings puts first what the moment calls for, since the key bar drops labels from its end.
func (k *Controls) Bindings() []keymap.Binding {
	c := k.c
	main := mainBindings(c)
	clock := c.ClockBindings()
	defence := defenceBindings(c)
	replay := replayBindings(c)
	repeats := c.Tools.RepeatBindings()
	jumps := c.Map.JumpBindings()
	rest := slices.Concat(
		sandboxBindings(c), orderBindings(c), panelBindings(c), k.lookingBindings(),
		c.Map.Bindings(), modOrderBindings(c), idleGrapple(c),
	)
	switch {
	case c.Game.Replay() != nil:
		return slices.Concat(clock, replay, keymap.Unlabelled(slices.Concat(main, defence, rest, repeats, jumps), keymap.Menu))
	case c.Tools.Active():
		others := keymap.Unlabelled(slices.Concat(main, defence, rest, replay))
		if c.Tools.HasCorner() {
			return slices.Concat(c.Tools.Bindings(), clock, jumps, others, keymap.Unlabelled(repeats))
		}
		return slices.Concat(c.Tools.Bindings(), clock, repeats, jumps, others)
	case c.Leader.Active(): // digits and arrows are its moves
		return slices.Concat(c.Leader.Bindings(), clock, keymap.Unlabelled(slices.Concat(main, defence, rest, replay, repeats)))
	case c.Game.InDanger():
		return slices.Concat(defence, clock, main, rest, replay, repeats, jumps)
	case c.Game.Defending:
		return slices.Concat(keymap.Unlabelled(defence, keymap.Dismiss), clock, main, rest, replay, repeats, jumps)
	default:
		return slices.Concat(main, clock, keymap.Unlabelled(defence), rest, replay, repeats, jumps)
	}
}

// Do does what an action's key would.
func (k *Controls) Do(action keymap.Action) {
	for _, b := range k.Bindings() {
		if b.Action == action {
			b.Do()
			return
		}
	}
}

// bind gives an action to a function of the context, such as a panel.
func bind(c *ingame.Context, action keymap.Action, label string, do func(*ingame.Context)) keymap.Binding {
	return c.Window.Bind(action, label, func() { do(c) })
}

func mainBindings(c *ingame.Context) []keymap.Binding {
	whyLabel := ""
	if c.Map.Cursor.Explainable() {
		whyLabel = "why"
	}
	answerLabel := ""
	if len(c.Game.Overview.Questions) > 0 {
		answerLabel = "answer"
	}
	return []keymap.Binding{
		bind(c, keymap.Questions, answerLabel, panels.Questions),
		bindVerb(c, "dig", "dig"),
		bindVerb(c, "build", "build"),
		bindVerb(c, "stockpile", "stockpile"),
		bind(c, keymap.Workshops, "workshop", panels.Workshops),
		bind(c, keymap.Dwarves, "dwarves", panels.Dwarves),
		bind(c, keymap.Why, whyLabel, panels.Why),
	}
}

func defenceBindings(c *ingame.Context) []keymap.Binding {
	alarmLabel := "alarm"
	if c.Game.Overview.Alarm {
		alarmLabel = "end alarm"
	}
	dismissLabel := ""
	if c.Game.Defending {
		dismissLabel = "dismiss"
	}
	return []keymap.Binding{
		bindVerb(c, "attack", "attack"),
		bindVerb(c, "guard", "guard"),
		bind(c, keymap.Dismiss, dismissLabel, panels.Dismiss),
		bindVerb(c, "alarm", alarmLabel),
		bind(c, keymap.Squads, "squads", panels.Squads),
	}
}

// orderBindings has every command again, after those with labels. The first binding of a key takes it.
func orderBindings(c *ingame.Context) []keymap.Binding {
	labelled := []keymap.Binding{
		bind(c, keymap.Menu, "menu", panels.GameMenu),
		bind(c, keymap.Goals, "", panels.Goals),
		c.Window.Bind(keymap.Wire, "", c.Tools.StartWiring),
		bind(c, keymap.Orders, "all orders", orderMenu),
		bindVerb(c, "harvest", "harvest"),
		bindVerb(c, "cancel", "cancel"),
		bindVerb(c, "undo", "undo"),
	}
	return append(labelled, keymap.Unlabelled(commandBindings(c, false))...)
}

func panelBindings(c *ingame.Context) []keymap.Binding {
	return []keymap.Binding{
		bind(c, keymap.Command, "", panels.CommandLine),
		bind(c, keymap.Save, "", panels.SaveAs),
		bind(c, keymap.Stocks, "stocks", panels.Stocks),
		bind(c, keymap.Work, "work", panels.Work),
		bind(c, keymap.Plans, "plans", panels.Plans),
		bind(c, keymap.Copy, "copy", panels.Copy),
		bind(c, keymap.Alerts, "", panels.Alerts),
		bind(c, keymap.Log, "log", panels.Log),
	}
}

func (k *Controls) lookingBindings() []keymap.Binding {
	c := k.c
	return []keymap.Binding{
		bind(c, keymap.Confirm, "", openAtCursor).WithAbout("Open a creature's sheet, or else list the orders"),
		bind(c, keymap.NextAlert, "alerts", k.alerts.next),
		c.Window.Bind(keymap.NextDwarf, "", func() { followNext(c, 1) }),
		c.Window.Bind(keymap.PreviousDwarf, "", func() { followNext(c, -1) }),
		bind(c, keymap.Follow, "", toggleFollowing).WithAbout("Follow the creature at the cursor, or stop"),
		bind(c, keymap.Lead, "", lead),
		c.Window.Bind(keymap.GoHome, "", func() { c.Map.JumpTo(c.Game.Overview.Home) }),
		bind(c, keymap.Inspect, "", panels.Inspector),
	}
}

// unavailable keeps the keys of some bindings, only to say where they do work.
func unavailable(w *window.Window, bindings []keymap.Binding, where string) (refusals []keymap.Binding) {
	for _, b := range bindings {
		if len(b.Keys) == 0 {
			continue
		}
		refuse := func() { w.ShowError(fmt.Errorf("the key %s works only in %s", b.Keys[0], where)) }
		refusals = append(refusals, keymap.Binding{Keys: b.Keys, Action: b.Action, Do: refuse})
	}
	return refusals
}
