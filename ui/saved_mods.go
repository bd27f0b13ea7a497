package ui

import (
	"errors"
	"slices"
	"strings"

	"colony/internal/play"
	"colony/internal/sim"
	"colony/internal/text"
	"colony/ui/internal/canvas"
)

// startSaved asks what to do if the save's mods are not as they were.
func (a *app) startSaved(path string) { a.load(path, nil, true) }

func (a *app) load(path string, without []string, askIfChanged bool) {
	options := a.gameOptions()
	options.Without, options.RefuseChanged = without, askIfChanged
	game, series, err := a.folder.Load(path, options)
	if problems, ok := errors.AsType[*sim.ModsError](err); ok {
		a.open(newModsQuestion(a, problems, func(more []string) { a.back(); a.load(path, slices.Concat(without, more), false) }))
		return
	}
	if damage, ok := errors.AsType[*play.DamagedError](err); ok {
		a.open(newDamageQuestion(a, damage))
		return
	}
	if !a.switchTo(func() { a.begin(game, series) }, err) {
		series.Release()
	} else if !askIfChanged && !a.pages[0].(*colony).ironman {
		a.inform("The colony goes on. The old save is left as it is.")
	}
}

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
