package play

import (
	"cmp"
	"slices"
)

// seriesKept is how many of the latest series of autosaves are never tidied.
const seriesKept = 5

// listedSeries is the autosaves of one series, newest first.
type listedSeries struct {
	id    string
	saves []Saved
}

// tidy thins out all but the latest few series of autosaves, and the one that is spared.
// Each is cut down to its newest save. That goes too if the same colony has a newer
// series, and one that is at least as far on.
//
// It leaves alone a series that a game holds, or whose newest save cannot be read. It
// reads many files, so it gives up once stop is closed.
func (f Folder) tidy(spared string, stop <-chan struct{}) {
	all := f.listSeries()
	if len(all) <= seriesKept {
		return
	}
	furthest := map[string]int32{} // by colony, the latest tick of the newer series
	for i, series := range all {
		select {
		case <-stop:
			return
		default:
		}
		d := series.saves[0].Describe()
		if d.Condition != Intact {
			continue
		}
		tick, hasNewer := furthest[d.ID]
		furthest[d.ID] = max(tick, d.Tick)
		if i < seriesKept || series.id == spared {
			continue
		}
		// A save of release 1 has no id, so nothing is known to be of the same colony.
		if superseded := d.ID != "" && hasNewer && tick >= d.Tick; superseded {
			f.deleteOldestFirst(series.saves)
		} else {
			f.deleteOldestFirst(series.saves[1:])
		}
	}
}

// deleteOldestFirst stops at a file that it cannot delete. The next game tries again.
func (f Folder) deleteOldestFirst(saves []Saved) {
	for _, save := range slices.Backward(saves) {
		if f.Delete(save) != nil {
			return
		}
	}
}

// listSeries returns the series of autosaves, the one that was last written first.
func (f Folder) listSeries() (all []listedSeries) {
	found, _ := f.List() // a folder that cannot be listed has nothing to tidy
	for _, save := range found {
		id, _ := parseSeriesName(save.Path)
		if id == "" || save.Slot {
			continue
		}
		if i := slices.IndexFunc(all, func(s listedSeries) bool { return s.id == id }); i >= 0 {
			all[i].saves = append(all[i].saves, save)
		} else {
			all = append(all, listedSeries{id: id, saves: []Saved{save}})
		}
	}
	// Copying a folder can change the files' times, but not their numbers.
	for _, series := range all {
		slices.SortFunc(series.saves, func(a, b Saved) int { return cmp.Compare(b.number(), a.number()) })
	}
	return all
}
