package stockpiles

import (
	"colony/internal/record"
	"colony/orders/internal/rules"
	"colony/world"
)

// Snapshot returns every stockpile as it is saved.
func (b *Book) Snapshot() (saved []record.Stockpile) {
	for p, s := range b.All() {
		saved = append(saved, s.Record(p))
	}
	return saved
}

// Record returns the stockpile on a tile as it is saved. Nil has a priority of zero.
func (s *Stockpile) Record(p world.Point) record.Stockpile {
	if s == nil {
		return record.Stockpile{At: p.Record()}
	}
	return record.Stockpile{At: p.Record(), Filter: s.Filter, Priority: uint8(s.Priority)}
}

// Restore puts back a saved stockpile.
func (b *Book) Restore(r record.Stockpile) error {
	p := world.PointFrom(r.At)
	if !b.world.Contains(p) || !rules.ValidPriority(r.Priority) {
		return rules.ErrRange
	}
	b.Set(p, &Stockpile{Filter: r.Filter, Priority: int(r.Priority)})
	return nil
}
