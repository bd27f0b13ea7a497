package menus

import (
	"path/filepath"
	"slices"
	"strings"

	"colony/internal/app/play"
	"colony/internal/sim"
	"colony/internal/text"
	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
	"colony/ui/internal/style"
	"colony/ui/internal/widget"
)

func (m *Menus) loadLatest() {
	path, note, err := m.Saves.Latest()
	if err != nil {
		m.Window.ShowError(err)
		return
	}
	m.App.Load(path)
	if note != "" {
		m.Window.Inform(note)
	}
}

// OpenLoadMenu lists the saves, to load, replay or delete.
func (m *Menus) OpenLoadMenu() {
	empty := "There are no saves yet in " + string(m.Saves)
	found, err := m.listSaves()
	if err != nil {
		empty = err.Error()
	}
	rows := func() (rows []widget.Row) {
		for _, entry := range found.entries {
			rows = append(rows, widget.Row{
				Line:    entry.line(),
				Aside:   style.Muted.Line(entry.saved.Written.Format("2 Jan 15:04")),
				Details: entry.details,
				Keys: []keymap.Binding{
					keymap.ListChoose.Bind("load", func() { m.App.Load(entry.saved.Path) }).WithAbout("Load"),
					keymap.SavesReplay.Bind("replay", func() { m.App.Replay(entry.saved.Path) }),
					keymap.SavesDelete.Bind("delete", func() { m.confirmDeleting(found, entry) }),
				},
			})
		}
		return rows
	}
	list := &widget.List{Rows: rows, FooterRows: 2, Searchable: true, Empty: empty}
	widget.Panel{Title: "Load", Width: 78, Height: 30, Body: list}.Open(m.Window)
}

func (m *Menus) confirmDeleting(list *saveList, entry *saveEntry) {
	w := m.Window
	remove := func() {
		w.Back()
		if err := m.Saves.Delete(entry.saved); err != nil {
			w.ShowError(err)
			return
		}
		list.entries = slices.DeleteFunc(list.entries, func(e *saveEntry) bool { return e == entry })
		w.Inform("Deleted.")
	}
	lines := slices.Concat(
		[]canvas.Line{entry.line()},
		entry.details(),
		[]canvas.Line{nil, w.Hint(keymap.Yes, "   Delete it for good"), style.Hint("Esc", " Keep it")},
	)
	widget.Card("Delete this save?", lines,
		keymap.Yes.Bind("delete", remove).WithAbout("Delete it"),
		keymap.No.Bind("keep", w.Back).Or(keymap.ListChoose),
	).Open(w)
}

// AskAboutMods names the mods that keep a save from loading as it was, and offers to go on.
func (m *Menus) AskAboutMods(problems *sim.ModsError, loadWithout func(mods []string)) {
	var lines []canvas.Line
	for _, problem := range problems.Problems() {
		lines = append(lines, style.Bright.Line(text.Capital(text.Clean(problem))+"."))
	}
	const consequence = "What a mod no longer provides is taken out of the colony. " +
		"The save itself is left as it is, unless it is an ironman slot."
	lines = append(lines, nil, style.Plain.Line(consequence), nil)

	var keys []keymap.Binding
	offer := func(action keymap.Action, label, sentence string, without []string) {
		lines = append(lines, style.Hint(m.Window.Settings.Key(action), "   "+text.Clean(sentence)))
		keys = append(keys, action.Bind(label, func() {
			m.Window.Back()
			loadWithout(without)
		}).WithAbout(sentence))
	}
	unusable := problems.Unusable()
	changed := sim.ModNames(problems.Changed)
	if len(changed) > 0 {
		sentence := "Go on with the changed " + text.Join(changed, "and")
		if len(unusable) > 0 {
			sentence += ", without " + text.Join(unusable, "and")
		}
		offer(keymap.LoadChangedMods, "go on with the changes", sentence, unusable)
	}
	all := slices.Concat(unusable, changed)
	offer(keymap.LoadWithoutMods, "go on without", "Go on without "+text.Join(all, "and"), all)
	lines = append(lines, style.Hint("Esc", " Back"))
	widget.Card("This save's mods are not as they were", lines, keys...).Open(m.Window)
}

// OfferPreviousSave offers the save before one that is damaged.
func (m *Menus) OfferPreviousSave(damage *play.DamagedError) {
	folder := filepath.Dir(damage.Previous) + string(filepath.Separator)
	cause := strings.ReplaceAll(damage.Cause.Error(), folder, "")
	lines := []canvas.Line{
		style.Bad.Line(text.Capital(text.Clean(cause)) + "."),
		style.Plain.Line("It is left as it is. The save before it is whole:"),
		nil,
		style.Bright.Line(text.Clean(filepath.Base(damage.Previous))),
		canvas.Join(style.Plain.Line(damage.Summary.Colony+", "), progressLine(damage.Summary)),
		nil,
		m.Window.Hint(keymap.LoadPrevious, "   Load the previous save"),
		style.Hint("Esc", " Back"),
	}
	load := keymap.LoadPrevious.Bind("load the previous save", func() {
		m.Window.Back()
		m.App.Load(damage.Previous)
	})
	widget.Card("This save is damaged", lines, load).Open(m.Window)
}
