package tale

import (
	"fmt"
	"strings"
	"testing"

	"colony/internal/game/life"
	"colony/world"
)

func onDay(day int) int { return (day-1)*world.TicksPerDay + 100 }

func news(day int, sentence, thread string) Entry {
	return Entry{Sort: News, Tick: onDay(day), Text: sentence, Weight: life.Notable, Thread: thread}
}

func prose(t Tale) string {
	var lines []string
	for _, chapter := range t.Chapters {
		lines = append(lines, "# "+chapter.Title)
		for _, p := range chapter.Paragraphs {
			lines = append(lines, p.Text)
		}
	}
	return strings.Join(lines, "\n")
}

func TestASequelJoinsItsDecisionAndRoutineIsSummedUp(t *testing.T) {
	got := prose(Tell(Source{Colony: "Deephold", People: "moles", Now: onDay(9), Entries: []Entry{
		{Sort: Founding, Count: 2, Names: []string{"Ada", "Bor"}},
		{Sort: Heading, Text: "Setting out"},
		news(2, "The colony borrowed tools.", "loan"),
		{Sort: Raid, Tick: onDay(2), Count: 2},
		{Sort: Arrival, Tick: onDay(3), Count: 1, Names: []string{"Cam"}},
		{Sort: Raid, Tick: onDay(3), Count: 1},
		{Sort: News, Tick: onDay(3), Text: "Nothing much happened."},
		{Sort: Heading, Tick: onDay(4), Text: "Below"},
		news(4, "Zorn woke.", ""),
		news(5, "The loan fell due.", "loan"),
	}}))
	want := `# Setting out
Deephold was founded by two moles: Ada and Bor.
On day 2 the colony borrowed tools. Three days later the loan fell due.
In those days Cam joined the colony and two lesser raids cost the enemy three lives.
# Below
Day 4 came. Zorn woke.
It is day 9, and the rest is yet to be told.`
	if got != want {
		t.Errorf("the tale is:\n%s", got)
	}
}

func TestTheDeadAreToldWithWhoTheyWere(t *testing.T) {
	source := Source{Now: onDay(5), Ending: "Nobody is left.", Persons: []Person{
		{ID: 1, Name: "Ada", Epithet: "the Bold", Lines: []life.BiographyLine{{Tick: onDay(2), Text: "Slew the troll.", Weight: life.Defining}}},
		{ID: 2, Name: "Bor", Ties: []Tie{{Label: "rival", Name: "Cam"}}},
		{ID: 3, Name: "Cam", Came: onDay(5)},
		{ID: 4, Name: "Dun", Came: onDay(2)},
	}}
	for _, p := range source.Persons {
		source.Entries = append(source.Entries, Entry{Sort: Death, Tick: onDay(5), Who: p.ID, Name: p.Name, Text: p.Name + " drowned."})
	}
	told := Tell(source)
	want := "On day 5 Ada the Bold, who slew the troll, drowned. So did Bor, Cam's rival; Cam, who had come only that day; " +
		"and Dun, who had come three days before."
	if !strings.Contains(prose(told), want) {
		t.Errorf("the tale is:\n%s", prose(told))
	}
	first := Portrait{"Ada the Bold", true, "Ada the Bold was one of the founders. The next day Ada slew the troll. Ada drowned on day 5."}
	if len(told.Cast) != 3 || told.Cast[0] != first {
		t.Errorf("the cast is %v", told.Cast)
	}
}

func TestAMassacreIsToldBriefly(t *testing.T) {
	var source Source
	for i := range 500 {
		name := fmt.Sprint("N", i)
		source.Entries = append(source.Entries, Entry{Sort: Death, Tick: onDay(2), Name: name, Text: name + " was crushed."})
	}
	if got := prose(Tell(source)); len(got) > 300 || !strings.Contains(got, "488 others") {
		t.Errorf("the tale is:\n%s", got)
	}
}
