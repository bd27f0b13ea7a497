package view

import (
	"cmp"
	"strings"

	"colony/internal/game/price"
	"colony/internal/game/question"
	"colony/internal/sim/system"
	"colony/world"
)

// Question is one that a script has put to the player.
type Question struct {
	ID      int      `json:"id"`
	Title   string   `json:"title"`
	Text    string   `json:"text"`
	Options []Choice `json:"options"`
	Default int      `json:"default"` // from 1
	Expires int      `json:"expires"`
	At      Pair     `json:"tile"`
}

// AnsweredQuestion is one that is closed.
type AnsweredQuestion struct {
	ID      int              `json:"id"`
	Title   string           `json:"title"`
	Text    string           `json:"text"`
	Options []AnsweredOption `json:"options"`
	Default int              `json:"default"` // from 1
	Expires int              `json:"expires"`
	At      Pair             `json:"tile"`
	Tick    int              `json:"tick"`
	Chosen  int              `json:"chosen"` // from 1
	Expired bool             `json:"expired"`
}

// AnsweredOption is all that is kept of an option once its question is closed.
type AnsweredOption struct {
	Text string `json:"text"`
}

// Button is something for the player to choose, on an entity's panel or as an option.
type Button struct {
	Text string `json:"text"`
	Hint string `json:"hint,omitempty"`
	Terms
	WhyNot string `json:"why,omitempty"` // a sentence, if it cannot be chosen now
}

// Choice is an option of a question.
type Choice struct {
	Button
	List     []Offer `json:"list,omitempty"`
	Budget   int     `json:"budget,omitempty"`
	Currency string  `json:"currency,omitempty"`
	Again    bool    `json:"again,omitempty"`
}

// Terms are what a choice takes and gives.
type Terms struct {
	Cost  map[string]int `json:"cost,omitempty"`
	Needs map[string]int `json:"needs,omitempty"`
	Gives map[string]int `json:"gives,omitempty"`
	Words string         `json:"-"` // "costs 2 gold bars, gives 5 wood"
}

// Offer is a row of a list to pick quantities from.
type Offer struct {
	Text string `json:"text"`
	Terms
	Price int `json:"price"`
	Most  int `json:"most"`
	Have  int `json:"have"` // of the first thing that it costs, or else gives
}

// Panel is what mods show of an entity.
type Panel struct {
	Lines   []string `json:"lines,omitempty"`
	Buttons []Button `json:"buttons,omitempty"`
}

// Empty reports whether there is nothing to show.
func (p Panel) Empty() bool { return len(p.Lines)+len(p.Buttons) == 0 }

// Questions lists those that are open, oldest first.
func (r Reader) Questions() []Question {
	s := r.systems
	questions := []Question{}
	for _, q := range s.Questions.Open() {
		shown := questionOf(s, q)
		for i := range shown.Options {
			if _, err := s.Questions.Check(q.ID, question.Answer{Option: i + 1}); err != nil {
				shown.Options[i].WhyNot = err.Error()
			}
		}
		questions = append(questions, shown)
	}
	return questions
}

func answeredQuestions(s *system.Set) []AnsweredQuestion {
	answered := []AnsweredQuestion{}
	for _, c := range s.Questions.Closed() {
		shown := AnsweredQuestion{
			ID:      c.ID,
			Title:   c.Title,
			Text:    c.Text,
			Default: c.Default,
			Expires: c.Expires,
			At:      PairOf(c.At),
			Tick:    c.Tick,
			Chosen:  c.Option,
			Expired: c.Expired,
		}
		for _, option := range c.Options {
			shown.Options = append(shown.Options, AnsweredOption{Text: option.Text})
		}
		answered = append(answered, shown)
	}
	return answered
}

func questionOf(s *system.Set, q question.Question) Question {
	shown := Question{ID: q.ID, Title: q.Title, Text: q.Text, Default: q.Default, Expires: q.Expires, At: PairOf(s.Questions.Place(q))}
	for _, option := range q.Options {
		choice := Choice{
			Button:   Button{Text: option.Text, Hint: option.Hint, Terms: termsOf(s, option.Terms)},
			Budget:   option.Budget,
			Currency: option.Currency,
			Again:    option.Again,
		}
		for _, offer := range option.List {
			choice.List = append(choice.List, offerOf(s, offer))
		}
		shown.Options = append(shown.Options, choice)
	}
	return shown
}

func offerOf(s *system.Set, offer question.Offer) Offer {
	shown := Offer{Text: offer.Text, Terms: termsOf(s, offer.Terms), Price: offer.Price, Most: offer.Most}
	till := s.Till()
	switch {
	case len(offer.Cost) > 0 && len(offer.Gives) > 0:
		shown.Text = cmp.Or(offer.Text, till.Describe(offer.Gives)+" for "+till.Describe(offer.Cost))
		shown.Have = till.Have(offer.Cost[0].Kind)
	case len(offer.Cost) > 0:
		shown.Text = cmp.Or(offer.Text, "Sell "+goods(s, offer.Cost))
		shown.Have = till.Have(offer.Cost[0].Kind)
	case len(offer.Gives) > 0:
		shown.Text = cmp.Or(offer.Text, "Buy "+goods(s, offer.Gives))
		shown.Have = till.Have(offer.Gives[0].Kind)
	}
	return shown
}

// goods names what a row trades: "coal" if that is one at a time, and otherwise "5 coal".
func goods(s *system.Set, amounts []world.Amount) string {
	if kind, err := s.World.Catalog().Kind(amounts[0].Kind); err == nil && len(amounts) == 1 && amounts[0].Count == 1 {
		return kind.Plural
	}
	return s.Till().Describe(amounts)
}

// Bill is what an answer comes to.
type Bill struct {
	Terms
	Balance int64 // what it leaves of the budget
	Short   bool  // the colony lacks some of what it costs or needs
}

// AnswerBill returns all that an answer to an open question would take and give. It has
// an amount for each row of the option's list.
func (r Reader) AnswerBill(id, option int, amounts []int) Bill {
	for _, q := range r.systems.Questions.Open() {
		if q.ID == id {
			chosen := q.Options[option-1]
			total := chosen.Total(amounts)
			return Bill{termsOf(r.systems, total), chosen.Balance(amounts), r.systems.Till().Shortfall(total) != ""}
		}
	}
	return Bill{}
}

func termsOf(s *system.Set, terms price.Terms) Terms {
	var words []string
	part := func(verb string, amounts []world.Amount) map[string]int {
		if len(amounts) == 0 {
			return nil
		}
		words = append(words, verb+" "+s.Till().Describe(amounts))
		counts := map[string]int{}
		for _, amount := range amounts {
			counts[amount.Kind] = amount.Count
		}
		return counts
	}
	shown := Terms{Cost: part("costs", terms.Cost), Needs: part("needs", terms.Needs), Gives: part("gives", terms.Gives)}
	shown.Words = strings.Join(words, ", ")
	return shown
}

// Panel returns what mods show of an entity, if it is alive.
func (r Reader) Panel(id world.ID) (Panel, bool) {
	if !r.systems.World.Alive(id) {
		return Panel{}, false
	}
	return panelOf(r.systems, id), true
}

func panelOf(s *system.Set, id world.ID) Panel {
	panel := Panel{Lines: s.Scripts.Panels().Lines(id)}
	for _, b := range s.Scripts.Panels().Buttons(id) {
		panel.Buttons = append(panel.Buttons, Button{Text: b.Text, Hint: b.Hint, Terms: termsOf(s, b.Terms), WhyNot: b.WhyNot})
	}
	return panel
}
