package claims

import (
	"colony/internal/record"
	"colony/orders/internal/rules"
	"colony/world"
)

// Snapshot returns every claim as it is saved.
func (l *Ledger) Snapshot() (saved []record.Claim) {
	for _, owned := range l.All() {
		for _, c := range owned {
			r := record.Claim{
				Owner:  uint64(c.Owner),
				Target: uint8(c.Target.Kind),
				At:     c.Target.At.Record(),
				Entity: uint64(c.Target.Entity),
				Count:  int32(c.Count),
			}
			if c.Item != nil {
				r.Item = c.Item.Name
			}
			saved = append(saved, r)
		}
	}
	return saved
}

// Restore enters a saved claim.
func (l *Ledger) Restore(r record.Claim) (err error) {
	c := Claim{
		Target: Target{Kind: Kind(r.Target), At: world.PointFrom(r.At), Entity: world.ID(r.Entity)},
		Owner:  world.ID(r.Owner),
		Count:  int(r.Count),
	}
	if !l.world.Alive(c.Owner) || c.Count < 1 || !l.wellFormed(c.Target) {
		return rules.ErrRange
	}
	if r.Item != "" {
		c.Item, err = l.world.Catalog().Kind(r.Item, world.Item)
	}
	l.Add(c)
	return err
}

func (l *Ledger) wellFormed(t Target) bool {
	switch t.Kind {
	case Entity, Delivery:
		return l.world.Alive(t.Entity) && t.At == world.Point{}
	case Site, Stockpile:
		return l.world.Contains(t.At) && t.Entity == 0
	}
	return false
}
