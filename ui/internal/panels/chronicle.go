package panels

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"colony/internal/app/chroniclepage"
	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/ui/internal/ingame"
	"colony/ui/internal/keymap"
	"colony/ui/internal/model"
	"colony/ui/internal/style"
	"colony/ui/internal/widget"
	"colony/ui/internal/window"
)

// OwnChronicle shows the chronicle of the game in play. Once that has ended, it offers the next run.
func OwnChronicle(c *ingame.Context) {
	var keys []keymap.Binding
	if model.Read(c.Game, view.Reader.Over) {
		keys = slices.Concat(nextPuzzleKeys(c), setOutAgainKeys(c))
	}
	keys = append(keys, keymap.ChronicleWrite.Bind("write as a web page", func() { writePage(c) }))
	Chronicle(c.Window, model.Read(c.Game, view.Reader.Account).Lines(), keys...)
}

// writePage puts the page among the chronicles of past runs, and says where it is.
func writePage(c *ingame.Context) {
	source := model.Read(c.Game, chroniclepage.Read)
	folder := c.App.ChronicleFolder()
	path := filepath.Join(folder, fmt.Sprintf("%d.%d.html", source.Account.Seed, source.Account.Tick))
	err := os.MkdirAll(folder, 0o777)
	if err == nil {
		err = source.Write(path)
	}
	if err != nil {
		widget.ShowMessage(c.Window, "Not written", style.Error(err))
		return
	}
	widget.ShowMessage(c.Window, "Page written", style.Plain.Line("Open this file in a browser:"), nil, style.Bright.Line(path))
}

// Chronicle shows the lines of an account. It needs no game. Its keys come under the summary, since the story is long.
func Chronicle(w *window.Window, account []string, keys ...keymap.Binding) {
	lines := func(int) (lines []canvas.Line) {
		for i, line := range account {
			entry, indented := strings.CutPrefix(line, "  ")
			switch {
			case i == 0:
				lines = append(lines, style.Title(line))
			case line == "":
				lines = append(lines, nil)
			case indented:
				lines = append(lines, style.Plain.Line(entry))
			case account[i-1] == "":
				lines = append(lines, style.Heading(line))
			default:
				lines = append(lines, style.Muted.Line(line))
			}
		}
		if len(keys) == 0 {
			return lines
		}
		offers := []canvas.Line{nil}
		for _, key := range keys {
			offers = append(offers, canvas.Join(style.Heading(w.Settings.Key(key.Action)+" "), style.Bright.Line(key.Label)))
		}
		return slices.Insert(lines, max(slices.Index(account, ""), 0), offers...)
	}
	widget.Panel{Title: "Chronicle", Width: 78, Height: 40, Body: &widget.Text{Lines: lines}, Keys: widget.Keys(keys...)}.Open(w)
}
