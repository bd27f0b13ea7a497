package settings

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"colony/internal/text"
	"colony/ui/internal/keymap"
)

const keysTable = "keys"

// Mistake is something wrong on one line of the file.
type Mistake struct {
	Line  int
	Cause error
}

// Mistakes is the error of a file that has some, in the order of their lines.
type Mistakes []Mistake

func (ms Mistakes) Error() string {
	var lines []string
	for _, m := range ms {
		lines = append(lines, fmt.Sprintf("line %d: %v", m.Line, m.Cause))
	}
	return strings.Join(lines, "\n")
}

// document is the text of a file, and where things are in it.
type document struct {
	source    string
	settings  Settings
	places    map[string]place // by name: "theme", "keys.dig"
	keysStart int              // of the [keys] heading, or -1
	mistakes  Mistakes
}

// place is the bytes of one "name = value".
type place struct{ start, end int }

func parse(source string) *document {
	d := &document{
		source:    source,
		places:    map[string]place{},
		keysStart: -1,
		settings:  Settings{values: map[string]string{}, keys: map[string][]string{}},
	}
	var parser unstable.Parser
	parser.Reset([]byte(source))
	table := ""
	for parser.NextExpression() {
		node := parser.Expression()
		name, start := nameOf(node)
		switch {
		case node.Kind != unstable.KeyValue:
			table = name + "."
			d.note(start, d.enter(name, node.Kind, start))
		case table == "" || table == keysTable+".":
			end := int(node.Raw.Offset + node.Raw.Length)
			d.note(start, d.assign(table+name, node.Value(), place{start, end}))
		}
	}
	if parser.Error() != nil {
		d.noteSyntax(parser.Error())
	} else {
		d.noteSharedKeys()
	}
	slices.SortStableFunc(d.mistakes, func(a, b Mistake) int { return a.Line - b.Line })
	return d
}

func nameOf(node *unstable.Node) (name string, start int) {
	var parts []string
	for key := node.Key(); key.Next(); {
		if parts == nil {
			start = int(key.Node().Raw.Offset)
		}
		parts = append(parts, strings.ToLower(string(key.Node().Data)))
	}
	return strings.Join(parts, "."), start
}

func (d *document) lineAt(offset int) int { return 1 + strings.Count(d.source[:offset], "\n") }

func (d *document) note(offset int, cause error) {
	if cause != nil {
		d.mistakes = append(d.mistakes, Mistake{d.lineAt(offset), cause})
	}
}

func (d *document) noteSyntax(cause error) {
	line := d.lineAt(len(d.source))
	// Only the decoder turns the parser's place into a line.
	if placed, ok := errors.AsType[*toml.DecodeError](toml.Unmarshal([]byte(d.source), &struct{}{})); ok {
		line, _ = placed.Position()
	}
	cause = fmt.Errorf(`this is not TOML (%w); a line reads name = "value"`, cause)
	d.mistakes = append(d.mistakes, Mistake{line, cause})
}

func (d *document) enter(table string, kind unstable.Kind, start int) error {
	switch {
	case table != keysTable:
		return text.Unknown("section", table, []string{keysTable})
	case kind != unstable.Table || d.keysStart >= 0:
		return errors.New("the keys go under one heading, [keys]")
	}
	d.keysStart = start
	return nil
}

func (d *document) assign(name string, value *unstable.Node, at place) (err error) {
	if earlier, twice := d.places[name]; twice {
		return fmt.Errorf("%s is already set on line %d", name, d.lineAt(earlier.start))
	}
	d.places[name] = at
	name, isKey := strings.CutPrefix(name, keysTable+".")
	actions := keymap.All()
	action := slices.IndexFunc(actions, func(a keymap.Action) bool { return a.Name == name })
	option, isOption := findOption(name)
	switch {
	case isKey && action >= 0:
		var keys []string
		keys, err = actions[action].Parse(wordsOf(value))
		if err == nil {
			d.settings.keys[name] = keys
		}
		return err
	case !isKey && isOption:
		d.settings.values[name], err = option.check(wordsOf(value))
		return err
	case isOption:
		return fmt.Errorf("%s belongs above [keys]", name)
	case action >= 0:
		return fmt.Errorf("%s belongs under [keys]", name)
	case name == keysTable:
		return errors.New("the keys go under a heading, [keys], one action to a line")
	}
	var known []string
	if isKey {
		for _, a := range actions {
			known = append(known, a.Name)
		}
		return text.Unknown("action", name, known)
	}
	for _, o := range Options {
		known = append(known, o.Name)
	}
	return text.Unknown("setting", name, known)
}

// wordsOf reads 256 as "256", and ["d", "F2"] as "d F2".
func wordsOf(value *unstable.Node) string {
	if value.Kind != unstable.Array {
		return string(value.Data)
	}
	var words []string
	for item := value.Children(); item.Next(); {
		words = append(words, wordsOf(item.Node()))
	}
	return strings.Join(words, " ")
}

// noteSharedKeys reports a key that two actions have, on the later of their lines. A default counts as earliest.
func (d *document) noteSharedKeys() {
	start := func(a keymap.Action) int {
		if _, bound := d.settings.keys[a.Name]; bound {
			return d.places[keysTable+"."+a.Name].start
		}
		return -1
	}
	owners := map[string][]keymap.Action{}
	inFileOrder := keymap.All()
	slices.SortStableFunc(inFileOrder, func(a, b keymap.Action) int { return start(a) - start(b) })
	for _, a := range inFileOrder {
		if a.Yields && !d.settings.Chosen(a) {
			continue
		}
		for _, key := range d.settings.Keys(a) {
			rival := slices.IndexFunc(owners[key], func(owner keymap.Action) bool { return d.clash(owner, a) })
			if rival >= 0 {
				const message = "%q is the key of both %s and %s; give one of them another"
				d.note(max(0, start(a)), fmt.Errorf(message, key, owners[key][rival].Name, a.Name))
			}
			owners[key] = append(owners[key], a)
		}
	}
}

// clash reports whether it is a mistake for two actions to have one key. Release 1 let
// back and help have a key that is a panel's by default, and the panel keeps it.
func (d *document) clash(a, b keymap.Action) bool {
	if a.InPanels() && !b.InPanels() {
		a, b = b, a
	}
	if !a.InPanels() && b.InPanels() && !d.settings.Chosen(b) {
		return false
	}
	return !keymap.MayShareKeys(a, b)
}
