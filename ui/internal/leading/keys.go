package leading

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"colony/internal/sim/view"
	"colony/internal/text"
	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
	"colony/ui/internal/mapview"
	"colony/ui/internal/style"
)

// direction is one of the four, with the keys that step and leap that way.
type direction struct {
	word, arrow string
	step, leap  keymap.Action
}

var directions = []direction{
	{"left", "←", keymap.CursorLeft, keymap.LeapLeft},
	{"right", "→", keymap.CursorRight, keymap.LeapRight},
	{"up", "↑", keymap.CursorUp, keymap.LeapUp},
	{"down", "↓", keymap.CursorDown, keymap.LeapDown},
}

func (d direction) sideways() bool { return d.word == "left" || d.word == "right" }

// shortKey names an action's key in one cell if it can: by an arrow, or else by a character.
func (l *Leader) shortKey(action keymap.Action) string {
	keys := l.window.Settings.Keys(action)
	for _, d := range directions {
		if len(keys) > 0 && strings.EqualFold(keys[0], d.word) {
			return d.arrow
		}
	}
	if i := slices.IndexFunc(keys, func(key string) bool { return utf8.RuneCountInString(key) == 1 }); i >= 0 {
		return keys[i]
	}
	return l.window.Settings.Key(action)
}

func (l *Leader) stepKeys() (keys string) {
	for _, d := range directions {
		keys += l.shortKey(d.step)
	}
	return keys
}

func (l *Leader) leapKeys() string {
	return l.shortKey(keymap.LeapLeft) + " " + l.shortKey(keymap.LeapRight)
}

func (l *Leader) explainKeys() {
	leap := "leap"
	if slices.Contains(l.window.Settings.Keys(keymap.LeapRight), "Shift-Right") {
		leap = "or Shift+arrow leap"
	}
	l.window.Notice = canvas.Join(
		style.Hint(l.stepKeys(), "step, strike and dig. "),
		style.Hint(l.leapKeys(), leap+". Time waits for you."),
	)
}

// suggestLeap adds to the refusal of a step, if a leap that way is possible.
func (l *Leader) suggestLeap(led view.Led, refused string) {
	for _, d := range directions {
		if _, possible := led.Move("leap " + d.word); possible && refused == "step "+d.word {
			l.window.Notice = canvas.Join(l.window.Notice, style.Bad.Line(". "), style.Hint(l.shortKey(d.leap), "leaps."))
		}
	}
}

// Bindings are the keys while a dwarf is led. Most take over a key of the map.
func (l *Leader) Bindings() (bindings []keymap.Binding) {
	w := l.window
	add := func(action keymap.Action, label, about string, do func()) {
		binding := w.Bind(action, label, do).WithAbout(about)
		if action.MovesCursor() {
			binding.Action = keymap.Action{} // or the window would put off the frame that it needs
		}
		bindings = append(bindings, binding)
	}
	// These stand on the key bar for several keys.
	summary := func(keys, label string) {
		bindings = append(bindings, keymap.Binding{Keys: []string{keys}, Label: label, Do: l.explainKeys})
	}
	if l.digNext {
		summary(l.stepKeys(), "dig or harvest that way")
		add(keymap.Back, "back", "Do not dig", func() { l.digNext = false })
	} else {
		summary(l.stepKeys(), "step")
		summary(l.leapKeys(), "leap")
	}
	for _, d := range directions {
		add(d.step, "", "Step "+d.word+", or else strike or dig there", func() { l.step(d.word) })
		if d.sideways() {
			add(d.leap, "", "Leap "+d.word, func() { l.press("leap " + d.word) })
		} else {
			add(d.leap, "", "", func() { l.step(d.word) })
		}
	}
	grappleLabel := ""
	if l.game.Led.Profile.Grapple > 0 {
		grappleLabel = "grapple"
	}
	add(keymap.Grapple, grappleLabel, "Grapple the ledge that shows a hook", func() { l.press(l.grappleCommand()) })
	add(keymap.Step, "wait", "Wait half a second", func() { l.press(wait) })
	add(keymap.ForVerb("dig"), "dig", "With a direction next: dig or harvest there, whatever the risk", func() { l.digNext = !l.digNext })
	for _, option := range l.options() {
		if option.numbered {
			bindings = append(bindings, keymap.Bind(option.key, "", text.Capital(describeMove(option.move)), func() { l.press(option.command) }))
		}
	}
	if !l.digNext {
		add(keymap.Back, "let go", "Stop leading", l.Stop)
	}
	return bindings
}

