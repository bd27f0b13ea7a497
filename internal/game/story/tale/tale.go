// Package tale turns what a colony has recorded into prose.
//
// [Tell] is a pure function of a [Source]. It divides the entries into chapters (chapters.go),
// dates and joins their sentences (sentences.go), says who the dead were (deaths.go), and picks
// those who mattered most (cast.go). Fights are put into words by [Fight.Entries].
package tale

import (
	"colony/internal/game/life"
	"colony/world"
)

// Sort says how an entry is told. The values are saved.
type Sort string

// Arrivals, boons and skirmishes are summed up at the end of their chapter.
const (
	News     Sort = "news"     // Text is a sentence
	Outcome  Sort = "outcome"  // Text sums up a fight, and so is not dated
	Heading  Sort = "chapter"  // Text is the title of the chapter that begins
	Death    Sort = "death"    // Text is a sentence that begins with Name
	Founding Sort = "founding" // Count founders, of whom Names has the first few
	Arrival  Sort = "arrival"  // Count newcomers, likewise
	Boon     Sort = "boon"     // Text is its label
	Skirmish Sort = "skirmish" // a fight that did not matter, in which Count foes died
	Raid     Sort = "raid"     // the same, with foes that an event brought
)

// Entry is one thing that happened.
type Entry struct {
	Sort   Sort
	Tick   int
	Text   string
	Weight life.Weight  // routine news is not told, and defining news is a turning point
	Who    world.ID     // whom it is about, if anyone
	Name   string       // what that one was called
	At     *world.Point // nil if it has no place
	Thread string       // entries that share one are told together
	Count  int
	Names  []string
}

// Person is a settler, living or dead.
type Person struct {
	ID      world.ID
	Name    string
	Epithet string
	Came    int // the tick
	Ties    []Tie
	Lines   []life.BiographyLine
}

// Tie is what another is to a person, such as a friend.
type Tie struct{ Label, Name string }

// Source is all that a tale is made from.
type Source struct {
	Colony  string
	People  string  // what the settlers are called, in the plural
	Entries []Entry // oldest first
	Persons []Person
	Living  int
	Ending  string // empty while the run goes on
	Now     int    // the tick, or that of the ending
}

// Tale is the story of a run so far.
type Tale struct {
	Chapters []Chapter
	Cast     []Portrait
}

// Chapter is one stage of a run.
type Chapter struct {
	Title      string
	From, To   int // ticks
	Paragraphs []Paragraph
}

// Paragraph is some sentences that belong together.
type Paragraph struct {
	Text string
	Turn *Turn // nil unless it has a turning point
}

// Turn is a turning point.
type Turn struct {
	Tick int
	Text string
	At   *world.Point
}

// Portrait tells of one who mattered.
type Portrait struct {
	Name string // with any epithet
	Dead bool
	Text string
}

// Tell tells a tale.
func Tell(source Source) Tale {
	t := teller{Source: source, persons: map[world.ID]*Person{}, names: map[string]bool{source.Colony: true}, said: map[string]bool{}}
	for i := range source.Persons {
		t.persons[source.Persons[i].ID] = &source.Persons[i]
		t.names[source.Persons[i].Name] = true
	}
	for _, entry := range source.Entries {
		t.names[entry.Name] = true
	}
	return Tale{Chapters: t.chapters(), Cast: t.cast()}
}

type teller struct {
	Source
	persons map[world.ID]*Person
	names   map[string]bool // the words that keep their capital in the middle of a sentence
	said    map[string]bool // the lines that have introduced one of the dead
}

// Day returns the number of a tick's day, from 1.
func Day(tick int) int { return tick/world.TicksPerDay + 1 }
