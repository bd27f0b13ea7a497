package tale

import (
	"fmt"
	"strings"

	"colony/internal/game/life"
	"colony/internal/text"
	"colony/world"
)

// fate returns what a death's sentence says of its subject: "was killed by the troll".
func fate(death Entry) string {
	return pastTense.Replace(strings.TrimSuffix(strings.TrimPrefix(death.Text, death.Name+" "), "."))
}

// pastTense retells the departures, which are worded for the log.
var pastTense = strings.NewReplacer("has left", "left", "has gone", "went")

// deaths tells of the first of some entries, which is a death, and of the like deaths that follow it on
// the same day. It returns how many it has told.
func (t *teller) deaths(entries []Entry) (told string, length int) {
	const maxIntroduced = 4
	first := entries[0]
	isAlike := func(e Entry) bool { return e.Sort == Death && fate(e) == fate(first) && Day(e.Tick) == Day(first.Tick) }
	length = 1
	for length < len(entries) && isAlike(entries[length]) {
		length++
	}
	subject := first.Name
	if p := t.persons[first.Who]; p != nil {
		subject = t.introduce(p, first.Tick) + ","
	}
	told = subject + " " + fate(first) + "."
	var others []string
	for _, entry := range entries[1:min(length, maxIntroduced)] {
		if p := t.persons[entry.Who]; p != nil {
			others = append(others, t.introduce(p, entry.Tick))
		} else {
			others = append(others, entry.Name)
		}
	}
	if length > maxIntroduced {
		var names []string
		for _, entry := range entries[maxIntroduced:length] {
			names = append(names, entry.Name)
		}
		others = append(others, listSome(names, len(names)))
	}
	if len(others) == 0 {
		return told, length
	}
	verb := "did"
	switch opening, _, _ := strings.Cut(fate(first), " "); {
	case opening == "was" && length == 2:
		verb = "was"
	case opening == "was":
		verb = "were"
	}
	list := text.Join(others, "and")
	if last := len(others) - 1; last > 0 && strings.Contains(list, ",") && t.persons[entries[1].Who] != nil {
		list = strings.Join(others[:last], "; ") + "; and " + others[last]
	}
	return fmt.Sprintf("%s So %s %s.", told, verb, list), length
}

// introduce names a person who has died at a tick, with the one thing that best says who that was.
func (t *teller) introduce(p *Person, tick int) string {
	const founder = "one of the founders"
	const dyingTicks = 60 * world.TicksPerSecond // what happened in them says how it died, and not who it was
	best := life.BiographyLine{}
	for _, line := range p.Lines {
		isEarlier := line.Tick < tick-dyingTicks || isAtTheStart(line.Tick) && line.Tick < tick
		if line.Weight >= best.Weight && isEarlier && isClause(line.Text) && !t.said[line.Text] {
			best = line
		}
	}
	switch {
	case best.Weight > life.Routine:
		t.said[best.Text] = true
		return p.title() + ", who " + clause(best.Text)
	case len(p.Ties) > 0:
		return fmt.Sprintf("%s, %s's %s", p.title(), p.Ties[0].Name, p.Ties[0].Label)
	case isAtTheStart(p.Came) && t.said[founder]:
		return p.title() + ", another founder"
	case isAtTheStart(p.Came):
		t.said[founder] = true
		return p.title() + ", " + founder
	case Day(p.Came) == Day(tick):
		return p.title() + ", who had come only that day"
	}
	return fmt.Sprintf("%s, who had come %s before", p.title(), count(Day(tick)-Day(p.Came), "day", "days"))
}

func (p *Person) title() string { return strings.TrimSpace(p.Name + " " + p.Epithet) }

// isClause reports whether a line of a biography can be a part of a longer sentence.
func isClause(line string) bool { return !strings.ContainsAny(strings.TrimSuffix(line, "."), ".:!?") }

func clause(line string) string { return uncapital(strings.TrimSuffix(line, ".")) }

// joinClauses lists clauses, with a comma before the last if any has an "and" or a comma of its own.
func joinClauses(clauses []string) string {
	all := strings.Join(clauses, "")
	if last := len(clauses) - 1; last > 0 && (strings.Contains(all, " and ") || strings.Contains(all, ",")) {
		return strings.Join(clauses[:last], ", ") + ", and " + clauses[last]
	}
	return text.Join(clauses, "and")
}