// option is a move, and the key that makes it.
type option struct {
	move     view.LedMove
	key      string // empty if there are more moves than keys
	command  string
	numbered bool
}

// options lists the moves to offer. One that no other key makes gets a digit that is free.
func (l *Leader) options() (options []option) {
	led := view.Led{Moves: l.moves}
	offer := func(key, command string) {
		if move, possible := led.Move(command); possible && key != "" {
			options = append(options, option{move: move, key: key, command: command})
		}
	}
	for _, d := range directions {
		if l.digNext {
			offer(l.shortKey(d.step), "step "+d.word+" dig")
		} else {
			offer(l.shortKey(d.step), "step "+d.word)
		}
	}
	if l.digNext {
		return options
	}
	offer(l.shortKey(keymap.LeapLeft), "leap left")
	offer(l.shortKey(keymap.LeapRight), "leap right")
	offer(l.shortKey(keymap.Grapple), l.grappleCommand())

	digits := slices.DeleteFunc(strings.Split("123456789", ""), l.window.Settings.Bound)
	for _, move := range l.moves {
		command := "go " + move.To.String()
		offered := func(o option) bool { return o.move.To == move.To && o.move.Travels == move.Travels }
		if !slices.Contains(move.Commands, command) || slices.ContainsFunc(options, offered) {
			continue
		}
		extra := option{move: move, command: command}
		if len(digits) > 0 {
			extra.key, digits = digits[0], digits[1:]
			extra.numbered = true
		}
		options = append(options, extra)
	}
	for _, d := range directions {
		if move, _ := led.Move("step " + d.word + " dig"); move.Name == "harvest" {
			offer(l.shortKey(keymap.ForVerb("dig"))+l.shortKey(d.step), "step "+d.word+" dig")
		}
	}
	return options
}

// moveVerbs are for the moves whose names are not verbs.
var moveVerbs = map[string]string{"lift": "ride the lift", "portal": "enter the portal", "rope": "go along the rope"}

func describeMove(move view.LedMove) string {
	return strings.TrimSpace(cmp.Or(moveVerbs[move.Name], move.Name) + " " + move.Subject)
}

// hookFor returns the sign that stands on the map for the grapple's key, which by default is
// also a goblin's glyph. It is empty for any other option.
func (l *Leader) hookFor(o option) string {
	if !strings.HasPrefix(o.command, "grapple ") {
		return ""
	}
	return mapview.HookSign.Glyph(l.window.Display)
}

// Destinations are the places to light on the map: where the dwarf is going, or else where it could.
func (l *Leader) Destinations() (places []mapview.Destination) {
	led := &l.game.Led
	if led.Busy && !led.Current.Plain {
		if led.Current.Name == "" {
			return nil
		}
		return []mapview.Destination{{Move: led.Current}}
	}
	if led.Busy || !l.Active() {
		return nil
	}
	for _, o := range l.options() {
		// Rock on every side would be lit all the time, and a place shows only its first key.
		worthLighting := o.move.Travels || o.move.Name == "strike" || l.digNext
		lit := slices.ContainsFunc(places, func(place mapview.Destination) bool { return place.Move.To == o.move.To })
		if worthLighting && !lit {
			places = append(places, mapview.Destination{Move: o.move, Key: cmp.Or(l.hookFor(o), o.key)})
		}
	}
	return places
}

// Lines say what each key would do, for the sidebar.
func (l *Leader) Lines() (lines []canvas.Line) {
	for _, o := range l.options() {
		if o.key == "" {
			continue
		}
		line := style.Hint(o.key, strings.TrimSpace(describeMove(o.move)+" "+l.hookFor(o)))
		if o.move.OneWay {
			line = append(line, style.Bad.Text(" ! one way"))
		}
		lines = append(lines, line)
	}
	return lines
}
