package lead

import (
	"fmt"

	"colony/internal/adapt"
	"colony/internal/record"
	"colony/orders"
	"colony/world"
)

// Snapshot returns leading as it is saved.
func (l *Lead) Snapshot() record.Lead {
	return record.Lead{
		Who:       uint64(l.who),
		Move:      uint8(l.pending.Kind),
		To:        l.pending.To.Record(),
		Foe:       uint64(l.pending.Foe),
		Segment:   l.pending.Way,
		FacesLeft: l.facesLeft,
	}
}

// Restore puts back what Snapshot returned.
func (l *Lead) Restore(saved record.Lead) error {
	who := world.ID(saved.Who)
	move := Move{Kind: Kind(saved.Move), To: world.PointFrom(saved.To), Foe: world.ID(saved.Foe), Way: saved.Segment}
	switch {
	case who != 0 && !l.Orders.Commands(who):
		return fmt.Errorf("the led entity, %d, takes no orders", who)
	case move.Kind > Clear || who == 0 && move.Kind != NoMove:
		return fmt.Errorf("the led entity, %d, cannot make the move %d", who, move.Kind)
	case !l.World.Contains(move.To):
		return fmt.Errorf("the led entity's move, to %v, leaves the map", move.To)
	}
	l.who = who
	l.facesLeft = saved.FacesLeft
	l.pending = move
	return nil
}

// Adapt rewrites saved leading to suit changed rules.
func Adapt(saved *record.Lead, change *adapt.Change) {
	if !change.Has(saved.Who, orders.ColonistComponent) {
		*saved = record.Lead{}
	}
}
