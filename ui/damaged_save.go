package ui

import (
	"path/filepath"
	"strings"

	"colony/internal/play"
	"colony/internal/text"
	"colony/ui/internal/canvas"
)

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

// causeOf is an error of loading, for where the file is named already.
func causeOf(err error, path string) string {
	return strings.TrimPrefix(err.Error(), "cannot load "+path+": ")
}
