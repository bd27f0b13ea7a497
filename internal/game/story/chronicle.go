package story

import (
	"fmt"

	"colony/internal/text"
	"colony/world"
)

// annal is a line for the chronicle.
type annal struct {
	tick int
	text string
	loss bool // of a settler
}

func (s *Story) record(words string) {
	s.annals = append(s.annals, annal{tick: s.world.Tick(), text: text.Clean(words)})
}

// proclaim tells the player something that the chronicle will keep.
func (s *Story) proclaim(tone world.Tone, at world.Point, words string) {
	s.world.Logf(tone, at, "%s", words)
	s.record(words)
}

func (s *Story) mourn(e world.Event) {
	if !s.orders.Commands(e.Who) || !s.world.Kind(e.Who).Is(SettlerTag) {
		return
	}
	s.record(s.world.Subject(e.Who) + " " + e.Word + ".")
	s.annals[len(s.annals)-1].loss = true
	s.bereaved = true
}

// CheckDefeat ends the run if its last settler has gone. It waits for all the events
// of a tick, so that those who die together are all in the chronicle.
func (s *Story) CheckDefeat() {
	if s.bereaved && s.running() && s.population() == 0 {
		s.end(Lost, "Nobody is left.")
	}
	s.bereaved = false
}

func (s *Story) end(outcome Outcome, how string) {
	tone := world.Bad
	if outcome == Won {
		tone = world.Good
	}
	s.proclaim(tone, s.home(), fmt.Sprintf("%s The colony has %s.", how, outcome))
	s.outcome, s.endedAt = outcome, s.world.Tick()
	for id := range s.settlers() {
		s.survivors = append(s.survivors, s.world.Title(id))
	}
}

// Chronicle is the account of a run that has ended.
type Chronicle struct {
	Seed  uint64
	Ended int      // the tick
	Lines []string // the first sums it up; an entry under a heading is indented
}

// Chronicle returns the account of the run. It has no lines until the run ends.
func (s *Story) Chronicle(colony string) Chronicle {
	if s.outcome == Playing {
		return Chronicle{}
	}
	const ticksPerMinute = 60 * world.TicksPerSecond
	day := func(tick int) int { return tick/world.TicksPerDay + 1 }
	lines := []string{
		fmt.Sprintf("%s %s on day %d (%s, seed %d)", colony, s.outcome, day(s.endedAt), s.difficulty.Name, s.world.Seed()),
		fmt.Sprintf("It lasted %d min, on a map of %dx%d, and went %d%% of the way down.",
			s.endedAt/ticksPerMinute, s.world.Bounds().Width(), s.world.Bounds().Height(), s.Depth()),
	}
	section := func(heading string, entries []string) {
		lines = append(lines, "", heading)
		if len(entries) == 0 {
			entries = []string{"Nobody."}
		}
		for _, entry := range entries {
			lines = append(lines, "  "+entry)
		}
	}
	var lived, lost, deeds []string
	if len(s.survivors) > 0 {
		lived = []string{text.Join(s.survivors, "and") + "."}
	}
	for _, a := range s.annals {
		if line := fmt.Sprintf("Day %d: %s", day(a.tick), a.text); a.loss {
			lost = append(lost, line)
		} else {
			deeds = append(deeds, line)
		}
	}
	section("Who lived", lived)
	section("Who was lost", lost)
	section("What happened", deeds)
	return Chronicle{s.world.Seed(), s.endedAt, lines}
}
