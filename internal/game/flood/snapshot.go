package flood

import (
	"fmt"

	"colony/internal/adapt"
	"colony/internal/record"
	"colony/world"
)

// Snapshot returns the watch's state.
func (w *Watch) Snapshot() record.Floods {
	saved := record.Floods{NextForecast: int32(w.nextForecast)}
	for _, t := range w.cordon {
		saved.Cordon = append(saved.Cordon, record.Threat{
			At:         t.At.Record(),
			Tick:       int32(t.Tick),
			Fluid:      t.Fluid.Name,
			ForeseenAt: int32(t.foreseenAt),
		})
	}
	return saved
}

// Restore replaces the watch's state.
func (w *Watch) Restore(saved record.Floods) error {
	var cordon []threat
	for i, r := range saved.Cordon {
		fluid, err := w.world.Catalog().Fluid(r.Fluid)
		if err != nil {
			return err
		}
		at := world.PointFrom(r.At)
		if !w.world.Contains(at) || i > 0 && cordon[i-1].At.Compare(at) >= 0 {
			return fmt.Errorf("the cordon at %v is outside the map, or out of order", at)
		}
		cordon = append(cordon, threat{world.Flooding{At: at, Tick: int(r.Tick), Fluid: fluid}, int(r.ForeseenAt)})
	}
	w.nextForecast = int(saved.NextForecast)
	w.setCordon(cordon)
	return nil
}

// Adapt drops what was expected under other rules, so that a new forecast is made at once.
func Adapt(saved *record.Floods, _ *adapt.Change) { *saved = record.Floods{} }
