package menus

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
	"colony/ui/internal/describe"
	"colony/ui/internal/style"
	"colony/ui/internal/window"
)

// saveList is the folder's saves. What is in each is read in the background.
type saveList struct {
	entries []*saveEntry
	stopped atomic.Bool
}

type saveEntry struct {
	saved       play.Saved
	description atomic.Pointer[play.Description] // nil until it has been read
}

// StopReadingSaves ends the background work of the last list of saves.
func (m *Menus) StopReadingSaves() {
	if m.saveList != nil {
		m.saveList.stopped.Store(true)
	}
}

func (m *Menus) listSaves() (*saveList, error) {
	found, err := m.Saves.List()
	list := new(saveList)
	for _, saved := range found {
		list.entries = append(list.entries, &saveEntry{saved: saved})
	}
	m.StopReadingSaves()
	m.saveList = list
	unread := slices.Clone(list.entries) // the player may delete some meanwhile
	m.App.Go(func() { list.read(unread, m.Window) })
	return list, err
}

func (l *saveList) read(entries []*saveEntry, w *window.Window) {
	defer w.RequestFrame()
	lastFrame := time.Now()
	for _, entry := range entries {
		if l.stopped.Load() {
			return
		}
		entry.description.Store(new(entry.saved.Describe()))
		if time.Since(lastFrame) > window.FrameTime {
			w.RequestFrame()
			lastFrame = time.Now()
		}
	}
}

func (e *saveEntry) line() canvas.Line {
	name := canvas.Line{e.name(), style.Plain.Text(" ")}
	return canvas.Join(name.Pad(14), e.state())
}

func (e *saveEntry) name() canvas.Span {
	switch {
	case e.saved.Slot:
		return style.Accent.Text("Ironman")
	case e.saved.Name == "":
		return style.Plain.Text("Autosave")
	}
	return style.Bright.Text(text.Clean(e.saved.Name))
}

func (e *saveEntry) state() canvas.Line {
	d := e.description.Load()
	switch {
	case d == nil:
		return style.Faint.Line("reading")
	case d.Condition == play.Newer:
		return style.Bad.Line("From a newer version")
	case d.Condition != play.Intact:
		return style.Bad.Line(text.Capital(string(d.Condition)))
	}
	return canvas.Join(style.Plain.Line(d.Colony+" ").Pad(15), progressLine(d.Summary))
}

func progressLine(s sim.Summary) canvas.Line {
	dwarves := text.People{One: s.Person, Many: s.People}.Reword(describe.Count(int(s.Population), "dwarf", "dwarves"))
	line := style.Muted.Linef("day %d, %s", describe.Day(int(s.Tick)), dwarves)
	switch s.Outcome {
	case "won":
		return append(line, style.Good.Bold("  Won"))
	case "lost":
		return append(line, style.Bad.Bold("  Lost"))
	}
	return line
}

func (e *saveEntry) details() []canvas.Line {
	path := e.saved.Path
	file := style.Muted.Line(text.Clean(filepath.Base(path)) + ", saved " + e.saved.Written.Format("2 Jan 2006 15:04:05"))
	d := e.description.Load()
	if d == nil {
		return []canvas.Line{file}
	}
	if d.Problem != nil {
		cause := strings.TrimPrefix(d.Problem.Error(), "cannot load "+path+": ") // the file is named above
		return []canvas.Line{file, style.Bad.Line(text.Capital(text.Clean(cause)))}
	}
	about := fmt.Sprintf("%s, seed %d, played for %s", d.Colony, d.Seed, describe.Duration(int(d.Tick)))
	if d.Rewinds > 0 {
		about += ", rewound " + describe.Count(int(d.Rewinds), "time", "times")
	}
	return []canvas.Line{file, style.Plain.Line(about)}
}
