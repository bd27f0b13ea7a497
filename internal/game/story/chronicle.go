package story

import (
	"fmt"

	"colony/internal/text"
	"colony/world"
)

// historyEntry is one thing that happened, kept for the chronicle.
type historyEntry struct {
	tick   int
	text   string
	isLoss bool // of a settler
}

func (s *Story) recordNews(sentence string) {
	s.history = append(s.history, historyEntry{tick: s.world.Tick(), text: text.Clean(sentence)})
}

func (s *Story) recordLoss(sentence string) {
	s.history = append(s.history, historyEntry{tick: s.world.Tick(), text: text.Clean(sentence), isLoss: true})
}

// announce logs a sentence, and keeps it for the chronicle.
func (s *Story) announce(tone world.Tone, at world.Point, sentence string) {
	s.world.Logf(tone, at, "%s", sentence)
	s.recordNews(sentence)
}

// Chronicle is the account of a run that has ended.
type Chronicle struct {
	Seed  uint64
	Ended int      // the tick
	Lines []string // the first sums it up; an entry under a heading is indented
}

// Chronicle returns the account of the run. It has no lines until the run ends.
func (s *Story) Chronicle(colony string) Chronicle {
	const ticksPerMinute = 60 * world.TicksPerSecond
	if s.outcome == Playing {
		return Chronicle{}
	}
	var lived, lost, news []string
	if len(s.survivors) > 0 {
		lived = []string{text.Join(s.survivors, "and") + "."}
	}
	for _, entry := range s.history {
		line := fmt.Sprintf("Day %d: %s", dayOf(entry.tick), entry.text)
		if entry.isLoss {
			lost = append(lost, line)
		} else {
			news = append(news, line)
		}
	}
	bounds := s.world.Bounds()
	c := Chronicle{Seed: s.world.Seed(), Ended: s.endedAt}
	c.Lines = []string{
		fmt.Sprintf("%s %s on day %d (%s, seed %d)", colony, s.outcome, dayOf(s.endedAt), s.difficulty.Name, c.Seed),
		fmt.Sprintf("It lasted %d min, on a map of %dx%d, and went %d%% of the way down.",
			s.endedAt/ticksPerMinute, bounds.Width(), bounds.Height(), s.Depth()),
	}
	c.addSection("Who lived", lived)
	c.addSection("Who was lost", lost)
	c.addSection("What happened", news)
	return c
}

func (c *Chronicle) addSection(heading string, entries []string) {
	if len(entries) == 0 {
		entries = []string{"Nobody."}
	}
	c.Lines = append(c.Lines, "", heading)
	for _, entry := range entries {
		c.Lines = append(c.Lines, "  "+entry)
	}
}

func dayOf(tick int) int { return tick/world.TicksPerDay + 1 }
