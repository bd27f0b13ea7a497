package question

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"colony/internal/game/price"
	"colony/internal/text"
	"colony/world"
)

const (
	maxOpen   = 100
	maxClosed = 200 // the latest are kept
)

// Handlers are the scripts that questions name.
type Handlers interface {
	// CheckAnswerHandler returns an error unless a question may name this handler.
	CheckAnswerHandler(name string) error
	// WhyNotAnswer is a sentence that says why an answer cannot be given, or "". It changes nothing.
	WhyNotAnswer(Closed) string
	// Answered runs the question's handler.
	Answered(Closed)
}

// Board is the questions of one game.
type Board struct {
	world    *world.World
	till     price.Till
	handlers Handlers

	lastID int
	open   []Question // oldest first
	closed []Closed   // without their terms and lists
}

// NewBoard returns a Board with no questions.
func NewBoard(till price.Till, handlers Handlers) *Board {
	return &Board{world: till.World, till: till, handlers: handlers}
}

// Open lists the questions that wait for an answer, oldest first. Do not change them.
func (b *Board) Open() []Question { return b.open }

// Closed lists the latest questions that have had an answer, oldest first. Do not change them.
func (b *Board) Closed() []Closed { return b.closed }

// Place returns where a question belongs.
func (b *Board) Place(q Question) world.Point {
	if b.world.Alive(q.Subject) {
		return b.world.Place(q.Subject)
	}
	return q.At
}

// Ask opens a question, and returns the id that it is given.
func (b *Board) Ask(q Question) (int, error) {
	q.ID = b.lastID + 1
	if err := b.add(q); err != nil {
		return 0, err
	}
	b.lastID = q.ID
	return q.ID, nil
}

func (b *Board) add(q Question) error {
	if len(b.open) == maxOpen {
		return fmt.Errorf("%d questions are open already, which is the limit", maxOpen)
	}
	q.tidy()
	if err := b.validate(q); err != nil {
		return err
	}
	b.open = append(b.open, q)
	return nil
}

func (b *Board) validate(q Question) error {
	if q.Handler != "" {
		if err := b.handlers.CheckAnswerHandler(q.Handler); err != nil {
			return err
		}
	}
	return q.validate(b.till)
}

// Cancel takes a question away with no answer, and reports whether it was open.
func (b *Board) Cancel(id int) bool {
	i := b.indexOf(id)
	if i >= 0 {
		b.open = slices.Concat(b.open[:i], b.open[i+1:])
	}
	return i >= 0
}

func (b *Board) indexOf(id int) int {
	return slices.IndexFunc(b.open, func(q Question) bool { return q.ID == id })
}

// Check returns what an answer would come to, for [Board.Close], or why it is refused. It changes nothing.
func (b *Board) Check(id int, answer Answer) (Closed, error) {
	i := b.indexOf(id)
	if i < 0 {
		return Closed{}, b.notOpenError(id)
	}
	q := b.open[i]
	if answer.Option < 1 || answer.Option > len(q.Options) {
		return Closed{}, fmt.Errorf("question %d has options 1 to %d, and no %d", id, len(q.Options), answer.Option)
	}
	option := q.Options[answer.Option-1]
	if err := checkAmounts(option, answer.Amounts); err != nil {
		return Closed{}, err
	}
	closed := b.closing(q, answer)
	if reason := b.whyNot(closed); reason != "" {
		return Closed{}, errors.New(reason)
	}
	return closed, nil
}

// whyNot is a sentence for the player, or "" if the answer can be given.
func (b *Board) whyNot(c Closed) string {
	if shortfall := b.till.Shortfall(c.Chosen().Total(c.Amounts)); shortfall != "" {
		return shortfall
	}
	if balance := c.Chosen().Balance(c.Amounts); balance < 0 {
		return fmt.Sprintf("That comes to %d more than you have to spend.", -balance)
	}
	// The default is what happens anyway, so no script can refuse it.
	picked := slices.ContainsFunc(c.Amounts, func(amount int) bool { return amount > 0 })
	if c.Option == c.Default && !picked || c.Handler == "" {
		return ""
	}
	return b.handlers.WhyNotAnswer(c)
}

func (b *Board) notOpenError(id int) error {
	if id >= 1 && id <= b.lastID {
		return fmt.Errorf("question %d is closed", id)
	}
	return fmt.Errorf("there is no question %d", id)
}

func checkAmounts(option Option, amounts []int) error {
	if len(amounts) > 0 && len(option.List) == 0 {
		return errors.New("that option has no list to pick amounts from")
	}
	if len(amounts) > len(option.List) {
		return fmt.Errorf("that is %d amounts for a list of %d rows", len(amounts), len(option.List))
	}
	for i, amount := range amounts {
		if most := option.List[i].Most; amount < 0 || amount > most {
			return fmt.Errorf("row %d takes from 0 to %d, not %d", i+1, most, amount)
		}
	}
	return nil
}

// closing gives the answer an amount for every row.
func (b *Board) closing(q Question, answer Answer) Closed {
	amounts := make([]int, len(q.Options[answer.Option-1].List))
	copy(amounts, answer.Amounts)
	answer.Amounts = amounts
	q.At = b.Place(q)
	return Closed{Question: q, Answer: answer, Tick: b.world.Tick()}
}

// Close carries out an answer that has just passed [Board.Check].
func (b *Board) Close(c Closed) {
	if c.Chosen().Again && !c.Expired {
		open := &b.open[b.indexOf(c.ID)]
		open.Options = slices.Clone(open.Options)
		open.Options[c.Option-1] = c.Chosen().after(c.Amounts)
	} else {
		b.Cancel(c.ID)
	}
	b.till.Settle(c.Chosen().Total(c.Amounts), c.At)
	if c.Expired && len(c.Options) > 1 {
		b.logExpiry(c)
	}
	b.remember(c)
	if c.Handler != "" {
		b.handlers.Answered(c)
	}
}

// logExpiry tells a question that was ignored from one that stayed open after an answer.
func (b *Board) logExpiry(c Closed) {
	name := text.Clip(cmp.Or(c.Title, c.Text))
	if slices.ContainsFunc(b.closed, func(earlier Closed) bool { return earlier.ID == c.ID }) {
		b.world.Logf("", c.At, "Time is up for \"%s\".", name)
		return
	}
	b.world.Logf("", c.At, "Nobody answered \"%s\", so: %s.", name, strings.TrimRight(c.Chosen().Text, ".!"))
}

// remember keeps only what a report shows.
func (b *Board) remember(c Closed) {
	kept := Closed{Tick: c.Tick, Answer: Answer{Option: c.Option, Expired: c.Expired}}
	kept.Question = Question{ID: c.ID, Title: c.Title, Text: c.Text, Default: c.Default, Expires: c.Expires, At: c.At}
	for _, option := range c.Options {
		kept.Options = append(kept.Options, Option{Text: option.Text})
	}
	b.closed = append(b.closed[max(0, len(b.closed)+1-maxClosed):], kept)
}

// Upkeep gives each question whose time is out its default.
func (b *Board) Upkeep() {
	for {
		// A handler may ask or cancel others, so the list is searched afresh.
		i := slices.IndexFunc(b.open, func(q Question) bool { return q.Expires <= b.world.Tick() })
		if i < 0 {
			return
		}
		b.Close(b.closing(b.open[i], Answer{Option: b.open[i].Default, Expired: true}))
	}
}
