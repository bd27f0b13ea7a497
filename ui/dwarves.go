package ui

import (
	"fmt"
	"slices"

	"colony/internal/app/play"
	"colony/internal/sim"
	"colony/internal/text"
	"colony/ui/internal/canvas"
	"colony/world"
)

const rosterWidth = 46

func newColonistMenu(c *colony) *menu {
	m := &menu{
		app: c.app, title: "Dwarves", width: 80, height: 21, listWidth: rosterWidth,
		searchable: true, empty: "Nobody lives here.",
	}
	m.long = func() (rows []row, total int) {
		inView := play.Read(c.session, func(game *sim.Game) []sim.Creature {
			roster := game.Roster(m.search)
			total = len(roster)
			from, to := m.scroll(total)
			return describeAll(game, roster[from:to])
		})
		for _, colonist := range inView {
			rows = append(rows, c.colonistRow(colonist))
		}
		return rows, total
	}
	return m
}

func (c *colony) colonistRow(colonist sim.Creature) row {
	f := colonist.Figure
	name := canvas.Join(c.app.display.FigureSwatch(f), c.distinctName(f, bright)).Pad(14)
	mood := say(wellness(colonist.Mood), colonist.MoodWord)
	const margins = 4
	return row{
		line:    append(name, activityWithin(colonist, rosterWidth-margins-name.Width()-mood.Width())),
		aside:   mood,
		details: func() []canvas.Line { return summary(colonist) },
		keys: slices.Concat(
			onEnter("sheet", func() { c.app.open(newSheet(c, f)) }),
			[]binding{bind("w", "why", "Why it does what it does", func() { c.app.open(newWhy(c, f)) })},
			c.creatureKeys(f),
		),
	}
}

func (c *colony) creatureKeys(f sim.Figure) []binding {
	keys := []binding{bind("f", "follow", "Follow it on the map", func() { c.follow(f) })}
	if f.Kind.Faction != world.Colony {
		return keys
	}
	return append(keys,
		bind("m", "move", "Send it somewhere", func() { c.follow(f); c.pickUpMove(f) }),
		bind("t", "work", "Switch kinds of work on and off", func() { c.openWorkGridAt(f) }),
	)
}

// vitals are the gauges of health, mood and needs. On each of them, full is good.
func vitals(creature sim.Creature, width int) []canvas.Line {
	meter := func(name string, well int, reading string) canvas.Line {
		return canvas.Join(say(muted, titled(name)).Pad(9), gauge(well, width-5, wellness(well)), say(muted, fmt.Sprintf("%5s", reading)))
	}
	lines := []canvas.Line{meter("health", creature.Health, fmt.Sprintf("%d%%", creature.Health))}
	if creature.MoodWord != "" {
		lines = append(lines, meter("mood", creature.Mood, fmt.Sprintf("%d%%", creature.Mood)))
	}
	for _, need := range creature.Needs {
		lines = append(lines, meter(need.Name, 100-need.Value, verdict(100-need.Value)))
	}
	return lines
}

// verdict is a word for how well a need is met. Its steps are those of wellness, and one more.
func verdict(percent int) string {
	switch {
	case percent < 25:
		return "dire"
	case percent < 45:
		return "poor"
	case percent < 70:
		return "fair"
	default:
		return "fine"
	}
}

func summary(creature sim.Creature) []canvas.Line {
	return slices.Concat(
		vitals(creature, 18), []canvas.Line{nil},
		section("Traits", listed(creature.Traits)...),
		section("Wishes for", sentences(creature.Wish)...),
		section("Gear", listed(creature.Gear)...),
	)
}

func newSheet(c *colony, f sim.Figure) *reader {
	living := func(lines func(sim.Creature, int) []canvas.Line) func(int) []canvas.Line {
		return func(width int) []canvas.Line {
			if creature, lives := c.creature(f.ID); lives {
				return lines(creature, width)
			}
			return sentences(nameOf(f) + " is gone.")
		}
	}
	sheet := &reader{app: c.app, title: nameOf(f), width: 80, height: 28, tabs: []tab{
		{"Sheet", living(sheetLines)},
		{"Why", func(width int) []canvas.Line { return c.reasoningLines(f, width) }},
		{"Story", living(storyLines)},
	}}
	why := bind("w", "why", "Why it does what it does", func() { sheet.turnTo(1) })
	sheet.extra = append(c.creatureKeys(f), why)
	return sheet
}

func sheetLines(creature sim.Creature, width int) []canvas.Line {
	var thoughts, skills []canvas.Line
	for _, thought := range creature.Thoughts {
		effect := canvas.Line{wellness(50+100*thought.Value).Textf("%+3d ", thought.Value)}
		thoughts = append(thoughts, append(effect, plain.Text(thought.Name)))
	}
	for _, skill := range creature.Skills {
		skills = append(skills, canvas.Line{plain.Text(spokenName(skill.Name) + " "), bright.Textf("%d", skill.Value)})
	}
	half := width / 2
	left := slices.Concat(
		[]canvas.Line{{plain.Text(text.Capital(creature.Kind.Label) + ", "), activity(creature)}, nil},
		vitals(creature, 24), []canvas.Line{nil},
		section("Feels "+creature.MoodWord, thoughts...),
		section("Wishes for", sentences(creature.Wish)...),
	)
	right := slices.Concat(
		section("Traits", listed(creature.Traits)...),
		section("Skills", columns(skills, 16, half)...),
		section("Gear", listed(creature.Gear)...),
		section("Friends", listed(creature.Friends)...),
		section("Can", listed(abilities(creature))...),
	)
	return beside(wrapAll(left, half-2), wrapAll(right, half), half)
}

func abilities(creature sim.Creature) (words []string) {
	profile := creature.Profile
	for _, ability := range []struct {
		has   bool
		words string
	}{
		{profile.Speed > 0, fmt.Sprintf("go %v tiles a second", profile.Speed)},
		{profile.Fly, "fly"},
		{profile.Climb, "climb"},
		{profile.Rise > 0, fmt.Sprintf("jump %d up", profile.Rise)},
		{profile.Gap > 0, fmt.Sprintf("jump %d across", profile.Gap)},
		{profile.Sprint > 0, fmt.Sprintf("leap %d with a run-up", profile.Sprint)},
		{profile.Fall > 0, fmt.Sprintf("drop %d", profile.Fall)},
		{profile.Grapple > 0, fmt.Sprintf("grapple %d", profile.Grapple)},
	} {
		if ability.has {
			words = append(words, ability.words)
		}
	}
	return words
}

func storyLines(creature sim.Creature, _ int) []canvas.Line {
	if len(creature.Story) == 0 {
		return []canvas.Line{say(muted, "There is nothing to tell yet.")}
	}
	return sentences(creature.Story...)
}
