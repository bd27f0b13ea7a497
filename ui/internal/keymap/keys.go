package keymap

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

// shiftable are the keys that Shift makes into others. With the rest, such as Enter, it is ignored.
var shiftable = []tcell.Key{
	tcell.KeyUp, tcell.KeyDown, tcell.KeyLeft, tcell.KeyRight,
	tcell.KeyHome, tcell.KeyEnd, tcell.KeyPgUp, tcell.KeyPgDn, tcell.KeyInsert, tcell.KeyDelete,
	tcell.KeyF1, tcell.KeyF2, tcell.KeyF3, tcell.KeyF4, tcell.KeyF5, tcell.KeyF6,
	tcell.KeyF7, tcell.KeyF8, tcell.KeyF9, tcell.KeyF10, tcell.KeyF11, tcell.KeyF12,
}

// arrows are the keys that Ctrl makes into others, besides the letters.
var arrows = []tcell.Key{tcell.KeyUp, tcell.KeyDown, tcell.KeyLeft, tcell.KeyRight}

// StandIn returns the key that a pressed one counts as while nothing is bound to it, or "".
func StandIn(event *tcell.EventKey) string {
	switch {
	case event.Key() == tcell.KeyCtrlJ: // a line feed, which many terminals send for Ctrl+Enter
		return "Enter"
	case strings.HasPrefix(KeyName(event), "Ctrl-") && slices.Contains(arrows, event.Key()):
		return tcell.KeyNames[event.Key()]
	default:
		return ""
	}
}

// KeyName spells the key that was pressed.
func KeyName(event *tcell.EventKey) string {
	switch {
	case event.Key() == tcell.KeyRune && event.Rune() == ' ':
		return "Space"
	case event.Key() == tcell.KeyRune:
		return string(event.Rune())
	case event.Modifiers()&tcell.ModShift != 0 && slices.Contains(shiftable, event.Key()):
		return "Shift-" + tcell.KeyNames[event.Key()]
	case event.Modifiers()&tcell.ModCtrl != 0 && slices.Contains(arrows, event.Key()):
		return "Ctrl-" + tcell.KeyNames[event.Key()]
	default:
		return tcell.KeyNames[event.Key()]
	}
}

// fixedKeys keep one meaning everywhere, or cannot be told from another key.
var fixedKeys = map[string]string{
	"Esc":    "always goes back",
	"Ctrl-C": "always quits",
	"Ctrl-Z": "always suspends",
	"Ctrl-L": "always redraws",
	"Ctrl-H": "reaches the game as Backspace",
	"Ctrl-I": "reaches the game as Tab",
	"Ctrl-M": "reaches the game as Enter",
}

// namedKeys are those that are not a character, by their names in lower case.
var namedKeys = func() map[string]string {
	names := strings.Fields("Space Enter Tab Backtab Esc Backspace")
	for _, key := range shiftable {
		names = append(names, tcell.KeyNames[key], "Shift-"+tcell.KeyNames[key])
	}
	for _, key := range arrows {
		names = append(names, "Ctrl-"+tcell.KeyNames[key])
	}
	for letter := 'A'; letter <= 'Z'; letter++ {
		names = append(names, "Ctrl-"+string(letter))
	}
	keys := map[string]string{
		"escape": "Esc", "return": "Enter", "pageup": "PgUp", "pagedown": "PgDn", "shift-tab": "Backtab",
	}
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
	letter, shifted := strings.CutPrefix(lower, "shift-")
	if shifted && len(letter) == 1 && unicode.IsLetter(rune(letter[0])) {
		return strings.ToUpper(letter), nil
	}
	if strings.HasPrefix(lower, "alt-") {
		return "", fmt.Errorf("%q cannot be bound, since terminals send Alt as Esc", text.Clip(word))
	}
	return "", text.Unknown("key", word, slices.Compact(slices.Sorted(maps.Values(namedKeys))))
}

// Parse returns the keys that some words name, as the game spells them.
func (a Action) Parse(words string) (keys []string, err error) {
	if a == Back {
		keys = []string{"Esc"}
	}
	for word := range strings.FieldsSeq(words) {
		key, err := spellKey(word)
		switch {
		case err != nil:
			return nil, err
		case slices.Contains(keys, key):
			continue
		case a.InPanels() && len(key) == 1 && unicode.IsDigit(rune(key[0])):
			return nil, errors.New(key + " cannot be bound in lists, where digits give answers and amounts")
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
