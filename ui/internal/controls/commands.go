package controls

import (
	"colony/internal/sim/command"
	"colony/internal/sim/command/arg"
	"colony/internal/sim/view"
	"colony/orders"
	"colony/ui/internal/describe"
	"colony/ui/internal/ingame"
	"colony/ui/internal/keymap"
	"colony/ui/internal/model"
	"colony/ui/internal/panels"
	"colony/ui/internal/tool"
	"colony/ui/internal/widget"
)

// declaredControls are the commands that the screen offers.
var declaredControls = command.Controls()

// customStarts has the commands whose key does more than their declaration says, by verb.
var customStarts = map[string]func(*ingame.Context){
	"build":  panels.Build,
	"set":    panels.SetTiles,
	"spawn":  panels.Spawn,
	"move":   move,
	"attack": attack,
	"alarm":  toggleAlarm,
	"undo":   undo,
}

// start does what a command's key does: it gives the command, picks up its tool, or
// else opens the command line for the arguments that only typing can supply.
func start(c *ingame.Context, usage command.Usage) {
	custom, isCustom := customStarts[usage.Verb]
	switch {
	case isCustom:
		custom(c)
	case usage.Direct() && usage.Shape() != command.NoPlace:
		c.Tools.PickUp(tool.For(usage))
	case usage.Direct() && !usage.Takes(arg.PriorityRole):
		c.OrderAndSay(usage.Verb, usage.Control.Label+": done.")
	default:
		panels.CommandLineWith(c, usage.Verb+" ")
	}
}

func bindCommand(c *ingame.Context, usage command.Usage, label string) keymap.Binding {
	return c.Window.Bind(keymap.ForCommand(usage), label, func() { start(c, usage) })
}

func bindVerb(c *ingame.Context, verb, label string) keymap.Binding {
	return bindCommand(c, keymap.MustUsage(verb), label)
}

// commandBindings are those of the sandbox's commands, or of the others, labelled with their names.
func commandBindings(c *ingame.Context, sandbox bool) (bindings []keymap.Binding) {
	for _, usage := range declaredControls {
		if usage.Sandbox == sandbox {
			bindings = append(bindings, bindCommand(c, usage, usage.Control.Label))
		}
	}
	return bindings
}

// modOrderBindings has one with no keys for an order that only the menu offers, so that the help lists it.
func modOrderBindings(c *ingame.Context) (bindings []keymap.Binding) {
	for _, order := range c.Tools.ModOrders {
		binding := c.Tools.Bind(order, "")
		if binding.About != order.Name {
			binding.About = order.Name + ": " + binding.About
		}
		bindings = append(bindings, binding)
	}
	return bindings
}

func orderMenu(c *ingame.Context) {
	var bindings []keymap.Binding
	locks := map[string]orders.Lock{}
	for _, kind := range model.Read(c.Game, view.Reader.OrderKinds) {
		locks[kind.Name] = kind.Lock
	}
	for _, order := range c.Tools.AllOrders() {
		if lock := locks[order.Object]; !lock.Locked {
			bindings = append(bindings, c.Tools.Bind(order, order.Name))
		} else if lock.Hint != "" {
			bindings = append(bindings, c.Tools.Bind(order, order.Name+" (locked)"))
		}
	}
	bindings = append(bindings, bindVerb(c, "build", "Build"), bind(c, keymap.Workshops, "Workshops", panels.Workshops),
		bind(c, keymap.Squads, "Squads", panels.Squads), bind(c, keymap.Dismiss, "Dismiss", panels.Dismiss),
		bind(c, keymap.Lead, "Lead", lead), c.Window.Bind(keymap.Wire, "Wire", c.Tools.StartWiring))
	bindings = append(bindings, bind(c, keymap.Copy, "Copy", panels.Copy), bind(c, keymap.Plans, "Plans", panels.Plans))
	searchable := len(c.Tools.ModOrders) > 0
	for i := range bindings {
		bindings[i].About = c.Window.Reword(bindings[i].About)
	}
	widget.BindingList("Orders", bindings, searchable).Open(c.Window)
}

func move(c *ingame.Context) {
	withCreature(c, func(f view.Figure) { c.Tools.PickUp(tool.Move(f)) })
}

func attack(c *ingame.Context) { c.Attack("") }

func toggleAlarm(c *ingame.Context) {
	if c.Game.Overview.Alarm {
		c.OrderAndSay("alarm off", "The alarm is over.")
	} else {
		c.OrderAndSay("alarm on", "The alarm is on. All but the guards go home, and stay until it ends.")
	}
}

// undo takes back the last order, and shows where it was.
func undo(c *ingame.Context) {
	line := model.Read(c.Game, view.Reader.Undoable)
	tiles := model.Read(c.Game, view.Reader.UndoableTiles)
	accepted := c.Order("undo")
	if !accepted {
		return
	}
	c.Tools.ForgetPreview()
	undone, err := command.Parse(line)
	if err != nil {
		c.Window.Inform("Taken back.") // a save can hold any line
		return
	}
	name := describe.Title(undone.Summary())
	if tiles > 0 {
		name += ", " + describe.Tiles(tiles)
	}
	if places := undone.Tiles(); len(places) > 0 && !c.Map.Camera.Shows(undone.Area()) {
		c.Map.JumpTo(places[0])
	}
	c.Window.Inform("Taken back: " + name + ".")
}
