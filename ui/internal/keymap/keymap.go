// Package keymap names what the keys of the map and of its panels do, and spells keys.
//
// An [Action] is the one place for its name in the settings file, its default
// keys and its line of help. Those of the game's commands come from the commands'
// own declarations. The screen refers to actions and asks the settings for their
// keys, so what it shows is what works, however the player has bound them.
package keymap

import (
	"strings"

	"colony/internal/sim/command"
)

// Action is something that a key does on the map, or in a panel.
type Action struct {
	Name    string // in players' files, so it never changes; empty if it cannot be rebound
	Default string // its keys, with spaces between them
	About   string

	// Yields is for an action that is newer than release 1. It gives up a default key
	// that the player or a mod has bound, and so may have none.
	Yields bool

	// Panels names those that it works in, with spaces between them. It is empty for an action of the map.
	Panels string
}

// Actions lists those of the map, in the order of their declarations below, which is that of the settings file.
var Actions []Action

// Moving about.
var (
	CursorLeft    = declare("cursor_left", "Left h", "Cursor left")
	CursorDown    = declare("cursor_down", "Down j", "Cursor down")
	CursorUp      = declare("cursor_up", "Up k", "Cursor up")
	CursorRight   = declare("cursor_right", "Right l", "Cursor right")
	LeapLeft      = declare("leap_left", "Shift-Left H", "Ten tiles left")
	LeapDown      = declare("leap_down", "Shift-Down J PgDn", "Ten tiles down")
	LeapUp        = declare("leap_up", "Shift-Up K PgUp", "Ten tiles up")
	LeapRight     = declare("leap_right", "Shift-Right L", "Ten tiles right")
	GoHome        = declare("go_home", "0 Home", "Go home")
	NextAlert     = declare("next_alert", "Tab", "Go to the next alert")
	NextDwarf     = declare("next_dwarf", "]", "Follow the next dwarf")
	PreviousDwarf = declare("previous_dwarf", "[", "Follow the previous dwarf")
	Follow        = declare("follow", "f", "Follow a creature, or set the option of the order in hand")
	Confirm       = declare("confirm", "Enter", "Set a corner, or open what is at the cursor")
	Back          = declare("back", "Esc Backspace", "Go back one level")
	Help          = declare("help", "? F1", "Help and legend")
	Menu          = declare("menu", "q F10", "Save, rewind, load or quit")
	Save          = declare("save", "S", "Save under a name")
	Command       = declare("command", ":", "Type a command")
)

// Moving far in few keys.
var (
	Count     = declareYielding("count", "1 2 3 4 5 6 7 8 9", "A number and then a direction: go so many tiles")
	Edge      = declareYielding("edge", "' Ctrl-E", "Then a direction: go to the next edge of ground or of marks")
	EdgeLeft  = declareYielding("edge_left", "Ctrl-Left", "Left to the next edge")
	EdgeDown  = declareYielding("edge_down", "Ctrl-Down", "Down to the next edge")
	EdgeUp    = declareYielding("edge_up", "Ctrl-Up", "Up to the next edge")
	EdgeRight = declareYielding("edge_right", "Ctrl-Right", "Right to the next edge")
)

// The clock, and replays.
var (
	Pause  = declare("pause", "Space", "Run or pause; orders can be given either way")
	Step   = declare("step", ".", "Run one tick")
	Faster = declare("faster", "+ =", "Faster")
	Slower = declare("slower", "- _", "Slower")

	ReplayStepBack = declare("replay_step_back", ",", "Replay: back one tick")
	ReplayBack     = declare("replay_back", "(", "Replay: back ten seconds")
	ReplayAhead    = declare("replay_ahead", ")", "Replay: ahead ten seconds")
	ReplayFarBack  = declare("replay_far_back", "{", "Replay: back a day")
	ReplayFarAhead = declare("replay_far_ahead", "}", "Replay: ahead a day")
	ReplayGoTo     = declare("replay_go_to", "@", "Replay: go to a time")
	ReplayCommands = declare("replay_commands", "#", "Replay: list the commands, and go to one")
)

// Orders.
var (
	Orders = declare("orders", "a", "List every order")
	_      = declareCommands(false)
	Wire   = declareYielding("wire", "Y F11", "Lead a wire from a source to a target, or take wires away")
)

// Plans.
var (
	Copy  = declareYielding("copy", `" Ctrl-Y`, "Copy an area as a plan, to stamp elsewhere")
	Plans = declareYielding("plans", "% Ctrl-B", "List the plans, and stamp one")
)

