package story

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"colony/internal/game/story/tale"
	"colony/internal/text"
	"colony/world"
)

// Account is the chronicle of a run, whether or not it has ended.
type Account struct {
	tale.Tale
	Colony  string
	Outcome Outcome
	Seed    uint64
	Tick    int      // the present, or the ending
	Summary []string // its title, any ending, and then remarks
	Living  []string
	Lost    []string // each with its day
	Command string   // it starts the same world; a scenario has none
	Mods    []string // those that the command needs
}

// Account tells the run so far.
func (s *Story) Account(colony string) Account {
	a := Account{Colony: colony, Outcome: s.outcome, Seed: s.world.Seed(), Tick: s.endedAt, Living: slices.Clone(s.survivors)}
	var living []tale.Person
	for id := range s.settlers.all() {
		living = append(living, s.person(id))
		if s.running() {
			a.Living = append(a.Living, s.world.Title(id))
		}
	}
	if s.running() {
		a.Tick = s.world.Tick()
	}
	entries := s.sortedEntries(living)
	for _, f := range s.chronicle.fights {
		entries = f.addTo(entries, false)
	}
	for _, entry := range entries {
		if entry.Sort == tale.Death {
			a.Lost = append(a.Lost, fmt.Sprintf("Day %d: %s", tale.Day(entry.Tick), entry.Text))
		}
	}
	a.Tale = tale.Tell(tale.Source{
		Colony:  colony,
		People:  s.People().Reword("dwarves"),
		Entries: entries,
		Persons: slices.Concat(s.chronicle.fallen, living),
		Living:  len(a.Living),
		Ending:  s.endingSentence(),
		Now:     a.Tick,
	})
	a.Summary = s.summary(colony, a.Tick)
	a.Command = s.command()
	return a
}

// endingSentence is empty only while the run goes on. A save of format 1 may not say how it ended.
func (s *Story) endingSentence() string {
	if s.running() {
		return ""
	}
	return cmp.Or(s.ending, fmt.Sprintf("The colony has %s.", s.outcome))
}

func (s *Story) command() string {
	if !s.started() {
		return ""
	}
	bounds := s.world.Bounds()
	command := fmt.Sprintf("colony --seed %d --start %s --difficulty %s --size %dx%d",
		s.world.Seed(), s.start.Name, s.difficulty.Name, bounds.Width(), bounds.Height())
	if len(s.ranks) > 0 {
		command += fmt.Sprintf(" --rank %d", len(s.ranks))
	}
	return command
}

// summary returns the opening lines of the chronicle. The default start goes without saying.
func (s *Story) summary(colony string, tick int) []string {
	const ticksPerMinute = 60 * world.TicksPerSecond
	title := fmt.Sprintf("%s %s on day %d", colony, s.outcome, tale.Day(tick))
	lasted, went := "lasted", "went"
	if s.running() {
		title = fmt.Sprintf("%s on day %d", colony, tale.Day(tick))
		lasted, went = "has lasted", "has gone"
	}
	length := fmt.Sprintf("It %s %d min", lasted, max(tick/ticksPerMinute, 1))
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
		length += fmt.Sprintf(", on a map of %dx%d, and %s %d%% of the way down", bounds.Width(), bounds.Height(), went, s.Depth())
	}
	if s.ending == "" {
		return []string{title, length + "."}
	}
	return []string{title, s.ending, length + "."}
}

// Lines returns an account as text. The first line sums it up, and each paragraph is one line, indented under its heading.
func (a Account) Lines() []string {
	lines := slices.Clone(a.Summary)
	section := func(heading string, paragraphs ...string) {
		if len(paragraphs) == 0 {
			return
		}
		lines = append(lines, "", heading)
		for _, paragraph := range paragraphs {
			lines = append(lines, strings.TrimRight("  "+paragraph, " "))
		}
	}
	for _, chapter := range a.Chapters {
		section(chapter.Title, spaced(each(chapter.Paragraphs, func(p tale.Paragraph) string { return p.Text }))...)
	}
	section("Who mattered most", spaced(each(a.Cast, func(p tale.Portrait) string { return p.Text }))...)
	if a.Outcome != Playing {
		section("Who lived", cmp.Or(text.Join(a.Living, "and"), "Nobody")+".")
	}
	if len(a.Lost) == 0 && a.Outcome != Playing {
		section("Who was lost", "Nobody.")
	}
	section("Who was lost", a.Lost...)
	if a.Command != "" {
		section("The same world again", a.Command)
	}
	if a.Command != "" && len(a.Mods) > 0 {
		lines = append(lines, "  "+a.ModsNote())
	}
	return lines
}

// ModsNote is a sentence that names the mods, or "".
func (a Account) ModsNote() string {
	if len(a.Mods) == 0 {
		return ""
	}
	return "It was played with these mods, and no others: " + text.Join(a.Mods, "and") + "."
}

// spaced puts an empty paragraph between each two.
func spaced(paragraphs []string) (all []string) {
	for i, paragraph := range paragraphs {
		if i > 0 {
			all = append(all, "")
		}
		all = append(all, paragraph)
	}
	return all
}
