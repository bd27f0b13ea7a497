package question

import (
	"cmp"
	"fmt"

	"colony/internal/adapt"
	"colony/internal/game/price"
	"colony/internal/record"
	"colony/world"
)

// Snapshot returns the questions, open and closed.
func (b *Board) Snapshot() record.Questions {
	saved := record.Questions{LastID: int32(b.lastID)}
	for _, q := range b.open {
		saved.Open = append(saved.Open, q.record())
	}
	for _, c := range b.closed {
		closed := record.ClosedQuestion{Question: c.record(), Tick: int32(c.Tick), Chosen: int32(c.Option), Expired: c.Expired}
		saved.Closed = append(saved.Closed, closed)
	}
	return saved
}

// Restore puts the questions back on a new board.
func (b *Board) Restore(saved record.Questions) error {
	b.lastID = int(saved.LastID)
	previous := int32(0)
	for _, q := range saved.Open {
		if q.ID <= previous || q.ID > saved.LastID {
			return fmt.Errorf("its question %d is out of order", q.ID)
		}
		previous = q.ID
		if err := b.add(questionFrom(q)); err != nil {
			return fmt.Errorf("its question %d: %w", q.ID, err)
		}
	}
	for _, c := range saved.Closed {
		if c.Chosen < 1 || int(c.Chosen) > len(c.Question.Options) {
			return fmt.Errorf("its question %d has no option %d", c.Question.ID, c.Chosen)
		}
		closed := Closed{questionFrom(c.Question), Answer{Option: int(c.Chosen), Expired: c.Expired}, int(c.Tick)}
		closed.tidy()
		b.remember(closed)
	}
	return nil
}

// Adapt renames what the open questions name, and drops those that name something that is gone.
func (b *Board) Adapt(saved *record.Questions, change *adapt.Change) {
	adapt.Filter(&saved.Open, func(q *record.Question) bool {
		q.Handler = change.Current(adapt.Handlers, q.Handler)
		for _, option := range q.Options {
			renameKinds(option.Terms, change)
			for _, offer := range option.List {
				renameKinds(offer.Terms, change)
			}
		}
		valid := b.validate(questionFrom(*q)) == nil
		if !valid {
			change.Lose("question", cmp.Or(q.Title, q.Text))
		}
		return valid
	})
}

func renameKinds(terms record.Terms, change *adapt.Change) {
	for _, amounts := range [][]record.Amount{terms.Cost, terms.Needs, terms.Gives} {
		for i := range amounts {
			amounts[i].Kind = change.Current(adapt.Kinds, amounts[i].Kind)
		}
	}
}

func (q Question) record() record.Question {
	saved := record.Question{
		ID:      int32(q.ID),
		Title:   q.Title,
		Text:    q.Text,
		Default: int32(q.Default),
		Expires: int32(q.Expires),
		Handler: q.Handler,
		Subject: uint64(q.Subject),
		At:      q.At.Record(),
	}
	for _, o := range q.Options {
		option := record.Choice{Text: o.Text, Hint: o.Hint, Value: o.Value, Terms: termsRecord(o.Terms), Budget: int32(o.Budget)}
		option.Currency = o.Currency
		option.Again = o.Again
		for _, row := range o.List {
			offer := record.Offer{Text: row.Text, Terms: termsRecord(row.Terms), Price: int32(row.Price), Most: int32(row.Most)}
			option.List = append(option.List, offer)
		}
		saved.Options = append(saved.Options, option)
	}
	return saved
}

func questionFrom(saved record.Question) Question {
	q := Question{
		ID:      int(saved.ID),
		Title:   saved.Title,
		Text:    saved.Text,
		Default: int(saved.Default),
		Expires: int(saved.Expires),
		Handler: saved.Handler,
		Subject: world.ID(saved.Subject),
		At:      world.PointFrom(saved.At),
	}
	for _, o := range saved.Options {
		option := Option{Text: o.Text, Hint: o.Hint, Value: o.Value, Terms: termsFrom(o.Terms), Budget: int(o.Budget)}
		option.Currency = o.Currency
		option.Again = o.Again
		for _, row := range o.List {
			offer := Offer{Text: row.Text, Terms: termsFrom(row.Terms), Price: int(row.Price), Most: int(row.Most)}
			option.List = append(option.List, offer)
		}
		q.Options = append(q.Options, option)
	}
	return q
}

func termsRecord(terms price.Terms) record.Terms {
	convert := func(amounts []world.Amount) (saved []record.Amount) {
		for _, amount := range amounts {
			saved = append(saved, record.Amount{Kind: amount.Kind, Count: int32(amount.Count)})
		}
		return saved
	}
	return record.Terms{Cost: convert(terms.Cost), Needs: convert(terms.Needs), Gives: convert(terms.Gives)}
}

func termsFrom(saved record.Terms) price.Terms {
	convert := func(saved []record.Amount) (amounts []world.Amount) {
		for _, amount := range saved {
			amounts = append(amounts, world.Amount{Kind: amount.Kind, Count: max(1, int(amount.Count))})
		}
		return amounts
	}
	return price.Terms{Cost: convert(saved.Cost), Needs: convert(saved.Needs), Gives: convert(saved.Gives)}
}
