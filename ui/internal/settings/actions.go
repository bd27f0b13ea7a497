package settings

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/gdamore/tcell/v2"

	"colony/internal/text"
)

// Action is something that a key does on the map.
type Action struct {
	Name    string // in players' files, so it never changes
	Default string // its keys, with spaces between them
	About   string
}

// Actions lists every key of the map.
var Actions = []Action{
	{"cursor_left", "Left h", "Cursor left"},
	{"cursor_down", "Down j", "Cursor down"},
	{"cursor_up", "Up k", "Cursor up"},
	{"cursor_right", "Right l", "Cursor right"},
	{"leap_left", "Shift-Left H", "Ten tiles left"},
	{"leap_down", "Shift-Down J PgDn", "Ten tiles down"},
	{"leap_up", "Shift-Up K PgUp", "Ten tiles up"},
	{"leap_right", "Shift-Right L", "Ten tiles right"},
	{"go_home", "0 Home", "Go home"},
	{"next_alert", "Tab", "Go to the next alert"},
	{"next_dwarf", "]", "Follow the next dwarf"},
	{"previous_dwarf", "[", "Follow the previous dwarf"},
	{"follow", "f", "Follow a creature; or the option of the order in hand"},
	{"confirm", "Enter", "Set a corner, or open what is at the cursor"},
	{"back", "Esc Backspace", "Go back one level; Esc always does"},
	{"help", "? F1", "Help and legend"},
	{"menu", "q F10", "Save, rewind, load or quit"},
	{"save", "S", "Save under a name"},
	{"command", ":", "Type a command"},

	{"pause", "Space", "Run or pause"},
	{"step", ".", "Run one tick"},
	{"faster", "+ =", "Faster"},
	{"slower", "- _", "Slower"},

	{"replay_step_back", ",", "Replay: back one tick"},
	{"replay_back", "(", "Replay: back ten seconds"},
	{"replay_ahead", ")", "Replay: ahead ten seconds"},
	{"replay_far_back", "{", "Replay: back a day"},
	{"replay_far_ahead", "}", "Replay: ahead a day"},
	{"replay_go_to", "@", "Replay: go to a time"},
	{"replay_commands", "#", "Replay: list the commands"},

	{"orders", "a", "List every order"},
	{"dig", "d", "Dig"},
	{"shaft", "t", "Sink a shaft"},
	{"vein", "v", "Mine a vein"},
	{"connect", "c", "Connect a tile to home"},
	{"harvest", "g", "Harvest plants and trees"},
	{"build", "b", "Build"},
	{"remove", "r", "Remove what was built"},
	{"stockpile", "s", "Lay out a stockpile"},
	{"priority", "p", "Set priorities"},
	{"forbid", "n", "Forbid an area"},
	{"cancel", "x", "Cancel orders"},
	{"undo", "U Ctrl-U", "Take back the last order"},
	{"move", "m", "Move a creature"},
	{"attack", "A", "Attack a foe"},
	{"guard", "G", "Guard an area"},
	{"alarm", "!", "Sound or end the alarm"},

	{"dwarves", "u", "List the dwarves"},
	{"why", "w", "Ask why"},
	{"workshops", "o", "Workshops and standing orders"},
	{"stocks", "i", "Stocks"},
	{"work", "D", "The work grid"},
	{"alerts", "E Backtab", "List the alerts"},
	{"log", "e", "The log of events"},
	{"goals", "C", "Goals, or the chronicle"},
	{"inspect", "I F4", "The inspector"},

	{"zoom_out", "<", "Zoom out"},
	{"zoom_in", ">", "Zoom in"},
	{"overlay", "M F2", "Overlays: reach, priority, light"},
	{"names", "N", "Show or hide names"},
	{"debug_overlay", "` F3", "Debug overlays"},

	{"sandbox", "z", "List the sandbox's tools"},
	{"set_tiles", "T", "Sandbox: set tiles"},
	{"spawn", "Z", "Sandbox: spawn things"},
	{"erase", "X", "Sandbox: erase things"},
	{"set_home", "O", "Sandbox: move home"},
	{"write_scenario", "W", "Sandbox: write a scenario file"},
	{"reload", "R F5", "Sandbox: reload the mods"},
	{"printed", "V", "Sandbox: view what mods have printed"},
}

var byDefaultKey = func() map[string]Action {
	actions := map[string]Action{}
	for _, a := range Actions {
		actions[strings.Fields(a.Default)[0]] = a
	}
	return actions
}()

// ActionOf returns the action whose first default key is key.
func ActionOf(key string) (a Action, found bool) {
	a, found = byDefaultKey[key]
	return a, found
}

// fixedKeys keep one meaning everywhere, or cannot be told from another key.
var fixedKeys = map[string]string{
	"Esc": "always goes back", "Ctrl-C": "always quits", "Ctrl-Z": "always suspends", "Ctrl-L": "always redraws",
	"Ctrl-H": "reaches the game as Backspace", "Ctrl-I": "reaches the game as Tab", "Ctrl-M": "reaches the game as Enter",
}

// namedKeys are those that are not a character, by their names in lower case.
var namedKeys = func() map[string]string {
	names := strings.Fields("Space Enter Tab Backtab Esc Backspace")
	shiftable := strings.Fields("Up Down Left Right Home End PgUp PgDn Insert Delete")
	for key := tcell.KeyF1; key <= tcell.KeyF12; key++ {
		shiftable = append(shiftable, tcell.KeyNames[key])
	}
	for _, name := range shiftable {
		names = append(names, name, "Shift-"+name)
	}
	for letter := 'A'; letter <= 'Z'; letter++ {
		names = append(names, "Ctrl-"+string(letter))
	}
	keys := map[string]string{"escape": "Esc", "return": "Enter", "pageup": "PgUp", "pagedown": "PgDn", "shift-tab": "Backtab"}
	for _, name := range names {
		keys[strings.ToLower(name)] = name
	}
	return keys
}()

func spellKey(word string) (string, error) {
	if letters := []rune(word); len(letters) == 1 && unicode.IsGraphic(letters[0]) {
		return word, nil
	}
	lower := strings.ReplaceAll(strings.ToLower(word), "+", "-")
	if name, known := namedKeys[lower]; known {
		return name, nil
	}
	if letter, shifted := strings.CutPrefix(lower, "shift-"); shifted && len(letter) == 1 && unicode.IsLetter(rune(letter[0])) {
		return strings.ToUpper(letter), nil
	}
	if strings.HasPrefix(lower, "alt-") {
		return "", fmt.Errorf("%q cannot be bound, since terminals send Alt as Esc", text.Clip(word))
	}
	return "", text.Unknown("key", word, slices.Compact(slices.Sorted(maps.Values(namedKeys))))
}

// check returns the keys that some words name, as the game spells them.
func (a Action) check(words string) (keys []string, err error) {
	if a.Name == "back" {
		keys = []string{"Esc"}
	}
	for word := range strings.FieldsSeq(words) {
		key, err := spellKey(word)
		switch {
		case err != nil:
			return nil, err
		case slices.Contains(keys, key):
		case fixedKeys[key] != "":
			return nil, errors.New(key + " " + fixedKeys[key])
		default:
			keys = append(keys, key)
		}
	}
	if len(keys) == 0 {
		return nil, fmt.Errorf(`%s needs a key, such as "y", "F2" or "Space"`, a.Name)
	}
	return keys, nil
}
