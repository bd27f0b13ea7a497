package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"colony/ai/nav"
	"colony/internal/game/life"
	"colony/internal/sim/system"
	"colony/internal/text"
	"colony/world"
)

// lineRoom is about how many letters a line of an introduction may have before lesser things are left out.
const lineRoom = 112

// introduce says who a person is in three lines: what it is like, how it lives, and what it has been through.
func introduce(s *system.Set, c Creature) []string {
	character := s.Life.Character(c.ID)
	return []string{
		natureLine(s, c, character),
		waysLine(c, s.Scripts.Rules.Profiles[c.Kind.Name], character),
		pastLine(s.Life.Biography(c.ID), character),
	}
}

// waysLine is such as "Leaps gaps of 4. Is married to Bor. Has a fine bedroom." A habit fills any room that is left.
func waysLine(c Creature, usual nav.Profile, character life.Character) string {
	line := movement(c.Profile, usual)
	ties := company(character.Ties)
	if len(line)+len(ties) >= lineRoom && len(character.Ties) > 1 {
		ties = company(character.Ties[:1])
	}
	room := ""
	if c.Room != "" {
		room = "Has " + c.Room + "."
	}
	for _, sentence := range []string{ties, room, character.Habit} {
		if line == "" || len(line)+len(sentence) < lineRoom {
			line = strings.TrimSpace(line + " " + sentence)
		}
	}
	return cmp.Or(text.Clean(line), "Has no close ties yet.")
}

// sentenceOf makes a sentence with no subject of some predicates, or returns "".
func sentenceOf(predicates []string) string {
	if len(predicates) == 0 {
		return ""
	}
	return text.Capital(text.Join(predicates, "and")) + "."
}

// natureLine is such as "Ada the Bold is a stout, cheerful dwarf, and a master at digging."
func natureLine(s *system.Set, c Creature, character life.Character) string {
	const maxWords = 3
	var words []string
	clause := ""
	for _, trait := range character.Traits {
		switch {
		case trait.Word != "":
			words = append(words, trait.Word)
		case trait.About != "" && trait.Move == (life.MoveModifier{}): // the next line tells how it moves
			clause = " who " + trait.About
		}
	}
	words = words[max(0, len(words)-maxWords):] // the latest were earned
	noun := strings.TrimSpace(strings.Join(words, ", ") + " " + c.Kind.Label)
	line := fmt.Sprintf("%s is %s", strings.TrimSpace(c.Name+" "+c.Epithet), text.Indefinite(noun))
	trade := tradeOf(s, c.ID)
	if len(line)+len(clause)+len(trade) < lineRoom {
		line += clause
	}
	if trade == "" && len(words) == 0 && clause == "" && c.Epithet == "" {
		trade = " who has yet to make a mark"
	}
	return text.Clean(line + trade + ".")
}

func tradeOf(s *system.Set, id world.ID) string {
	best := s.Life.BestSkill(id)
	work := world.Declared{Name: best.Name}.Spoken()
	if action, err := s.Minds.Action(best.Name); err == nil {
		work = action.Doing
	}
	switch {
	case best.Value >= 9:
		return ", and a master at " + work
	case best.Value >= 6:
		return ", and an old hand at " + work
	case best.Value >= 3:
		return ", and good at " + work
	case best.Value >= 1:
		return ", and a beginner at " + work
	}
	return ""
}

// movement tells the two most useful ways in which a profile differs from the usual one of its kind.
func movement(p, usual nav.Profile) string {
	const most = 2
	var ways []string
	add := func(differs bool, way string) {
		if differs && len(ways) < most {
			ways = append(ways, way)
		}
	}
	gap, usualGap := widestGap(p), widestGap(usual)
	add(p.Fly && !usual.Fly, "flies")
	add(p.Grapple > usual.Grapple, fmt.Sprintf("hooks ledges %d tiles off", p.Grapple))
	add(!p.Climb && usual.Climb, "cannot climb")
	add(gap > usualGap, fmt.Sprintf("leaps gaps of %d", gap))
	add(gap < usualGap || p.Rise < usual.Rise, "jumps poorly")
	add(p.Rise > usual.Rise, fmt.Sprintf("jumps %d tiles high", p.Rise))
	add(p.Fall > usual.Fall, fmt.Sprintf("lands safely from %d tiles up", p.Fall))
	add(p.Speed > usual.Speed*9/8, "walks fast")
	add(p.Speed < usual.Speed*7/8, "walks slowly")
	return sentenceOf(ways)
}

func widestGap(p nav.Profile) int { return max(p.Gap, p.Sprint) }

// company tells of a person's closest ties.
func company(ties []string) string {
	switch {
	case len(ties) < 2:
		return sentenceOf(ties)
	case strings.HasPrefix(ties[0], "is "):
		return text.Capital(ties[0]) + ", and " + strings.TrimPrefix(ties[1], "is ") + "."
	default:
		return text.Capital(ties[0]) + ", and " + ties[1] + "."
	}
}

// pastLine has the two weightiest lines of a biography in their order, after the origin if there is room.
func pastLine(biography []life.BiographyLine, character life.Character) string {
	const most = 2
	var told []int
	length := 0
	for _, weight := range []life.Weight{life.Defining, life.Notable} {
		for i, line := range slices.Backward(biography) {
			repeats := slices.ContainsFunc(told, func(j int) bool { return biography[j].Text == line.Text })
			if line.Weight == weight && !repeats && len(told) < most && (length == 0 || length+len(line.Text) < lineRoom) {
				told = append(told, i)
				length += len(line.Text) + 1
			}
		}
	}
	slices.Sort(told)
	var sentences []string
	if character.Origin != "" && (length == 0 || length+len(character.Origin) < lineRoom) {
		sentences = append(sentences, character.Origin)
	}
	for _, i := range told {
		sentences = append(sentences, biography[i].Text)
	}
	if len(sentences) == 0 && len(biography) > 0 {
		return biography[len(biography)-1].Text
	}
	return cmp.Or(strings.Join(sentences, " "), "Has no story yet.")
}