// Giving an order again.
var (
	Repeat = declareYielding("repeat", "; Ctrl-R", "Repeat the last order at the cursor, in the same size")
	Mirror = declareYielding("mirror", "| Ctrl-T", "Repeat the last order on the other side of the nearest ladder")
	Row    = declareYielding("row", "* Ctrl-W", "With a building in hand: begin a row of them")
)

// Squads, and leading a dwarf.
var (
	Squads  = declareYielding("squads", "Q F7", "Make squads, and give them orders")
	Dismiss = declareYielding("dismiss", "B F8", "Dismiss: end the orders to guard and attack")
	Lead    = declareYielding("lead", "P F9", "Lead the dwarf at the cursor, or let it go")
	Grapple = declareYielding("grapple", "g Ctrl-G", "While leading: grapple")
)

// Panels.
var (
	Dwarves   = declare("dwarves", "u", "List the dwarves")
	Why       = declare("why", "w", "Ask why an order waits or a creature acts as it does")
	Workshops = declare("workshops", "o", "Have workshops make things, once or always")
	Stocks    = declare("stocks", "i", "List the stocks")
	Work      = declare("work", "D", "Choose who does which kinds of work")
	Alerts    = declare("alerts", "E Backtab", "List the alerts")
	Log       = declare("log", "e", "Read the log of events")
	Goals     = declare("goals", "C", "List the goals, or at the end read the chronicle")
	Questions = declareYielding("questions", "y F6", "Answer a question that waits")
	Inspect   = declare("inspect", "I F4", "For modders: inspect the mind at the cursor")
)

// The view.
var (
	ZoomOut      = declare("zoom_out", "<", "Zoom out, as far as the whole world")
	ZoomIn       = declare("zoom_in", ">", "Zoom in")
	Overlay      = declare("overlay", "M F2", "Overlays: reach, priority, light, wires, rooms")
	Rooms        = declareYielding("rooms", "^ Ctrl-O", "Show or hide the rooms")
	Names        = declare("names", "N", "Show or hide names")
	DebugOverlay = declare("debug_overlay", "` F3", "Debug overlays: segments, route and reach, bodies")
)

// The sandbox.
var (
	Sandbox       = declare("sandbox", "z", "List the sandbox's tools")
	_             = declareCommands(true)
	WriteScenario = declare("write_scenario", "W", "Write the map and all on it as a scenario file")
	Reload        = declare("reload", "R F5", "Reload the mods from disk")
	Printed       = declare("printed", "V", "View what mods have printed")
)

func declare(name, keys, about string) Action {
	action := Action{Name: name, Default: keys, About: about}
	Actions = append(Actions, action)
	return action
}

func declareYielding(name, keys, about string) Action {
	action := Action{Name: name, Default: keys, About: about, Yields: true}
	Actions = append(Actions, action)
	return action
}

// declareCommands declares an action for each command that has keys, of the sandbox or of any game.
func declareCommands(sandbox bool) (declared []Action) {
	for _, usage := range command.Controls() {
		if usage.Sandbox == sandbox && usage.Control.Keys != "" {
			declared = append(declared, ForCommand(usage))
		}
	}
	Actions = append(Actions, declared...)
	return declared
}

// ForCommand returns the action that starts a command.
func ForCommand(usage command.Usage) Action {
	return Action{Name: usage.ActionName(), Default: usage.Control.Keys, About: usage.KeyHelp(), Yields: usage.Control.Yields}
}

// ForVerb is ForCommand for a command that the screen's code names.
func ForVerb(verb string) Action { return ForCommand(MustUsage(verb)) }

// MustUsage returns the usage of a command that the screen's code names. It panics if there is none.
func MustUsage(verb string) command.Usage {
	usage, err := command.Find(verb, command.Usages())
	if err != nil {
		panic(err)
	}
	return usage
}

// MayShareKeys reports whether two actions can have the same key. While a dwarf is led,
// its grapple takes the place of the order to harvest. Each panel has keys of its own.
func MayShareKeys(a, b Action) bool {
	if a.InPanels() || b.InPanels() {
		return !a.sharesPanelWith(b) && !b.sharesPanelWith(a)
	}
	harvest := ForVerb("harvest")
	return a == Grapple && b == harvest || a == harvest && b == Grapple
}

// MovesCursor reports whether that is all that the action does.
func (a Action) MovesCursor() bool {
	return strings.HasPrefix(a.Name, "cursor_") || strings.HasPrefix(a.Name, "leap_")
}
