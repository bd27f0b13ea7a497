package world

import (
	"slices"
	"testing"
)

func TestTimersRingInOrderWhateverWasCancelled(t *testing.T) {
	var q growthQueue
	var want []growthTimer
	dice := NewDice(1, "growth")
	for range 500 {
		p := Pt(dice.Below(12), dice.Below(12))
		want = slices.DeleteFunc(want, func(timer growthTimer) bool { return timer.at == p })
		if dice.Chance(30) {
			q.cancel(p)
			continue
		}
		timer := growthTimer{due: dice.Below(20), at: p}
		want = append(want, timer)
		q.add(timer)
	}
	slices.SortFunc(want, growthTimer.compare)
	var got []growthTimer
	for q.Len() > 0 {
		got = append(got, q.timers[0])
		q.cancel(q.timers[0].at)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
