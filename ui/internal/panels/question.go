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

// Questions opens the oldest question that waits for an answer.
func Questions(c *ingame.Context) {
	open := model.Read(c.Game, view.Reader.Questions)
	if len(open) == 0 {
		c.Window.ShowError(errors.New("no question waits for an answer"))
		return
	}
	Question(c, open[0].ID, func() {})
}

// tallestCard is the room for a panel on the smallest screen.
const tallestCard = 21

// rowMaker makes the row of a numbered choice.
type rowMaker func(number int, choice view.Choice, choose func()) widget.Row

// cardLayouts are tried in turn, from the fullest, until a card fits.
var cardLayouts = []struct {
	row        rowMaker
	detailRows int
}{
	{spreadRow, spreadDetailRows},
	{clippedRow, choiceDetailRows},
	{choiceRow, choiceDetailRows},
}

// questionCard is one question on the screen.
type questionCard struct {
	c       *ingame.Context
	id      int
	onClose func() // is called when it is answered or put off
	row     rowMaker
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
	var lines, detailRows, height int
	for _, layout := range cardLayouts {
		card.row = layout.row
		lines = 0
		for _, option := range q.Options {
			lines += 1 + len(layout.row(1, option, nil).Under)
		}
		detailRows = layout.detailRows
		height = choicePanelHeight(intro, lines+1) - choiceDetailRows + detailRows
		if height <= tallestCard {
			break
		}
	}
	list := &widget.List{
		Intro:      intro,
		Rows:       card.rows,
		FooterRows: detailRows,
		Start:      lines,
		Empty:      "This question is closed.",
		Keys:       card.bindings(q),
	}
	widget.Panel{
		Title:    cmp.Or(q.Title, "A question"),
		Subtitle: card.othersWaiting,
		Width:    choiceWidth,
		Height:   height,
		Body:     list,
		Keys:     card.nextBindings,
	}.Open(c.Window)
}

// others lists the ids of the other open questions, from the next one round to the one before.
func (k questionCard) others() []int {
	open := k.c.Game.Overview.Questions
	i, found := slices.BinarySearch(open, k.id)
	if found {
		return slices.Concat(open[i+1:], open[:i])
	}
	return slices.Concat(open[i:], open[:i])
}

func (k questionCard) othersWaiting() string {
	switch count := len(k.others()); count {
	case 0:
		return ""
	case 1:
		return "1 more waits"
	default:
		return fmt.Sprintf("%d more wait", count)
	}
}

func (k questionCard) nextBindings() []keymap.Binding {
	others := k.others()
	if len(others) == 0 {
		return nil
	}
	next := func() {
		k.c.Window.Back()
		Question(k.c, others[0], k.onClose)
	}
	return []keymap.Binding{keymap.NextPage.Bind("next question", next).WithAbout("Put it off, and open the next")}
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
	explain := func() { k.c.Window.Notice = style.Plain.Line("An option's digit answers with it at once.") }
	keys = append(keys, keymap.Bind(fmt.Sprintf("1-%d", len(q.Options)), "answer", "Answer at once", explain))
	for i := range q.Options {
		keys = append(keys, keymap.Bind(strconv.Itoa(i+1), "", "", func() { k.choose(q, i+1) }))
	}
	goThere := func() {
		k.c.Window.ClosePanels()
		k.c.Map.JumpTo(world.Pt(q.At[0], q.At[1]))
	}
	return append(keys,
		keymap.QuestionPlace.Bind("go there", goThere),
		k.c.Window.Bind(keymap.Back, "", k.close),
	)
}

func (k questionCard) rows() (rows []widget.Row) {
	q, open := k.read()
	if !open {
		return nil
	}
	for i, option := range q.Options {
		rows = append(rows, k.row(i+1, option, func() { k.choose(q, i+1) }))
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

// close leaves the player time to meet any foes, which the answer may have brought.
func (k questionCard) close() {
	if model.Read(k.c.Game, view.Reader.Threatened) {
		k.c.Game.Session.SlowAwhile()
	}
	k.c.Window.Back()
	k.onClose()
}
