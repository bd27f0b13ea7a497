package ui

import (
	"slices"
	"strings"

	"colony/internal/sim"
	"colony/internal/sim/reference"
	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
)

const helpWidth, helpHeight = 100, 36

// help is a reader with a type of its own, so that help does not open over help.
// In a game, one of its tabs is the index of the reference.
type help struct {
	*reader
	almanac  *almanac
	index    *menu
	atCursor *reference.Entry
}

const referenceTab = "Reference"

// newHelp opens on the legend from the map, and on the keys from anywhere else.
func newHelp(a *app) help {
	keys := a.keyLines(a.bindings())
	h := help{reader: &reader{app: a, title: "Help", width: helpWidth, height: helpHeight, tabs: []tab{
		{"Keys", func(int) []canvas.Line { return keys }},
		{"How to play", func(int) []canvas.Line { return a.primer() }},
	}}}
	c, playing := a.pages[0].(*colony)
	if !playing {
		return h
	}
	h.almanac = newAlmanac(c)
	h.index, h.atCursor = h.almanac.index(), h.almanac.about(c.here)
	h.tabs = slices.Concat(
		[]tab{{"Legend", c.legend}}, h.tabs,
		[]tab{{name: referenceTab}, {"Commands", func(int) []canvas.Line { return a.commandLines(c.usages()) }}},
	)
	if len(a.pages) > 1 {
		h.current = 1
	}
	return h
}

func (h help) inReference() bool { return h.tabs[h.current].name == referenceTab }

func (h help) draw(c canvas.Canvas) {
	if !h.inReference() {
		h.reader.draw(c)
		return
	}
	frame, inside := openPanel(c, searchedTitle(h.title, h.index.search), h.width, h.height)
	h.drawTabs(inside)
	h.index.drawWithin(frame, inside.Below(2))
}

func (h help) keys() []binding {
	switch {
	case h.almanac == nil:
		return h.reader.keys()
	case h.inReference():
		return append(h.index.keys(), h.tabKeys()...)
	}
	keys := []binding{bind("/", "look up", "Search the reference", h.searchReference)}
	if h.atCursor != nil {
		keys = append(onEnter("about "+strings.ToLower(h.atCursor.Title), func() { h.almanac.open(h.atCursor) }), keys...)
	}
	return append(keys, h.reader.keys()...)
}

func (h help) searchReference() {
	h.turnTo(slices.IndexFunc(h.tabs, func(t tab) bool { return t.name == referenceTab }))
	h.index.openSearch()
}

func (a *app) keyLines(bindings []binding) (lines []canvas.Line) {
	const keyColumn = 18
	var taken []string
	for _, b := range append(bindings, bind("Ctrl-C", "", "Save and quit, from anywhere", nil)) {
		switch {
		case b.about == "":
		case len(b.keys) == 0:
			lines = append(lines, append(say(muted, "in the list, "+a.key(keymap.Orders)).Pad(keyColumn), plain.Text(b.about)))
		case !slices.Contains(taken, b.keys[0]):
			lines = append(lines, append(heading(strings.Join(b.keys, " ")).Pad(keyColumn), plain.Text(b.about)))
		}
		taken = append(taken, b.keys...)
	}
	return append(lines, nil, say(muted, "The mouse clicks, drags and scrolls. Its right button goes back."))
}

func (a *app) primer() []canvas.Line {
	step := func(action keymap.Action, words string) canvas.Line {
		return append(heading(a.key(action)).Pad(7), plain.Text(a.settings.NameKeys(words)))
	}
	return []canvas.Line{
		say(bright, "You mark work on the map. The dwarves decide who does it, and how to get there."),
		nil,
		step(keymap.Dig, "Dig. Press {confirm} at one corner and again at the other."),
		step(keymap.Pause, "Let time run. Pause whenever you like; orders still work."),
		step(keymap.Harvest, "Harvest plants for food and trees for wood."),
		step(keymap.Shaft, "Sink a shaft with ladders, which take wood."),
		step(keymap.Stockpile, "Lay out a stockpile, and goods are carried to it."),
		step(keymap.Build, "Build beds and workshops."),
		step(keymap.Workshops, "Have the workshops keep things in stock: meals, ale and clubs."),
		nil,
		say(plain, "No dwarf digs itself into a pit, so some work waits. The sign beside a mark says what for."),
		nil,
		step(keymap.Why, "Ask any order or dwarf why."),
		step(keymap.Connect, "Have a safe way planned to any tile."),
		step(keymap.NextAlert, "Go to the next thing that needs you. {alerts} lists them all."),
		step(keymap.Work, "Choose which dwarves do which work."),
		nil,
		say(plain, "Foes will come. Dwarves fetch weapons unasked, once there are some."),
		nil,
		step(keymap.Attack, "Attack a foe."),
		step(keymap.Guard, "Post the armed dwarves as guards."),
		step(keymap.Alarm, "Call everyone else home."),
		nil,
		say(plain, "The colony is saved every minute, and whenever you leave."),
	}
}

func (a *app) commandLines(usages []sim.Usage) []canvas.Line {
	lines := []canvas.Line{say(plain, "Press "+a.key(keymap.Command)+" on the map to type one. AREA is X,Y or two corners; WHO is a name."), nil}
	for _, usage := range usages {
		lines = append(lines, heading(usage.Form), say(plain, "  "+usage.About))
	}
	return lines
}
