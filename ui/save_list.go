package ui

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"colony/internal/app/play"
	"colony/internal/sim"
	"colony/internal/text"
	"colony/ui/internal/canvas"
)

// saveList is the folder's saves. What is in each is read in the background.
type saveList struct {
	entries []*saveEntry
	stopped atomic.Bool
	read    chan struct{} // closed when the reading has ended
}

type saveEntry struct {
	play.Saved
	description atomic.Pointer[play.Description] // nil until it has been read
}

func (l *saveList) stop() {
	if l != nil {
		l.stopped.Store(true)
	}
}

func (a *app) listSaves() (*saveList, error) {
	found, err := a.folder.List()
	list := &saveList{read: make(chan struct{})}
	for _, save := range found {
		list.entries = append(list.entries, &saveEntry{Saved: save})
	}
	a.saveList.stop()
	a.saveList = list
	unread := slices.Clone(list.entries)
	a.spawn(func() {
		defer close(list.read)
		defer a.requestFrame()
		shown := time.Now()
		for _, entry := range unread {
			if list.stopped.Load() {
				return
			}
			entry.description.Store(new(entry.Describe()))
			if time.Since(shown) > frameTime {
				a.requestFrame()
				shown = time.Now()
			}
		}
	})
	return list, err
}

func newLoadMenu(a *app) *menu {
	m := &menu{app: a, title: "Load", width: 78, height: 30, footer: 2, searchable: true, empty: "There are no saves yet in " + string(a.folder)}
	list, err := a.listSaves()
	if err != nil {
		m.empty = err.Error()
	}
	m.rows = func() (rows []row) {
		for _, entry := range list.entries {
			rows = append(rows, row{
				line: entry.line(), aside: say(muted, entry.Written.Format("2 Jan 15:04")), details: entry.details,
				keys: []binding{
					bind("Enter", "load", "Load", func() { a.startSaved(entry.Path) }),
					bind("r", "replay", "Watch its history", func() { a.startReplay(entry.Path) }),
					bind("x Delete", "delete", "Delete it", func() { a.confirmDeleting(list, entry) }),
				},
			})
		}
		return rows
	}
	return m
}

func (e *saveEntry) label() canvas.Span {
	switch {
	case e.Slot:
		return accent.Text("Ironman")
	case e.Name == "":
		return plain.Text("Autosave")
	}
	return bright.Text(text.Clean(e.Name))
}

func (e *saveEntry) line() canvas.Line {
	state := say(faint, "reading")
	switch d := e.description.Load(); {
	case d == nil:
	case d.Condition == play.Newer:
		state = say(bad, "From a newer version")
	case d.Condition != play.Whole:
		state = say(bad, text.Capital(string(d.Condition)))
	default:
		state = canvas.Join(say(plain, d.Colony+" ").Pad(15), progressLine(d.Summary))
	}
	return canvas.Join(canvas.Line{e.label(), plain.Text(" ")}.Pad(14), state)
}

func progressLine(s sim.Summary) canvas.Line {
	line := canvas.Line{muted.Textf("day %d, %s", dayOf(int(s.Tick)), counted(int(s.Population), "dwarf", "dwarves"))}
	switch s.Outcome {
	case "won":
		return append(line, good.Bold("  Won"))
	case "lost":
		return append(line, bad.Bold("  Lost"))
	}
	return line
}

func (e *saveEntry) details() []canvas.Line {
	file := say(muted, text.Clean(filepath.Base(e.Path))+", saved "+e.Written.Format("2 Jan 2006 15:04:05"))
	d := e.description.Load()
	if d == nil {
		return []canvas.Line{file}
	}
	if d.Problem != nil {
		return []canvas.Line{file, say(bad, text.Capital(text.Clean(causeOf(d.Problem, e.Path))))}
	}
	about := fmt.Sprintf("%s, seed %d, played for %s", d.Colony, d.Seed, clockTime(int(d.Tick)))
	if d.Rewinds > 0 {
		about += ", rewound " + counted(int(d.Rewinds), "time", "times")
	}
	return []canvas.Line{file, say(plain, about)}
}

func (a *app) confirmDeleting(list *saveList, entry *saveEntry) {
	question := newMessage(a, "Delete this save?", slices.Concat(
		[]canvas.Line{entry.line()}, entry.details(), []canvas.Line{nil, hint("y", "   Delete it for good"), hint("Esc", " Keep it")},
	)...)
	question.extra = []binding{
		bind("y", "delete", "Delete it", func() {
			a.back()
			if err := a.folder.Delete(entry.Saved); err != nil {
				a.complain(err)
				return
			}
			list.entries = slices.DeleteFunc(list.entries, func(e *saveEntry) bool { return e == entry })
			a.inform("Deleted.")
		}),
		bind("n Enter", "keep", "Keep it", a.back),
	}
	a.open(question)
}

// causeOf is an error of loading, for where the file is named already.
func causeOf(err error, path string) string {
	return strings.TrimPrefix(err.Error(), "cannot load "+path+": ")
}
