// Package question holds the questions that scripts put to the player.
//
// A [Question] is plain data, so it is saved whole. What follows from an answer is
// up to a handler in Lua, which the question names. No question holds up the game:
// when its time is out, its default is taken.
//
//	question.go  what a question is, and which are valid
//	board.go     asking, answering and expiry
//	snapshot.go  saving, and fitting a save to changed rules
package question

import (
	"errors"
	"fmt"
	"slices"

	"colony/internal/game/price"
	"colony/internal/text"
	"colony/world"
)

// Limits on a question. The options are few enough for a digit each.
const (
	maxOptions   = 9
	maxOffers    = 50
	maxTextRunes = 600
	maxLineRunes = 200
	maxWordRunes = 12
)

// Question asks the player to choose one option.
type Question struct {
	ID      int
	Title   string
	Text    string
	Options []Option
	Default int // an option's number, from 1
	Expires int // the tick
	Handler string
	Subject world.ID    // zero if it is about no entity
	At      world.Point // its place if it has no living subject
}

// Option is one answer to a question.
type Option struct {
	Text string `lua:"required" shorthand:"true"`
	Hint string
	price.Terms
	Value    string  // tells the handler which option this is, where their order varies
	List     []Offer // to pick quantities from
	Budget   int     `range:"0,1000000"` // what the picks may come to
	Currency string  // what prices are counted in
	Again    bool    // the question stays open, with what is left of the list and the budget
}

// Offer is one row of an option's list. Its terms and its price are for each one that is picked.
type Offer struct {
	Text string
	price.Terms
	Price int `range:"-1000000,1000000"` // below zero, it adds to the budget
	Most  int `range:"0,10000" lua:"required"`
}

// Answer is a choice among the options of a question.
type Answer struct {
	Option  int   // from 1
	Amounts []int // one for each row of that option's list
	Expired bool  // nobody chose it
}

// Closed is a question that has had its answer.
type Closed struct {
	Question
	Answer
	Tick int
}

// Chosen returns the option that was taken.
func (c Closed) Chosen() Option { return c.Options[c.Option-1] }

// Total returns the terms of the option together with some picks from its list.
func (o Option) Total(amounts []int) price.Terms {
	terms := o.Terms
	for i, amount := range amounts {
		terms = terms.Plus(o.List[i].Terms, amount)
	}
	return terms
}

// Balance returns what is left of the budget after some picks from the list.
func (o Option) Balance(amounts []int) int64 {
	balance := int64(o.Budget)
	for i, amount := range amounts {
		balance -= int64(amount) * int64(o.List[i].Price)
	}
	return balance
}

// after returns the option as it is once some picks have been made from its list.
func (o Option) after(amounts []int) Option {
	const mostBudget = 1_000_000_000
	o.Budget = int(min(o.Balance(amounts), mostBudget))
	o.List = slices.Clone(o.List)
	for i, amount := range amounts {
		o.List[i].Most -= amount
	}
	return o
}

// tidy makes the texts safe to show, and picks a default if there is none.
func (q *Question) tidy() {
	clip := func(s *string, runes int) { *s = fmt.Sprintf("%.*s", runes, text.Clean(*s)) }
	clip(&q.Title, maxLineRunes)
	clip(&q.Text, maxTextRunes)
	for i := range q.Options {
		option := &q.Options[i]
		clip(&option.Text, maxLineRunes)
		clip(&option.Hint, maxLineRunes)
		clip(&option.Currency, maxWordRunes)
		for j := range option.List {
			clip(&option.List[j].Text, maxLineRunes)
		}
	}
	for i, option := range slices.Backward(q.Options) {
		if q.Default == 0 && !option.Demands() {
			q.Default = i + 1
		}
	}
}

func (q *Question) validate(till price.Till) error {
	switch count := len(q.Options); {
	case q.Text == "":
		return errors.New("text is empty")
	case count == 0 || count > maxOptions:
		return fmt.Errorf("a question has from 1 to %d options, not %d", maxOptions, count)
	case q.Default == 0:
		return errors.New("one option must have no cost and no needs, so that it can be the default")
	case q.Default < 0 || q.Default > count:
		return fmt.Errorf("default is %d, but there are %d options", q.Default, count)
	case q.Options[q.Default-1].Demands():
		return errors.New("the default option can have no cost and no needs, since it must always be possible")
	}
	for i, option := range q.Options {
		if err := option.validate(till); err != nil {
			return fmt.Errorf("options: entry %d: %w", i+1, err)
		}
	}
	return nil
}

func (o Option) validate(till price.Till) error {
	switch {
	case o.Text == "":
		return errors.New("text is empty")
	case len(o.Value) > maxLineRunes:
		return fmt.Errorf("value is longer than %d bytes", maxLineRunes)
	case len(o.List) > maxOffers:
		return fmt.Errorf("a list has at most %d rows", maxOffers)
	}
	var most []int
	for i, offer := range o.List {
		if offer.Text == "" && len(offer.Cost)+len(offer.Gives) == 0 {
			return fmt.Errorf("list: entry %d: it has no text, cost or gives to be shown by", i+1)
		}
		if err := till.Validate(offer.Terms); err != nil {
			return fmt.Errorf("list: entry %d: %w", i+1, err)
		}
		most = append(most, offer.Most)
	}
	return till.Validate(o.Total(most))
}
