package draft

import (
	"fmt"

	"colony/orders/internal/rules"
	"colony/orders/internal/worksite"
	"colony/world"
)

// WhyNoClearing says why [Drafter.Clearing] has no marks for an area. If another
// order would clear something there, it names that order.
func (d *Drafter) WhyNoClearing(labour rules.Labour, area world.Rect) string {
	return fmt.Sprintf("there is nothing to %s: %s", labour, d.clearingObstacle(labour, area))
}

func (d *Drafter) clearingObstacle(labour rules.Labour, area world.Rect) string {
	for p := range area.Points() {
		if !d.World.Seen(p) {
			continue
		}
		if labour == rules.Harvest && rules.IsOffer(d.World.KnownTile(p)) {
			return d.describe(p) + ", which is taken only if that tile alone is chosen"
		}
		for _, other := range []rules.Labour{rules.Remove, rules.Harvest, rules.Dig} {
			if other != labour && d.Forecast.CanClear(p, other) {
				return fmt.Sprintf("%s; use %s", d.describe(p), other)
			}
		}
	}
	return d.describe(area.Min)
}

// WhyNoDeclared says why [Drafter.Declared] has no marks for an area.
func (d *Drafter) WhyNoDeclared(kind *rules.OrderKind, area world.Rect) string {
	for p := range area.Points() {
		if d.Forecast.CanClear(p, kind.Labour) {
			return fmt.Sprintf("the mod's own rule for %s does not allow it at %v", kind.Label, p)
		}
	}
	return fmt.Sprintf("%s does not apply: %s", kind.Label, d.describe(area.Min))
}

// WhyNoBuilding says why [Drafter.Building] has no marks for an area.
func (d *Drafter) WhyNoBuilding(b *rules.Blueprint, area world.Rect) string {
	bottomLeft := world.Pt(area.Min.X, area.Max.Y)
	return noRoomError(b, d.CheckRoom(b, bottomLeft)).Error()
}

// WhyNoShaft says why [Drafter.Shaft] has no marks for an area.
func (d *Drafter) WhyNoShaft(area world.Rect) string {
	p := area.Min
	obstacle := d.describe(p)
	switch planned := d.Marks.PlannedOver(p); {
	case planned != nil:
		obstacle = plannedError(planned.Build, p).Error()
	case d.unbuildable(d.Rules.BlueprintShaped(world.Ladder), p):
		obstacle = d.unbuildableError(p).Error()
	}
	return "no shaft can be sunk: " + obstacle
}

// describe says what the colony knows to be in a tile.
func (d *Drafter) describe(p world.Point) string {
	tile := d.World.KnownTile(p)
	building := d.Buildings.At(p)
	switch {
	case !d.World.Seen(p):
		return fmt.Sprintf("%v has not been seen", p)
	case building != 0:
		return fmt.Sprintf("%s is at %v", d.World.Title(building), p)
	case worksite.Flooded(d.World, p):
		return fmt.Sprintf("%v is flooded", p)
	case tile == d.World.Air():
		return fmt.Sprintf("%v is empty", p)
	}
	return fmt.Sprintf("there is %s at %v", tile.Label, p)
}
