package panels

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/ui/internal/describe"
	"colony/ui/internal/ingame"
	"colony/ui/internal/keymap"
	"colony/ui/internal/model"
	"colony/ui/internal/style"
	"colony/ui/internal/widget"
	"colony/world"
)

// Questions opens the oldest question that waits for an answer, or a choice of them.
func Questions(c *ingame.Context) {
	open := model.Read(c.Game, view.Reader.Questions)
	switch len(open) {
	case 0:
		c.Window.ShowError(errors.New("no question waits for an answer"))
	case 1:
		Question(c, open[0].ID, func() {})
	default:
		chooseQuestion(c)
	}
}

func chooseQuestion(c *ingame.Context) {
	rows := func() (rows []widget.Row) {
		for _, q := range model.Read(c.Game, view.Reader.Questions) {
			rows = append(rows, widget.Row{
				Line:  style.Bright.Line(cmp.Or(q.Title, q.Text)),
				Aside: style.Muted.Line(describe.Duration(q.Expires - c.Game.Overview.Tick)),
				Keys:  widget.OnEnter("open", func() { Question(c, q.ID, func() {}) }),
			})
		}
		return rows
	}
	list := &widget.List{Rows: rows, Empty: "No question waits for an answer."}
	widget.Panel{Title: "Questions", Width: choiceWidth, Height: 12, Body: list}.Open(c.Window)
}

// tallestCard is the room for a panel on the smallest screen.
const tallestCard = 21

// questionCard is one question on the screen.
type questionCard struct {
	c       *ingame.Context
	id      int
	onClose func() // is called when it is answered or put off
	spread  bool   // there is room for the whole of each hint
}

// Question opens the card of an open question. Its selection starts on putting the
// question off, since the card can come unasked, under a key that was meant for the map.
func Question(c *ingame.Context, id int, onClose func()) {
	card := questionCard{c: c, id: id, onClose: onClose}
	q, open := card.read()
	if !open {
		return
	}
	intro := []canvas.Line{style.Bright.Line(q.Text)}
	lines := len(q.Options)
	for _, option := range q.Options {
		lines += len(wrappedHint(option))
	}
	card.spread = choicePanelHeight(intro, lines+1) <= tallestCard
	if !card.spread {
		lines = len(q.Options)
	}
	list := &widget.List{
		Intro:      intro,
		Rows:       card.rows,
		FooterRows: choiceDetailRows,
		Start:      lines,
		Empty:      "This question is closed.",
		Keys:       card.bindings(q),
	}
	height := choicePanelHeight(intro, lines+1)
	widget.Panel{Title: cmp.Or(q.Title, "A question"), Width: choiceWidth, Height: height, Body: list}.Open(c.Window)
}

func (k questionCard) read() (q view.Question, open bool) {
	questions := model.Read(k.c.Game, view.Reader.Questions)
	i := slices.IndexFunc(questions, func(q view.Question) bool { return q.ID == k.id })
	if i < 0 {
		return q, false
	}
	return questions[i], true
}

func (k questionCard) bindings(q view.Question) (keys []keymap.Binding) {
	for i := range q.Options {
		keys = append(keys, keymap.Bind(strconv.Itoa(i+1), "", "", func() { k.choose(q, i+1) }))
	}
	goThere := func() {
		k.c.Window.ClosePanels()
		k.c.Map.JumpTo(world.Pt(q.At[0], q.At[1]))
	}
	return append(keys,
		keymap.Bind("g", "go there", "Put it off, and look at its place", goThere),
		k.c.Window.Bind(keymap.Back, "", k.close),
	)
}

func (k questionCard) rows() (rows []widget.Row) {
	q, open := k.read()
	if !open {
		return nil
	}
	row := choiceRow
	if k.spread {
		row = spreadRow
	}
	for i, option := range q.Options {
		rows = append(rows, row(i+1, option, func() { k.choose(q, i+1) }))
	}
	left := describe.Duration(q.Expires - k.c.Game.Overview.Tick)
	fallback := fmt.Sprintf("In %s, with no answer: %s", left, q.Options[q.Default-1].Text)
	return append(rows, widget.Row{
		Line:    style.Plain.Line("  Decide later"),
		Aside:   style.Muted.Line(left + " left"),
		Details: widget.Details(style.Plain.Line(fallback), k.c.Window.Hint(keymap.Questions, "brings it back.")),
		Keys:    widget.OnEnter("choose", k.close),
	})
}

func (k questionCard) choose(q view.Question, number int) {
	option := q.Options[number-1]
	line := fmt.Sprintf("answer %d %d", q.ID, number)
	if len(option.List) > 0 {
		pickAmounts(k, number, line)
		return
	}
	accepted := k.c.Order(line)
	if !accepted {
		return
	}
	if !option.Again {
		k.close()
	}
	k.c.Window.Inform("You chose: " + option.Text)
}

func (k questionCard) close() {
	k.c.Window.Back()
	k.onClose()
}
