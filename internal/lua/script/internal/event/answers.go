package event

import (
	lua "github.com/yuin/gopher-lua"

	"colony/internal/game/question"
	"colony/internal/lua/vm"
	"colony/world"
)

var _ question.Handlers = (*Dispatcher)(nil)

// answerFields are those that an answer has, besides the fields of any event.
var answerFields = []string{"question", "option", "value", "amounts", "balance", "expired"}

func (d *Dispatcher) answerHandler(name string) (Handler, error) {
	handlers := d.listeners[answerEvent].general
	return world.Find(`handler of on = "answer"`, name, handlers, func(h Handler) string { return h.Name })
}

// CheckAnswerHandler implements [question.Handlers].
func (d *Dispatcher) CheckAnswerHandler(name string) error {
	_, err := d.answerHandler(name)
	return err
}

// WhyNotAnswer implements [question.Handlers].
func (d *Dispatcher) WhyNotAnswer(c question.Closed) string {
	h, _ := d.answerHandler(c.Handler) // it was found when the question was asked
	if h.run.Failure() != "" {
		return "The script that asked has been switched off."
	}
	return h.why.Reason(d.subject(c.Subject), d.newAnswer(c))
}

// Answered implements [question.Handlers].
func (d *Dispatcher) Answered(c question.Closed) {
	h, _ := d.answerHandler(c.Handler)
	d.call(h, c.Subject, d.newAnswer(c))
}

func (d *Dispatcher) newAnswer(c question.Closed) *lua.LTable {
	amounts := vm.NewList()
	for _, amount := range c.Amounts {
		amounts.Append(lua.LNumber(amount))
	}
	event := d.newEvent(answerEvent, c.At)
	event.RawSetString("question", lua.LNumber(c.ID))
	event.RawSetString("option", lua.LNumber(c.Option))
	event.RawSetString("amounts", amounts)
	event.RawSetString("balance", lua.LNumber(c.Chosen().Balance(c.Amounts)))
	event.RawSetString("expired", lua.LBool(c.Expired))
	if value := c.Chosen().Value; value != "" {
		event.RawSetString("value", lua.LString(value))
	}
	return event
}
