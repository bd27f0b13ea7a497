package ui

import (
	"path/filepath"
	"slices"
	"strings"

	"colony/internal/app/play"
	"colony/internal/sim"
	"colony/internal/text"
	"colony/ui/internal/canvas"
)

// newModsQuestion names the mods that keep a save from loading as it was.
func newModsQuestion(a *app, problems *sim.ModsError, goOnWithout func(names []string)) *reader {
	var lines []canvas.Line
	for _, problem := range problems.Problems() {
		lines = append(lines, say(bright, text.Capital(text.Clean(problem))+"."))
	}
	lines = append(lines, nil, say(plain, "What a mod no longer provides is taken out of the colony. The save itself is left as it is, unless it is an ironman slot."), nil)

	unusable, changed := problems.Unusable(), sim.ModNames(problems.Changed)
	var keys []binding
	offer := func(key, label, sentence string, do func()) {
		lines = append(lines, canvas.Line{accent.Bold(key), plain.Text(strings.Repeat(" ", 5-len(key)) + text.Clean(sentence))})
		keys = append(keys, bind(key, label, sentence, do))
	}
	if len(changed) > 0 {
		sentence := "Go on with the changed " + text.Join(changed, "and")
		if len(unusable) > 0 {
			sentence += ", without " + text.Join(unusable, "and")
		}
		offer("g", "go on with the changes", sentence, func() { goOnWithout(unusable) })
	}
	all := slices.Concat(unusable, changed)
	offer("w", "go on without", "Go on without "+text.Join(all, "and"), func() { goOnWithout(all) })
	lines = append(lines, canvas.Line{accent.Bold("Esc"), plain.Text("  Back")})

	question := newMessage(a, "This save's mods are not as they were", lines...)
	question.extra = keys
	return question
}

// newDamageQuestion offers the save before one that cannot be loaded.
func newDamageQuestion(a *app, damage *play.DamagedError) *reader {
	withoutFolder := strings.ReplaceAll(damage.Cause.Error(), filepath.Dir(damage.Previous)+string(filepath.Separator), "")
	question := newMessage(a, "This save is damaged",
		say(bad, text.Capital(text.Clean(withoutFolder))+"."),
		say(plain, "It is left as it is. The save before it is whole:"),
		nil,
		say(bright, text.Clean(filepath.Base(damage.Previous))),
		canvas.Join(say(plain, damage.Summary.Colony+", "), progressLine(damage.Summary)),
		nil,
		hint("p", "   Load the previous save"),
		hint("Esc", " Back"),
	)
	question.extra = []binding{bind("p", "load the previous save", "Load the previous save", func() { a.back(); a.startSaved(damage.Previous) })}
	return question
}
