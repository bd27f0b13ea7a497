package keymap

import (
	"slices"
	"strings"
)

// Binding is something that keys do. A page's list of them drives the keyboard,
// the key bar and the help.
type Binding struct {
	Keys  []string // as KeyName spells them; the first is the one shown
	Label string   // on the key bar; empty keeps it off
	About string   // in the help; empty keeps it out
	Do    func()

	Action Action   // zero for keys that cannot be rebound, such as a prompt's
	Others []Action // of a panel, whose keys do the same
}

// Bind takes keys that cannot be rebound, with spaces between them.
func Bind(keys, label, about string, do func()) Binding {
	return Binding{Keys: strings.Fields(keys), Label: label, About: about, Do: do}
}

// WithAbout replaces the line of help, for an action whose meaning depends on the moment.
func (b Binding) WithAbout(about string) Binding {
	b.About = about
	return b
}

// Or has the keys of more of a panel's actions do the same.
func (b Binding) Or(others ...Action) Binding {
	b.Others = others
	return b
}

// Find returns the first binding that has a key.
func Find(bindings []Binding, key string) (Binding, bool) {
	for _, b := range bindings {
		if slices.Contains(b.Keys, key) {
			return b, true
		}
	}
	return Binding{}, false
}

// Unlabelled returns copies that work without taking room on the key bar.
func Unlabelled(bindings []Binding, except ...Action) []Binding {
	bindings = slices.Clone(bindings)
	for i, b := range bindings {
		if !slices.Contains(except, b.Action) {
			bindings[i].Label = ""
		}
	}
	return bindings
}
