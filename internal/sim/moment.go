package sim

import (
	"errors"
	"slices"

	"colony/internal/record"
	"colony/saves"
)

// Moment is a game as it was between two ticks. Taking one is the only part of
// saving that needs the game to stand still. It never changes, and is safe for
// concurrent use.
type Moment struct {
	Summary
	file    saves.File // without its history
	shrunk  []byte     // or else the same, compressed
	history history
}

// Moment returns the present.
func (g *Game) Moment() (*Moment, error) {
	m := &Moment{Summary: g.Summary(), history: g.history.branch()}
	sections, err := g.systems.Snapshot()
	summary, errSummary := saves.Pack(summarySection, m.Summary)
	basis, errBasis := saves.Pack(basisSection, g.systems.Basis())
	m.file = saves.File{Rules: rulesVersion, Mods: g.Mods(), Sections: append(sections, summary, basis)}
	return m, errors.Join(err, errSummary, errBasis)
}

// Shrink returns the same moment in less memory.
func (m *Moment) Shrink() (*Moment, error) {
	if m.shrunk != nil {
		return m, nil
	}
	shrunk, err := saves.Marshal(m.file)
	return &Moment{Summary: m.Summary, shrunk: slices.Clone(shrunk), history: m.history}, err
}

// Size is the bytes that the moment holds, beside the history that it shares.
func (m *Moment) Size() int {
	size := len(m.shrunk)
	for _, section := range m.file.Sections {
		size += len(section.Data)
	}
	return size
}

func (m *Moment) state() (saves.File, error) {
	if m.shrunk != nil {
		return saves.Unmarshal(m.shrunk)
	}
	return m.file, nil
}

// File returns the moment as it is saved.
func (m *Moment) File() (saves.File, error) {
	file, err := m.state()
	past, errPast := m.history.pack()
	file.Sections = append(slices.Clip(file.Sections), past)
	return file, errors.Join(err, errPast)
}

// Open returns a game that goes on from the moment. It finds mods as [Load] does.
func (m *Moment) Open(options Options) (*Game, error) {
	file, err := m.state()
	if err != nil {
		return nil, err
	}
	return resume(file, m.history, options)
}

// Rewind returns the game as it was at one of its earlier moments, marked as
// rewound. It leaves g as it is.
func (g *Game) Rewind(to *Moment, options Options) (*Game, error) {
	if g.ironman {
		return nil, errors.New("an ironman colony cannot be rewound")
	}
	earlier, err := to.Open(options)
	if err != nil {
		return nil, err
	}
	earlier.rewinds = g.rewinds + 1
	return earlier, nil
}

// CrashFile returns a save of the last good moment of a game that has panicked,
// with the commands that led on from there. It reads nothing that a fault can
// have left half-changed.
func (g *Game) CrashFile(lastGood *Moment, cause string) (saves.File, error) {
	since := g.history.branch()
	if g.applying != "" {
		since.note(g.Tick(), g.applying)
	}
	file, err := lastGood.File()
	crash, errCrash := saves.Pack(crashSection, record.Crash{
		Cause:       cause,
		Tick:        int32(g.Tick()),
		Commands:    since.Commands[len(lastGood.history.Commands):],
		Checkpoints: since.Checkpoints[len(lastGood.history.Checkpoints):],
	})
	file.Sections = append(file.Sections, crash)
	return file, errors.Join(err, errCrash)
}
