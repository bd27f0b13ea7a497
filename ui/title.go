package ui

import (
	"errors"
	"math/rand/v2"
	"strconv"
	"strings"

	"colony/internal/sim"
	"colony/ui/internal/canvas"
	"colony/ui/internal/mapview"
)

// logo has two cells to each #, so that its pixels are square.
var logo = []string{
	" ####  ###  #     ###  #   # #   #",
	"#     #   # #    #   # ##  # #   #",
	"#     #   # #    #   # # # #  ### ",
	"#     #   # #    #   # #  ##   #  ",
	" ####  ###  ####  ###  #   #   #  ",
}

const ironmanChoice = "Ironman"

// title is the page that the game opens on.
type title struct {
	app     *app
	choices []choice
	chosen  int
}

func newTitle(a *app) *title {
	t := &title{app: a}
	t.choices = []choice{
		// A short seed is one that a player can tell a friend.
		{"n", "New colony", func() { a.startSeed(rand.Uint64N(1_000_000)) }},
		{"c", "Continue", a.startLatest},
		{"o", "Load", func() { a.open(newLoadMenu(a)) }},
		{"s", "Scenarios", func() { a.open(newScenarioMenu(a)) }},
		{"w", "New from a seed", t.askSeed},
		{"d", "Difficulty", t.askDifficulty},
		{"i", ironmanChoice, t.toggleIronman},
		{"m", "Mods", func() { a.open(newModMenu(a)) }},
		{"p", "Past runs", t.showPastRuns},
		{"e", "Settings", func() { a.open(newSettingsMenu(a)) }},
		{"q", "Quit", a.quit},
	}
	return t
}

func (t *title) draw(c canvas.Canvas) {
	mapview.PaintDusk(c, t.app.display)
	c = c.Centre(c.Width(), min(c.Height()-1, 26))
	t.drawLogo(c.Centre(2*len(logo[0])+1, c.Height()))
	c.PrintCentred(len(logo)+2, say(bright, "Dig deep. Relight the Forge. Hold it."))

	const width = 28
	box := c.Part((c.Width()-width)/2, len(logo)+4, width, len(t.choices)+2)
	box.Fill(panel)
	box = box.Inset(1, 1)
	for i, choice := range t.choices {
		if i == 0 && t.app.difficulty != "" {
			choice.name += ", " + t.app.difficulty
		}
		if choice.name == ironmanChoice && t.app.options.Ironman {
			choice.name += ": on"
		} else if choice.name == ironmanChoice {
			choice.name += ": off"
		}
		row, name := box.Row(i), plain.Text(choice.name)
		if i == t.chosen {
			row.Fill(highlight)
			row.Print(1, 0, heading("▸"))
			name = bright.Bold(choice.name)
		}
		row.Print(3, 0, canvas.Line{name})
		row.PrintRight(0, say(muted, choice.key+" "))
		t.app.addButton(row, choice.do)
	}
}

// drawLogo shades the letters like metal that is hot at the top.
func (t *title) drawLogo(c canvas.Canvas) {
	hot, cooling := canvas.Hex(0xffedb0), canvas.Hex(0xf08a30)
	for y, row := range logo {
		upper := hot.Mix(cooling, float32(2*y)/float32(2*len(logo)))
		lower := hot.Mix(cooling, float32(2*y+1)/float32(2*len(logo)))
		block := canvas.Span{Text: "██", Fore: upper}
		if t.app.display.Shaded && !t.app.display.ASCII {
			block = canvas.Span{Text: "▄▄", Fore: lower, Back: upper}
		}
		for x, pixel := range row {
			if pixel == '#' {
				c.Print(2*x, y+1, canvas.Line{block})
			}
		}
	}
}

func (t *title) keys() []binding {
	move := func(by int) func() {
		return func() { t.chosen = (t.chosen + by + len(t.choices)) % len(t.choices) }
	}
	keys := []binding{
		bind("Enter", "choose", "Choose", t.choices[t.chosen].do),
		bind("Up k", "", "Up", move(-1)),
		bind("Down j", "", "Down", move(1)),
	}
	for _, choice := range t.choices {
		keys = append(keys, bind(choice.key, "", choice.name, choice.do))
	}
	return keys
}

func (t *title) toggleIronman() {
	t.app.options.Ironman = !t.app.options.Ironman
	if t.app.options.Ironman {
		t.app.inform("A new colony will have one save slot, and no rewind.")
	}
}

func (t *title) askSeed() {
	t.app.open(newPrompt(t.app, "Seed", "1", func(typed string) error {
		seed, err := strconv.ParseUint(strings.TrimSpace(typed), 10, 64)
		if err != nil {
			return errors.New("a seed is a whole number, such as 1234")
		}
		t.app.startSeed(seed)
		return nil
	}))
}

func newScenarioMenu(a *app) *menu {
	var rows []row
	for _, scenario := range sim.Scenarios() {
		rows = append(rows, row{
			line:    say(bright, titled(scenario.Name)),
			details: func() []canvas.Line { return []canvas.Line{say(plain, scenario.About)} },
			keys: onEnter("play", func() {
				a.start(func(options sim.Options) (*sim.Game, error) {
					options.Scenario = scenario.Name
					return sim.New(options)
				})
			}),
		})
	}
	return &menu{
		app: a, title: "Scenarios", width: 72, height: max(len(rows), 8) + 2, listWidth: 24,
		rows: func() []row { return rows }, empty: "There are no built-in scenarios.",
	}
}

func (t *title) showPastRuns() {
	a := t.app
	runs, err := a.folder.PastRuns()
	if err != nil {
		a.complain(err)
		return
	}
	var rows []row
	for _, run := range runs {
		rows = append(rows, row{
			line: say(bright, run.Lines[0]), aside: say(muted, run.Written.Format("2 Jan 2006")),
			keys: onEnter("read", func() { a.open(newChronicle(a, run.Lines)) }),
		})
	}
	a.open(&menu{
		app: a, title: "Past runs", width: 76, height: max(len(rows), 8) + 2,
		rows: func() []row { return rows }, empty: "No run has ended yet.",
	})
}

func (t *title) askDifficulty() {
	a := t.app
	options, err := a.options.Mods.ForNewGame()
	var difficulties []sim.DifficultyInfo
	if err == nil {
		difficulties, err = sim.Difficulties(options)
	}
	if err != nil {
		a.complain(err)
		return
	}
	var rows []row
	m := &menu{app: a, title: "Difficulty", width: 60, height: max(len(difficulties), 4) + 2, listWidth: 16, rows: func() []row { return rows }}
	for i, d := range difficulties {
		if d.Name == a.difficulty || a.difficulty == "" && d.Default {
			m.chosen = i
		}
		rows = append(rows, row{
			line:    say(bright, titled(d.Name)),
			details: func() []canvas.Line { return []canvas.Line{say(plain, d.About)} },
			keys: onEnter("choose", func() {
				a.difficulty, t.chosen = d.Name, 0
				a.back()
			}),
		})
	}
	a.open(m)
}
