package story

import (
	"slices"
	"testing"

	"colony/internal/game/life"
	"colony/internal/game/story/tale"
	"colony/internal/record"
)

func TestAFullHistoryForgetsWhatMattersLeast(t *testing.T) {
	c := chronicle{entries: []tale.Entry{{Sort: tale.Heading}, {Sort: tale.Death, Weight: life.Defining}}}
	for range 3 * maxEntries {
		c.entries = append(c.entries, tale.Entry{Sort: tale.Arrival})
		c.trim()
	}
	if len(c.entries) > maxEntries || c.entries[0].Sort != tale.Heading || c.entries[1].Sort != tale.Death {
		t.Errorf("there are %d entries, from %v", len(c.entries), c.entries[:2])
	}
}

func TestAHistoryOfFormat1IsSortedByItsWords(t *testing.T) {
	s := Story{ending: "It fell.", rules: Rules{Events: []EventSpec{{Ends: "The raid is over."}}}}
	s.chronicle.restore(record.Story{Chronicle: []record.ChronicleEntry{
		{Text: "Cam and Dun came to the colony."},
		{Text: "The raid is over."},
		{Text: "The Forge burns again."},
		{Text: "Bor drowned.", Loss: true},
		{Text: "Cam drowned.", Loss: true},
		{Text: "It fell. The colony has lost."},
	}})
	entries := s.sortedEntries([]tale.Person{{Name: "Ada"}, {Name: "Dun", Came: 50}})
	sorts := each(entries, func(e tale.Entry) tale.Sort { return e.Sort })
	if !slices.Equal(sorts, []tale.Sort{tale.Founding, tale.Arrival, tale.Raid, tale.News, tale.Death, tale.Death, tale.News}) ||
		!slices.Equal(entries[0].Names, []string{"Ada", "Bor"}) || entries[3].Text != "The Forge was lit again." || entries[6].Weight != life.Routine {
		t.Errorf("the entries are %+v", entries)
	}
}
