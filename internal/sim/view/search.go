package view

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"colony/internal/sim/system"
	"colony/world"
)

// RosterOrder is a way to sort colonists. Its value is its name.
type RosterOrder string

// The orders. Mood and health put the worst first, and skill and speed the best.
const (
	ByFit    RosterOrder = "" // the best at what was searched for first, and otherwise as in [Reader.Roster]
	ByName   RosterOrder = "name"
	ByMood   RosterOrder = "mood"
	ByHealth RosterOrder = "health"
	BySkill  RosterOrder = "skill"
	BySpeed  RosterOrder = "speed"
)

// RosterOrders lists them all.
func RosterOrders() []RosterOrder {
	return []RosterOrder{ByFit, ByName, ByMood, ByHealth, BySkill, BySpeed}
}

// Match is a colonist that a search has found.
type Match struct {
	ID  world.ID
	Has Level // what the first word was found in, with its level if it has one; zero if that is the name

	name  string // in lower case
	rank  int    // the lowest is listed first
	place int    // in the roster, to break ties
}

// searchTerm is a word to look for, and the least level that it must have.
type searchTerm struct {
	word  string
	least int
}

// parseSearch reads words, of which each may have a number after it: "grapple gap 4".
func parseSearch(search string) (terms []searchTerm) {
	for word := range strings.FieldsFuncSeq(strings.ToLower(search), func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		if least, err := strconv.Atoi(word); err == nil && len(terms) > 0 {
			terms[len(terms)-1].least = least
		} else {
			terms = append(terms, searchTerm{word: word})
		}
	}
	return terms
}

// Search lists the colonists that have every word of a search in their name, or at the start of a word for their
// kind, epithet, squad, gear, skills, traits or ways of moving.
func (r Reader) Search(search string, order RosterOrder) (matches []Match) {
	s := r.systems
	terms := parseSearch(search)
	var qualities []Level
	for id := range s.Orders.Colonists() {
		m := Match{ID: id, place: len(matches), name: strings.ToLower(cmp.Or(s.World.Name(id), s.World.Kind(id).Label))}
		if len(terms) > 0 {
			qualities = appendQualities(qualities[:0], s, id)
		}
		if m.fit(terms, qualities) {
			m.rank = rankIn(order, s, m)
			matches = append(matches, m)
		}
	}
	slices.SortFunc(matches, func(a, b Match) int {
		if order == ByName && a.name != b.name {
			return strings.Compare(a.name, b.name)
		}
		return cmp.Or(cmp.Compare(a.rank, b.rank), a.place-b.place)
	})
	return matches
}

// fit reports whether a colonist has every term, and notes how well it has the first.
func (m *Match) fit(terms []searchTerm, qualities []Level) bool {
	for _, term := range slices.Backward(terms) {
		best, found := bestQuality(qualities, term)
		inName := term.least == 0 && strings.Contains(m.name, term.word)
		switch {
		case inName && strings.HasPrefix(m.name, term.word):
			m.Has, m.rank = Level{}, math.MinInt
		case found:
			m.Has, m.rank = best, -best.Value
		case inName:
			m.Has, m.rank = Level{}, 1
		default:
			return false
		}
	}
	return true
}

func bestQuality(qualities []Level, term searchTerm) (best Level, found bool) {
	for _, q := range qualities {
		if q.Value >= term.least && (!found || q.Value > best.Value) && beginsWord(strings.ToLower(q.Name), term.word) {
			best, found = q, true
		}
	}
	return best, found
}

// beginsWord reports whether a phrase has some text at the start of one of its words.
func beginsWord(phrase, start string) bool {
	for !strings.HasPrefix(phrase, start) {
		gap := strings.IndexAny(phrase, " -")
		if gap < 0 {
			return false
		}
		phrase = phrase[gap+1:]
	}
	return true
}

// appendQualities adds all that a colonist can be found by, besides its name.
func appendQualities(qualities []Level, s *system.Set, id world.ID) []Level {
	for name, level := range s.Life.Qualities(id) {
		qualities = append(qualities, Level{Name: name, Value: level})
	}
	p := s.Walkers.Profile(id)
	for _, move := range [...]Level{
		{Name: "grapple", Value: p.Grapple}, {Name: "gap", Value: widestGap(p)}, {Name: "leap", Value: p.Sprint},
		{Name: "jump", Value: p.Rise}, {Name: "drop", Value: p.Fall}, {Name: "speed", Value: p.Speed.Floor()},
	} {
		if move.Value > 0 {
			qualities = append(qualities, move)
		}
	}
	if p.Climb {
		qualities = append(qualities, Level{Name: "climb"})
	}
	if p.Fly {
		qualities = append(qualities, Level{Name: "fly"})
	}
	return append(qualities, Level{Name: s.World.Kind(id).Label}, Level{Name: s.Life.Epithet(id)}, Level{Name: s.Combat.SquadOf(id)})
}

func rankIn(order RosterOrder, s *system.Set, m Match) int {
	switch order {
	case ByMood:
		if mood, hasMood := s.Life.Mood(m.ID); hasMood {
			return mood
		}
		return math.MaxInt
	case ByHealth:
		return s.Life.Health(m.ID)
	case BySkill:
		return -s.Life.BestSkill(m.ID).Value
	case BySpeed:
		return -int(s.Walkers.Profile(m.ID).Speed)
	default:
		return m.rank
	}
}
