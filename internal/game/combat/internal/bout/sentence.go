package bout

import (
	"fmt"
	"slices"
	"strings"

	"colony/internal/text"
)

// named is how many doers, or how many victims, a line names before it counts the rest.
const named = 3

// sentence says as much as a line has room for:
//
//	Ada slew 2 goblins with a spear.
//	Ada slew 2 goblins; Bor slew a troll.
//	Ada, Bor, Cam and 4 others slew 9 goblins and a troll.
func (b *bout) sentence() string {
	var all []Actor
	for _, p := range b.pairs {
		all = append(all, p.doer)
	}
	doers := partiesOf(all)
	line := b.byEach(doers)
	if line == "" {
		line = list(doers) + " " + b.verb + " " + b.victimsOf(all) + b.weapon()
	}
	if b.overflowed {
		line += ", and more"
	}
	if first := doers[0][0]; first.Label != "" || strings.HasPrefix(first.Title, "the ") { // a name keeps its own letter case
		line = text.Capital(line)
	}
	return text.Clean(line + ".")
}

// byEach gives each doer its own victims. It returns "" if they are the same, or that would be too long.
func (b *bout) byEach(doers []party) string {
	const longest = 72
	if len(doers) > named {
		return ""
	}
	var victims, clauses []string
	for i, doer := range doers {
		victims = append(victims, b.victimsOf(doer))
		clauses = append(clauses, doer.String()+" "+b.verb+" "+victims[i])
	}
	together := b.victimsOf(slices.Concat(doers...))
	if !slices.ContainsFunc(victims, func(own string) bool { return own != together }) {
		return ""
	}
	if line := strings.Join(clauses, "; "); len(line) <= longest {
		return line
	}
	return ""
}

func (b *bout) victimsOf(doers []Actor) string {
	var victims []Actor
	for _, p := range b.pairs {
		if party(doers).has(p.doer) {
			victims = append(victims, p.victim)
		}
	}
	return list(partiesOf(victims))
}

// weapon returns words such as " with a spear", if the bout has one doer with one weapon.
func (b *bout) weapon() string {
	first := b.pairs[0]
	differs := func(p pair) bool { return p.doer.ID != first.doer.ID || p.with != first.with }
	if first.with == "" || slices.ContainsFunc(b.pairs, differs) {
		return ""
	}
	return " with " + text.Indefinite(first.with)
}

// party is one who is known by its title, or all those of one kind who are not.
type party []Actor

func (p party) has(actor Actor) bool {
	return slices.ContainsFunc(p, func(member Actor) bool { return member.ID == actor.ID })
}

func (p party) String() string {
	switch {
	case p[0].Label == "":
		return p[0].Title
	case len(p) == 1:
		return text.Indefinite(p[0].Label)
	default:
		return fmt.Sprintf("%d %s", len(p), p[0].Plural)
	}
}

func partiesOf(actors []Actor) (parties []party) {
	for _, actor := range actors {
		i := slices.IndexFunc(parties, func(p party) bool {
			return p[0].ID == actor.ID || actor.Label != "" && p[0].Label == actor.Label
		})
		if i < 0 {
			parties = append(parties, party{actor})
		} else if !parties[i].has(actor) {
			parties[i] = append(parties[i], actor)
		}
	}
	return parties
}

// list names the first few parties, and counts the rest.
func list(parties []party) string {
	var phrases []string
	others := 0
	for i, p := range parties {
		if i < named || len(parties) == named+1 {
			phrases = append(phrases, p.String())
		} else {
			others += len(p)
		}
	}
	if others > 0 {
		phrases = append(phrases, fmt.Sprintf("%d others", others))
	}
	return text.Join(phrases, "and")
}
