package panels

import (
	"slices"
	"strings"

	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
	"colony/ui/internal/settings"
	"colony/ui/internal/style"
)

// shortcuts gives a letter to each of a list's things, for as long as there are letters.
// A thing keeps the one that it has in known, so none moves when another is unlocked.
type shortcuts struct {
	known map[string]string // by the thing's name
	taken []string
}

// newShortcuts leaves alone every key that has a use in some panels.
func newShortcuts(known map[string]string, chosen settings.Settings, panels ...string) *shortcuts {
	s := &shortcuts{known: known}
	clock := []keymap.Action{keymap.Pause, keymap.Step, keymap.Faster, keymap.Slower}
	for _, action := range keymap.All() {
		if slices.ContainsFunc(panels, action.WorksIn) || slices.Contains(clock, action) {
			s.taken = append(s.taken, chosen.Keys(action)...)
		}
	}
	for name, letter := range known {
		if slices.Contains(s.taken, letter) { // the player has bound it since
			delete(known, name)
		}
	}
	for _, letter := range known {
		s.taken = append(s.taken, letter)
	}
	return s
}

// letter prefers the initial of a label, then its capital, and then the label's other letters.
// It returns "" once all of those are taken.
func (s *shortcuts) letter(name, label string) string {
	if letter, has := s.known[name]; has {
		return letter
	}
	for _, r := range strings.ToLower(label) {
		if r < 'a' || r > 'z' {
			continue
		}
		for _, letter := range []string{string(r), strings.ToUpper(string(r))} {
			if !slices.Contains(s.taken, letter) {
				s.known[name] = letter
				s.taken = append(s.taken, letter)
				return letter
			}
		}
	}
	return ""
}

// withLetter puts a shortcut before a row's line.
func withLetter(letter string, line canvas.Line) canvas.Line {
	return canvas.Join(style.Heading(letter).Pad(2), line)
}

func letterHint() string { return "(a letter picks its row)" }
