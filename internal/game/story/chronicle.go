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

// AddToChronicle keeps a script's sentence for the chronicle, and reports whether it has:
// not if the run is over, or the chronicle is full.
func (s *Story) AddToChronicle(sentence string) bool {
	const maxEntries = 2000
	if !s.running() || len(s.history) >= maxEntries {
		return false
	}
	s.recordNews(sentence)
	return true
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
	c := Chronicle{Seed: s.world.Seed(), Ended: s.endedAt, Lines: s.summary(colony)}
	c.addSection("Who lived", lived)
	c.addSection("Who was lost", lost)
	c.addSection("What happened", news)
	if s.started() {
		bounds := s.world.Bounds()
		command := fmt.Sprintf("colony --seed %d --start %s --difficulty %s --size %dx%d",
			c.Seed, s.start.Name, s.difficulty.Name, bounds.Width(), bounds.Height())
		if len(s.ranks) > 0 {
			command += fmt.Sprintf(" --rank %d", len(s.ranks))
		}
		c.addSection("The same world again", []string{command})
	}
	return c
}

// summary returns the opening lines of the chronicle. The default start goes without saying.
func (s *Story) summary(colony string) []string {
	const ticksPerMinute = 60 * world.TicksPerSecond
	title := fmt.Sprintf("%s %s on day %d", colony, s.outcome, dayOf(s.endedAt))
	length := fmt.Sprintf("It lasted %d min", max(s.endedAt/ticksPerMinute, 1))
	if s.started() {
		setting := fmt.Sprintf("%s, seed %d", s.difficulty.Name, s.world.Seed())
		if len(s.ranks) > 0 {
			setting = fmt.Sprintf("rank %d, %s", len(s.ranks), setting)
		}
		if s.start.Name != s.rules.Starts[0].Name {
			setting = text.Clean(s.start.Label) + ", " + setting
		}
		bounds := s.world.Bounds()
		title += " (" + setting + ")"
		length += fmt.Sprintf(", on a map of %dx%d, and went %d%% of the way down", bounds.Width(), bounds.Height(), s.Depth())
	}
	if s.ending == "" {
		return []string{title, length + "."}
	}
	return []string{title, s.ending, length + "."}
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
