// Package keymap names what the keys of the map do, and spells keys.
//
// An [Action] is the one place for its name in the settings file, its default
// keys and its line of help. The screen refers to actions and asks the settings
// for their keys, so what it shows is what works, however the player has bound them.
package keymap

import "strings"

// Action is something that a key does on the map.
type Action struct {
	Name    string // in players' files, so it never changes; empty if it cannot be rebound
	Default string // its keys, with spaces between them
	About   string
}

// The actions, in groups: moving about, the clock, replays, orders, panels, the view, the sandbox.
var (
	CursorLeft    = Action{"cursor_left", "Left h", "Cursor left"}
	CursorDown    = Action{"cursor_down", "Down j", "Cursor down"}
	CursorUp      = Action{"cursor_up", "Up k", "Cursor up"}
	CursorRight   = Action{"cursor_right", "Right l", "Cursor right"}
	LeapLeft      = Action{"leap_left", "Shift-Left H", "Ten tiles left"}
	LeapDown      = Action{"leap_down", "Shift-Down J PgDn", "Ten tiles down"}
	LeapUp        = Action{"leap_up", "Shift-Up K PgUp", "Ten tiles up"}
	LeapRight     = Action{"leap_right", "Shift-Right L", "Ten tiles right"}
	GoHome        = Action{"go_home", "0 Home", "Go home"}
	NextAlert     = Action{"next_alert", "Tab", "Go to the next alert"}
	NextDwarf     = Action{"next_dwarf", "]", "Follow the next dwarf"}
	PreviousDwarf = Action{"previous_dwarf", "[", "Follow the previous dwarf"}
	Follow        = Action{"follow", "f", "Follow a creature, or set the option of the order in hand"}
	Confirm       = Action{"confirm", "Enter", "Set a corner, or open what is at the cursor"}
	Back          = Action{"back", "Esc Backspace", "Go back one level"}
	Help          = Action{"help", "? F1", "Help and legend"}
	Menu          = Action{"menu", "q F10", "Save, rewind, load or quit"}
	Save          = Action{"save", "S", "Save under a name"}
	Command       = Action{"command", ":", "Type a command"}

	Pause  = Action{"pause", "Space", "Run or pause; orders can be given either way"}
	Step   = Action{"step", ".", "Run one tick"}
	Faster = Action{"faster", "+ =", "Faster"}
	Slower = Action{"slower", "- _", "Slower"}

	ReplayStepBack = Action{"replay_step_back", ",", "Replay: back one tick"}
	ReplayBack     = Action{"replay_back", "(", "Replay: back ten seconds"}
	ReplayAhead    = Action{"replay_ahead", ")", "Replay: ahead ten seconds"}
	ReplayFarBack  = Action{"replay_far_back", "{", "Replay: back a day"}
	ReplayFarAhead = Action{"replay_far_ahead", "}", "Replay: ahead a day"}
	ReplayGoTo     = Action{"replay_go_to", "@", "Replay: go to a time"}
	ReplayCommands = Action{"replay_commands", "#", "Replay: list the commands, and go to one"}

	Orders    = Action{"orders", "a", "List every order"}
	Dig       = Action{"dig", "d", "Dig out earth, stone and ore"}
	Shaft     = Action{"shaft", "t", "Sink a shaft: dig, and put in ladders"}
	Vein      = Action{"vein", "v", "Dig an ore, and follow it as it comes into sight"}
	Connect   = Action{"connect", "c", "Plan a way from home to a tile and back; also a rescue"}
	Harvest   = Action{"harvest", "g", "Pick plants and fell trees"}
	Build     = Action{"build", "b", "Build ladders, walls, furniture and workshops"}
	Remove    = Action{"remove", "r", "Take down what was built"}
	Stockpile = Action{"stockpile", "s", "Set aside floor where goods are brought"}
	Priority  = Action{"priority", "p", "Say what comes first, from 9 down to 1"}
	Forbid    = Action{"forbid", "n", "Keep routes and hauling out of an area"}
	Cancel    = Action{"cancel", "x", "Cancel orders, stockpiles, forbidden areas and guards"}
	Undo      = Action{"undo", "U Ctrl-U", "Take back the last order"}
	Move      = Action{"move", "m", "Move the creature at the cursor, or the last one there"}
	Attack    = Action{"attack", "A", "Attack the foe at the cursor, or else one in sight"}
	Guard     = Action{"guard", "G", "Post the armed dwarves in an area"}
	Alarm     = Action{"alarm", "!", "Sound the alarm, which calls dwarves home, or end it"}

	Dwarves   = Action{"dwarves", "u", "List the dwarves"}
	Why       = Action{"why", "w", "Ask why an order waits or a creature acts as it does"}
	Workshops = Action{"workshops", "o", "Have workshops make things, once or always"}
	Stocks    = Action{"stocks", "i", "List the stocks"}
	Work      = Action{"work", "D", "Choose who does which kinds of work"}
	Alerts    = Action{"alerts", "E Backtab", "List the alerts"}
	Log       = Action{"log", "e", "Read the log of events"}
	Goals     = Action{"goals", "C", "List the goals, or at the end read the chronicle"}
	Inspect   = Action{"inspect", "I F4", "Inspect the creature or building at the cursor"}

	ZoomOut      = Action{"zoom_out", "<", "Zoom out, as far as the whole world"}
	ZoomIn       = Action{"zoom_in", ">", "Zoom in"}
	Overlay      = Action{"overlay", "M F2", "Overlays: reach, priority, light"}
	Names        = Action{"names", "N", "Show or hide names"}
	DebugOverlay = Action{"debug_overlay", "` F3", "Debug overlays: segments, route and reach, bodies"}

	Sandbox       = Action{"sandbox", "z", "List the sandbox's tools"}
	SetTiles      = Action{"set_tiles", "T", "Set the tiles or fluids of an area"}
	Spawn         = Action{"spawn", "Z", "Spawn creatures, items and buildings"}
	Erase         = Action{"erase", "X", "Erase the creatures, items and buildings in an area"}
	SetHome       = Action{"set_home", "O", "Move home"}
	WriteScenario = Action{"write_scenario", "W", "Write the map and all on it as a scenario file"}
	Reload        = Action{"reload", "R F5", "Reload the mods from disk"}
	Printed       = Action{"printed", "V", "View what mods have printed"}
)

// Actions lists them all, in the order of the settings file.
var Actions = []Action{
	CursorLeft, CursorDown, CursorUp, CursorRight, LeapLeft, LeapDown, LeapUp, LeapRight, GoHome, NextAlert,
	NextDwarf, PreviousDwarf, Follow, Confirm, Back, Help, Menu, Save, Command,
	Pause, Step, Faster, Slower,
	ReplayStepBack, ReplayBack, ReplayAhead, ReplayFarBack, ReplayFarAhead, ReplayGoTo, ReplayCommands,
	Orders, Dig, Shaft, Vein, Connect, Harvest, Build, Remove, Stockpile, Priority, Forbid, Cancel, Undo, Move,
	Attack, Guard, Alarm,
	Dwarves, Why, Workshops, Stocks, Work, Alerts, Log, Goals, Inspect,
	ZoomOut, ZoomIn, Overlay, Names, DebugOverlay,
	Sandbox, SetTiles, Spawn, Erase, SetHome, WriteScenario, Reload, Printed,
}

// MovesCursor reports whether that is all that the action does.
func (a Action) MovesCursor() bool {
	return strings.HasPrefix(a.Name, "cursor_") || strings.HasPrefix(a.Name, "leap_")
}
