package panels

import (
	"fmt"
	"slices"
	"sort"
	"strconv"

	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
	"colony/ui/internal/model"
	"colony/ui/internal/style"
	"colony/ui/internal/widget"
)

// amountPicker is the list of an option, from which the player picks quantities.
type amountPicker struct {
	card    questionCard
	number  int    // of the option
	command string // that answers with it, less the amounts
	amounts []int
}

func pickAmounts(card questionCard, number int, command string) {
	p := &amountPicker{card: card, number: number, command: command}
	option, open := p.option()
	if !open {
		return
	}
	p.amounts = make([]int, len(option.List))
	list := &widget.List{Rows: p.rows, FooterRows: choiceDetailRows, Empty: "This question is closed."}
	const borderAndRule = 3
	height := len(option.List) + choiceDetailRows + borderAndRule
	title := option.Text
	if option.Currency != "" {
		title += ", in " + option.Currency // and not after each price, where it would need a singular
	}
	widget.Panel{Title: title, Width: choiceWidth, Height: height, Body: list}.Open(card.c.Window)
}

func (p *amountPicker) option() (option view.Choice, open bool) {
	q, open := p.card.read()
	if !open {
		return option, false
	}
	return q.Options[p.number-1], true
}

func (p *amountPicker) line() string {
	line := p.command
	for _, amount := range p.amounts {
		line += " " + strconv.Itoa(amount)
	}
	return line
}

func (p *amountPicker) rows() (rows []widget.Row) {
	option, _ := p.option()
	bill := p.bill(p.amounts)
	details := widget.Details(p.status(option, bill.Balance), style.Plain.Line(termsSentence(bill.Terms)))
	for i, offer := range option.List {
		amount := style.Muted.Linef("%4d of %d", p.amounts[i], offer.Most)
		if p.amounts[i] > 0 {
			amount = canvas.Line{style.Accent.Bold(fmt.Sprintf("%4d", p.amounts[i])), style.Muted.Textf(" of %d", offer.Most)}
		}
		rows = append(rows, widget.Row{
			Line:    style.Bright.Line(offer.Text),
			Aside:   canvas.Join(offerPrice(offer).Pad(12), offerStock(offer).Pad(11), amount.Pad(12)),
			Details: details,
			Keys:    p.bindings(i, offer),
		})
	}
	return rows
}

func offerPrice(offer view.Offer) canvas.Line {
	switch {
	case offer.Price > 0:
		return style.Plain.Linef("pay %d", offer.Price)
	case offer.Price < 0:
		return style.Good.Linef("earn %d", -offer.Price)
	}
	return nil
}

func offerStock(offer view.Offer) canvas.Line {
	if len(offer.Cost)+len(offer.Gives) == 0 {
		return nil
	}
	return style.Muted.Linef("have %d", offer.Have)
}

// status says why the picks would be refused, or else what is left of the budget.
func (p *amountPicker) status(option view.Choice, left int64) canvas.Line {
	if refusal := p.card.c.Game.Refusal(p.line()); refusal != "" {
		return style.Bad.Line("! " + refusal)
	}
	agree := style.Plain.Line(p.card.c.Window.Settings.NameKeys("{list_choose} agrees to the whole list."))
	if !slices.ContainsFunc(option.List, func(offer view.Offer) bool { return offer.Price != 0 }) {
		return agree
	}
	return canvas.Join(style.Good.Linef("%d left to spend. ", left), agree)
}

func (p *amountPicker) bindings(row int, offer view.Offer) []keymap.Binding {
	change := func(by int) func() {
		return func() { p.set(row, min(max(p.amounts[row]+by, 0), offer.Most)) }
	}
	keys := []keymap.Binding{
		keymap.ListRight.Bind("more", change(1)).WithAbout("One more").Or(keymap.AmountMore),
		keymap.ListLeft.Bind("fewer", change(-1)).WithAbout("One fewer").Or(keymap.AmountFewer),
		keymap.AmountTenMore.Bind("+10", change(10)),
		keymap.AmountTenFewer.Bind("-10", change(-10)),
		keymap.ListChoose.Bind("agree", p.agree).WithAbout("Agree to the whole list"),
	}
	for digit := range 10 {
		keys = append(keys, keymap.Bind(strconv.Itoa(digit), "", "", func() { p.typeDigit(row, digit, offer.Most) }))
	}
	return keys
}

// typeDigit adds a digit to the end of an amount, or begins again with it if that would be too many.
func (p *amountPicker) typeDigit(row, digit, most int) {
	amount := p.amounts[row]*10 + digit
	if amount > most {
		amount = min(digit, most)
	}
	p.set(row, amount)
}

// set gives a row an amount. It raises it no further than the stores can pay for, with the other rows as they are.
func (p *amountPicker) set(row, amount int) {
	from := min(p.amounts[row], amount)
	trial := slices.Clone(p.amounts)
	more := sort.Search(amount-from, func(i int) bool {
		trial[row] = from + i + 1
		return p.bill(trial).Short
	})
	p.amounts[row] = from + more
}

func (p *amountPicker) bill(amounts []int) view.Bill {
	return model.Read(p.card.c.Game, func(r view.Reader) view.Bill { return r.AnswerBill(p.card.id, p.number, amounts) })
}

func (p *amountPicker) agree() {
	c := p.card.c
	accepted := c.Order(p.line())
	if !accepted {
		return
	}
	option, open := p.option()
	c.Window.Back()
	p.card.close()
	c.Window.Inform("Agreed.")
	if open && option.Budget > 0 {
		c.Window.Inform(fmt.Sprintf("Agreed, with %d left to spend.", option.Budget))
	}
	if open {
		c.Window.Notice = canvas.Join(c.Window.Notice, canvas.Spaces(1), c.Window.Hint(keymap.Questions, "brings it back."))
	}
}
