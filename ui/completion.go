package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"colony/ai"
	"colony/internal/app/play"
	"colony/internal/sim"
	"colony/world"
)

// usages lists the commands that this game takes.
func (c *colony) usages() []sim.Usage {
	return slices.DeleteFunc(sim.Usages(), func(u sim.Usage) bool { return u.Sandbox && !c.overview.Sandbox })
}

func (c *colony) usageOf(verb string) (sim.Usage, bool) {
	usage, err := world.Find("command", strings.ToLower(verb), c.usages(), func(u sim.Usage) string { return u.Verb })
	return usage, err == nil
}

// completion is what can come next on a command line.
type completion struct {
	before string   // the line without the word that is being typed
	words  []string // what that word could become
	place  bool     // a tile can come here
}

func (c *colony) completionOf(line string) completion {
	next := completion{before: line[:strings.LastIndex(line, " ")+1]}
	if given := strings.Fields(next.before); len(given) == 0 {
		for _, usage := range c.usages() {
			next.words = append(next.words, usage.Verb)
		}
	} else if usage, known := c.usageOf(given[0]); known {
		for _, part := range partsAfter(usage.Form, given[1:]) {
			next.words = append(next.words, c.wordsFor(usage.Verb, part)...)
			next.place = next.place || part == "AREA" || strings.Contains(part, "X,Y") && part != "VX,VY"
		}
	}
	start := strings.ToLower(line[len(next.before):])
	next.words = slices.DeleteFunc(next.words, func(word string) bool {
		word = strings.ToLower(word)
		return word == "" || !strings.HasPrefix(word, start) && (start == "" || !strings.Contains(word, ":"+start))
	})
	slices.Sort(next.words)
	next.words, next.place = slices.Compact(next.words), next.place && start == ""
	return next
}

// partsAfter returns the parts of a form that can follow some arguments. There
// are two after the first corner of an area.
func partsAfter(form string, given []string) []string {
	parts := strings.Fields(form)[1:]
	for len(parts) > 0 && len(given) > 0 && !strings.HasSuffix(parts[0], "...") {
		area := parts[0] == "AREA"
		parts, given = parts[1:], given[1:]
		if area && len(given) == 0 {
			return append([]string{"X,Y"}, parts[:min(1, len(parts))]...)
		}
		if area && strings.Contains(given[0], ",") {
			given = given[1:]
		}
	}
	return parts[:min(1, len(parts))]
}

func (c *colony) wordsFor(verb, part string) (words []string) {
	part = strings.Trim(part, "[].")
	switch part {
	case "force", "priority", "on|off":
		return strings.Split(part, "|")
	case "WHO":
		return c.namesFor(verb)
	case "LABOUR":
		for _, staff := range play.Read(c.session, (*sim.Game).Staffing) {
			words = append(words, staff.Labour)
		}
	case "TILE", "FLUID":
		for _, tile := range c.catalog.Tiles() {
			if part == "TILE" || tile.Fluid != nil {
				words = append(words, tile.Name)
			}
		}
	case "KIND", "ITEM":
		return c.kindsFor(verb)
	}
	return words
}

func (c *colony) namesFor(verb string) (names []string) {
	switch verb {
	case "attack":
		if foe := play.Read(c.session, c.target); foe != nil {
			return []string{cmp.Or(foe.Name, fmt.Sprint(foe.ID))}
		}
		return nil
	case "work":
		names = []string{sim.Everyone}
	}
	return play.Read(c.session, func(game *sim.Game) []string {
		for _, member := range game.Roster("") {
			names = append(names, cmp.Or(member.Name, fmt.Sprint(member.ID)))
		}
		return names
	})
}

func (c *colony) kindsFor(verb string) (names []string) {
	switch verb {
	case "build":
		for _, b := range play.Read(c.session, (*sim.Game).Buildables) {
			names = append(names, b.Name)
		}
	case "order":
		for _, o := range c.added {
			names = append(names, o.object)
		}
	case "craft", "keep":
		for _, recipe := range play.Read(c.session, (*sim.Game).Craftables) {
			names = append(append(names, recipe.Kind.Name), recipe.Kind.Tags...)
		}
		if verb == "keep" {
			for _, kind := range play.Read(c.session, (*sim.Game).Wild) {
				names = append(names, kind.Name)
			}
		}
	default:
		for _, kind := range c.catalog.Kinds() {
			switch {
			case verb == "stockpile" && kind.Class == world.Item:
				names = append(append(names, kind.Name), kind.Tags...)
			case verb == "spawn" && kind.Class != world.Missile, verb == "link" && slices.Contains(kind.Components, ai.LinkComponent):
				names = append(names, kind.Name)
			}
		}
	}
	return names
}
