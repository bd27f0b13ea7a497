package describe

import (
	"cmp"
	"fmt"

	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/ui/internal/style"
)

// Vitals are the gauges of health, mood and needs. On each of them, full is good.
func Vitals(creature view.Creature, width int) []canvas.Line {
	const nameWidth = 9
	const readingWidth = 5
	gauge := func(name string, percent int, reading string) canvas.Line {
		return canvas.Join(
			style.Muted.Line(Title(name)).Pad(nameWidth),
			style.Gauge(percent, width-readingWidth, style.LevelColor(percent)),
			style.Muted.Linef("%*s", readingWidth, reading),
		)
	}
	lines := []canvas.Line{gauge("health", creature.Health, fmt.Sprintf("%d%%", creature.Health))}
	if creature.MoodWord != "" {
		lines = append(lines, gauge("mood", creature.Mood, fmt.Sprintf("%d%%", creature.Mood)))
	}
	for _, need := range creature.Needs {
		met := 100 - need.Value
		lines = append(lines, gauge(need.Name, met, levelWord(met)))
	}
	return lines
}

// levelWord says how well a need is met. Its steps are those of style.LevelColor, and one more.
func levelWord(percent int) string {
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

// Activity is what a creature is doing.
func Activity(creature view.Creature) canvas.Span {
	if creature.Stranded {
		return style.Bad.Text("stranded!")
	}
	if creature.Fights && creature.Action == "idle" { // its mind has no action between two blows
		return style.Muted.Text(shortActivities["attack"])
	}
	return style.Muted.Text(creature.Doing)
}

// shortActivities has words for what any creature may do, by the action's name in reports.
var shortActivities = map[string]string{
	"attack": "fighting",
	"chat":   "chatting",
	"drink":  "drinking",
	"eat":    "eating",
	"equip":  "gearing up",
	"flee":   "fleeing",
	"downed": "downed",
	"idle":   "idle",
	"leave":  "leaving",
	"move":   "on the move",
	"remove": "removing",
	"rescue": "rescuing",
	"sleep":  "sleeping",
}

// ActivityWithin uses fewer words, if there are any, where Activity would be cut.
func ActivityWithin(creature view.Creature, width int) canvas.Span {
	doing := Activity(creature)
	if doing.Width() > width && !creature.Stranded {
		doing.Text = cmp.Or(shortActivities[creature.Action], canvas.Line{doing}.Truncate(width).String())
	}
	return doing
}

// DistinctName stresses the end of a name that begins like another colonist's.
func DistinctName(f view.Figure, colonists []view.Creature, color canvas.Color) canvas.Line {
	const minShared = 3
	name := []rune(Name(f))
	shared := 0
	for _, other := range colonists {
		if other.ID != f.ID {
			shared = max(shared, commonPrefix(name, other.Name))
		}
	}
	if shared < minShared {
		return color.Line(string(name))
	}
	return canvas.Line{color.Text(string(name[:shared])), style.Accent.Bold(string(name[shared:]))}
}

// commonPrefix counts the letters that two names begin with alike.
func commonPrefix(name []rune, other string) (length int) {
	for _, letter := range other {
		if length == len(name) || name[length] != letter {
			break
		}
		length++
	}
	return length
}
