// Package alert keeps the alerts that scripts have raised.
package alert

import (
	"fmt"
	"slices"

	"colony/internal/lua/script/internal/convert"
	"colony/internal/record"
	"colony/world"
)

const maxAlerts = 100

// Key identifies an alert. Raising the same one again replaces it.
type Key struct{ Mod, ID string }

// Alert stays until it is cleared, its time is out, or its subject is gone.
type Alert struct {
	Key
	Text, Hint string
	Tone       world.Tone
	Until      int      // the tick at which it ends; zero for never
	Subject    world.ID // zero for none
	At         world.Point
}

// List is the alerts of one game, oldest first. The zero value is ready.
type List struct{ alerts []Alert }

// All returns the alerts. Do not change them.
func (l *List) All() []Alert { return l.alerts }

// Raise adds an alert, or replaces the one with its key.
func (l *List) Raise(a Alert) error {
	a.Text = convert.Phrase(a.Text)
	a.Hint = convert.Phrase(a.Hint)
	if i := l.indexOf(a.Key); i >= 0 {
		l.alerts[i] = a
		return nil
	}
	if len(l.alerts) == maxAlerts {
		return fmt.Errorf("there can be at most %d alerts", maxAlerts)
	}
	l.alerts = append(l.alerts, a)
	return nil
}

// Clear removes an alert, and reports whether it was raised.
func (l *List) Clear(key Key) bool {
	i := l.indexOf(key)
	if i >= 0 {
		l.alerts = slices.Delete(l.alerts, i, i+1)
	}
	return i >= 0
}

func (l *List) indexOf(key Key) int {
	return slices.IndexFunc(l.alerts, func(a Alert) bool { return a.Key == key })
}

// Upkeep removes the alerts that have ended, and moves the rest along with their subjects.
func (l *List) Upkeep(w *world.World) {
	l.alerts = slices.DeleteFunc(l.alerts, func(a Alert) bool {
		return a.Until != 0 && a.Until <= w.Tick() || a.Subject != 0 && !w.Alive(a.Subject)
	})
	for i, a := range l.alerts {
		if a.Subject != 0 {
			l.alerts[i].At = w.Place(a.Subject)
		}
	}
}

// Snapshot lists the alerts.
func (l *List) Snapshot() (saved []record.Alert) {
	for _, a := range l.alerts {
		saved = append(saved, record.Alert{
			Mod:     a.Mod,
			ID:      a.ID,
			Text:    a.Text,
			Hint:    a.Hint,
			Tone:    string(a.Tone),
			Until:   int32(a.Until),
			Subject: uint64(a.Subject),
			At:      a.At.Record(),
		})
	}
	return saved
}

// Restore raises the saved alerts.
func (l *List) Restore(saved []record.Alert) error {
	for _, a := range saved {
		err := l.Raise(Alert{
			Key:     Key{a.Mod, a.ID},
			Text:    a.Text,
			Hint:    a.Hint,
			Tone:    world.Tone(a.Tone),
			Until:   int(a.Until),
			Subject: world.ID(a.Subject),
			At:      world.PointFrom(a.At),
		})
		if err != nil {
			return err
		}
	}
	return nil
}
