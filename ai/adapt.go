package ai

import (
	"slices"

	"colony/ai/nav"
	"colony/internal/adapt"
	"colony/internal/record"
)

// AdaptTravel rewrites saved walkers and links to suit changed rules.
func AdaptTravel(saved *record.Travel, change *adapt.Change, graph *nav.Graph) {
	adapt.Filter(&saved.Links, func(l *record.Link) bool { return change.Has(l.ID, LinkComponent) })
	adapt.Filter(&saved.Walkers, func(w *record.Walker) bool {
		// The ways of moving may have changed, so every walker searches again.
		w.Route = nil
		if w.Step != nil {
			w.Step.Type = change.Current(adapt.Segments, w.Step.Type)
			if _, err := graph.Type(w.Step.Type); err != nil {
				w.Step = nil
			}
		}
		return change.Has(w.ID, WalkerComponent)
	})
}

// Adapt rewrites saved minds to suit changed rules. The change must already have each creature's desires.
func (m *Minds) Adapt(saved *record.Minds, change *adapt.Change) {
	declared := func(action string) bool {
		_, err := m.Action(action)
		return err == nil
	}
	adapt.Filter(&saved.Minds, func(r *record.Mind) bool {
		if !change.Has(r.ID, MindComponent) {
			change.Interrupt(r.ID)
			return false
		}
		wasOption := hasSavedOption(r, r.Doing)
		r.Doing = change.Current(adapt.Actions, r.Doing)
		adaptOptions(r, change, declared)
		if wasOption && !hasSavedOption(r, r.Doing) {
			change.Interrupt(r.ID)
		}
		if r.Doing != "" && !declared(r.Doing) {
			*r = record.Mind{ID: r.ID, Options: r.Options}
			change.Interrupt(r.ID)
		}
		r.Eager = true
		return true
	})
}

func hasSavedOption(saved *record.Mind, action string) bool {
	return slices.ContainsFunc(saved.Options, func(o record.Option) bool { return o.Action == action })
}

// adaptOptions gives a mind the actions that its kind has gained, and takes those
// that it has lost. One that its kind always had and it lacks was switched off.
func adaptOptions(saved *record.Mind, change *adapt.Change, declared func(action string) bool) {
	kind := change.KindOf(saved.ID)
	desires := change.Desires(saved.ID)
	due := slices.Concat(kind.After.Actions, desires.Needed, desires.Wished)
	adapt.Filter(&saved.Options, func(o *record.Option) bool {
		if !change.Resolve(adapt.Actions, &o.Action, declared) {
			return false
		}
		if o.Action != saved.Doing {
			o.Sensed = nil // its sensors may have changed
		}
		// An action that the rules did not give came from elsewhere, such as a script.
		fromRules := slices.Contains(kind.Before.Actions, o.Action) || change.WasDesired(o.Action)
		return !fromRules || slices.Contains(due, o.Action)
	})
	for _, action := range slices.Concat(kind.After.Actions, desires.Wished) {
		if !slices.Contains(kind.Before.Actions, action) && !hasSavedOption(saved, action) {
			saved.Options = append(saved.Options, NewOptionRecord(action))
		}
	}
}
