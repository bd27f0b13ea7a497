package tale

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"colony/internal/game/life"
	"colony/internal/text"
	"colony/world"
)

// Renown measures how much there is to tell of a person.
func (p *Person) Renown() (renown int) {
	for _, line := range p.Lines {
		renown += renownOf(line.Weight)
	}
	if p.Epithet != "" {
		renown += renownOf(life.Defining)
	}
	if isAtTheStart(p.Came) {
		renown++
	}
	return renown
}

func renownOf(weight life.Weight) int { return int(weight) * int(weight) * 2 }

// cast portrays the three who mattered most, and up to two more who mattered half as much as the first.
func (t *teller) cast() (cast []Portrait) {
	const least, most = 3, 5
	renown := map[world.ID]int{}
	deaths := map[world.ID]*Entry{}
	for i, entry := range t.Entries {
		if entry.Sort == Death {
			deaths[entry.Who] = &t.Entries[i]
		} else {
			renown[entry.Who] += int(entry.Weight)
		}
	}
	for _, p := range t.Persons {
		renown[p.ID] += p.Renown()
	}
	ranked := slices.Clone(t.Persons)
	slices.SortStableFunc(ranked, func(a, b Person) int { return renown[b.ID] - renown[a.ID] })
	for i, p := range ranked[:min(len(ranked), most)] {
		if i >= least && (2*renown[p.ID] < renown[ranked[0].ID] || renown[p.ID] <= 1) {
			break
		}
		cast = append(cast, Portrait{Name: p.title(), Dead: deaths[p.ID] != nil, Text: t.portray(&p, deaths[p.ID])})
	}
	return cast
}

func (t *teller) portray(p *Person, death *Entry) string {
	sentences := []string{fmt.Sprintf("%s came on day %d.", p.title(), Day(p.Came))}
	if isAtTheStart(p.Came) {
		sentences[0] = p.title() + " was one of the founders."
	}
	clock := calendar{day: Day(p.Came)}
	for pair := range slices.Chunk(Weightiest(p.Lines), 2) {
		sentences = append(sentences, recount(p.Name, pair, &clock))
	}
	subject := p.Name
	if ties := describeTies(p.Ties); ties != "" {
		subject += " had " + ties + ", and"
	}
	switch {
	case death != nil:
		sentences = append(sentences, fmt.Sprintf("%s %s on day %d.", subject, fate(*death), Day(death.Tick)))
	case t.Ending != "":
		sentences = append(sentences, subject+" lived to see the end.")
	default:
		sentences = append(sentences, subject+" is with the colony still.")
	}
	return strings.Join(sentences, " ")
}

// recount tells one or two lines of a life, in one sentence if they allow it.
func recount(name string, lines []life.BiographyLine, clock *calendar) (told string) {
	for i, line := range lines {
		when := ""
		if Day(line.Tick) != clock.day {
			when = clock.advance(Day(line.Tick)) + " "
		}
		switch {
		case i == 0:
			told = when + name + " " + clause(line.Text)
		case isClause(lines[0].Text):
			told += ", and " + uncapital(when) + clause(line.Text)
		default:
			told += ". " + when + name + " " + clause(line.Text)
		}
	}
	return told + "."
}

// Weightiest returns the few lines of a life that are most worth telling, oldest first. Routine ones only
// make up for a lack of others. Of lines that are alike, only the best is kept. Lines are alike if they begin with
// the same word or, in a long biography, if they are of the same day.
func Weightiest(lines []life.BiographyLine) (best []life.BiographyLine) {
	const least, most = 2, 5
	ranked := slices.Clone(lines)
	slices.Reverse(ranked)
	slices.SortStableFunc(ranked, func(a, b life.BiographyLine) int { return cmp.Compare(b.Weight, a.Weight) })
	for _, line := range ranked {
		if len(best) == most || line.Weight == life.Routine && len(best) >= least {
			break
		}
		verb, _, _ := strings.Cut(line.Text, " ")
		isAlike := func(b life.BiographyLine) bool {
			sharesADay := len(lines) > most && Day(b.Tick) == Day(line.Tick)
			return b.Text == line.Text || line.Weight < life.Defining && (sharesADay || strings.HasPrefix(b.Text, verb+" "))
		}
		if !slices.ContainsFunc(best, isAlike) {
			best = append(best, line)
		}
	}
	slices.SortStableFunc(best, func(a, b life.BiographyLine) int { return cmp.Compare(a.Tick, b.Tick) })
	return best
}

// describeTies returns such words as "Bor as spouse and Ada as friend", with the oldest tie of each sort.
func describeTies(ties []Tie) string {
	const most = 3
	var labels, phrases []string
	for _, tie := range ties {
		if len(labels) < most && !slices.Contains(labels, tie.Label) {
			labels = append(labels, tie.Label)
			phrases = append(phrases, tie.Name+" as "+tie.Label)
		}
	}
	return text.Join(phrases, "and")
}
