package play

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"colony/internal/sim"
	"colony/saves"
)

// Load opens a save, and returns the series that the game should autosave to.
// Loading an ironman slot, or the newest autosave of a series that is not in use,
// continues that series. Any other save starts a new series, so that later progress
// is never rotated away.
func (f Folder) Load(path string, options sim.Options) (*sim.Game, *Series, error) {
	// Lock first, or another game could save after this one has read the file.
	series, err := f.takeOver(path, options)
	if err != nil {
		return nil, nil, fmt.Errorf("cannot load %s: %w", path, err)
	}
	game, err := Load(path, options)
	if err != nil {
		series.Release()
		return nil, nil, err
	}
	unchanged := game.Adapted() == ""
	ironman := game.Summary().Ironman
	// A game that was adapted to changed mods starts a new series, unless it is ironman.
	continues := series != nil && series.ironman == ironman && (unchanged || ironman)
	if !continues {
		series.Release()
		series = f.newSeries(ironman)
	}
	series.alreadySaved = unchanged && f.contains(path) && filepath.Ext(path) == extension
	series.loadedFrom, _ = parseSeriesName(path)
	if game.Summary().ID == "" {
		// Every game that goes on from this file is then of one colony.
		hash, _ := game.Hash() // a game that cannot be hashed cannot be saved, which reports it
		game.SetID(hash)
	}
	return game, series, nil
}

// takeOver locks and returns the series that a save continues, or nil if there is none.
func (f Folder) takeOver(path string, options sim.Options) (*Series, error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	original, isBackup := strings.CutSuffix(path, saves.BackupSuffix)
	id, number := parseSeriesName(original)
	switch {
	case id == "" || !f.contains(path):
		return nil, nil
	case number == slotNumber:
		return f.takeOverSlot(id, isBackup, options)
	case isBackup:
		return nil, nil
	default:
		return f.takeOverAutosaves(id, number), nil
	}
}

// takeOverAutosaves returns nil if the series is in use, or number is not its newest save.
func (f Folder) takeOverAutosaves(id string, number int) *Series {
	series := &Series{folder: f, id: id}
	if err := series.acquire(); err != nil {
		return nil
	}
	if numbers := series.numbers(); len(numbers) == 0 || numbers[0] != number {
		series.Release()
		return nil
	}
	return series
}

// takeOverSlot allows loading from a backup only if the ironman slot itself is
// damaged or missing. Otherwise the backup would be a way to rewind.
func (f Folder) takeOverSlot(id string, fromBackup bool, options sim.Options) (*Series, error) {
	series := &Series{folder: f, id: id, ironman: true}
	if err := series.acquire(); err != nil {
		return nil, fmt.Errorf("it is an ironman colony, and %w", err)
	}
	if !fromBackup {
		return series, nil
	}
	slot := series.path(slotNumber)
	_, err := sim.Load(slot, options)
	series.damaged = isDamage(err, options)
	if !series.damaged && !errors.Is(err, fs.ErrNotExist) {
		series.Release()
		return nil, fmt.Errorf("an ironman colony goes on only from its latest save, %s", filepath.Base(slot))
	}
	return series, nil
}

// contains reports whether a file is directly in the folder.
func (f Folder) contains(path string) bool {
	folder, errFolder := os.Stat(string(f))
	parent, errParent := os.Stat(filepath.Dir(path))
	return errFolder == nil && errParent == nil && os.SameFile(folder, parent)
}

// DamagedError is the error for a damaged save that has an intact one before it.
type DamagedError struct {
	Cause    error
	Previous string // its path
	Summary  sim.Summary
}

func (e *DamagedError) Error() string {
	return fmt.Sprintf("%v. It is left as it is; the save before it is %s", e.Cause, e.Previous)
}

func (e *DamagedError) Unwrap() error { return e.Cause }

// Load is [sim.Load], but its error is a [DamagedError] if there is a save to fall back on.
func Load(path string, options sim.Options) (*sim.Game, error) {
	game, err := sim.Load(path, options)
	if isDamage(err, options) {
		if previous, summary := wholeSaveBefore(path); previous != "" {
			return nil, &DamagedError{err, previous, summary}
		}
	}
	return game, err
}

// wholeSaveBefore returns the latest earlier save of the same game that can be read, or "".
func wholeSaveBefore(path string) (string, sim.Summary) {
	for _, previous := range earlierSaves(path) {
		if summary, err := sim.Summarise(previous); err == nil {
			return previous, summary
		}
	}
	return "", sim.Summary{}
}

// isDamage reports whether an error from loading is the file's fault, rather than
// that of the mods or the options.
func isDamage(err error, options sim.Options) bool {
	_, isModsError := errors.AsType[*sim.ModsError](err)
	return !isModsError && len(options.Without) == 0 && conditionOf(err) == Damaged
}

// earlierSaves lists the paths where earlier saves of the same game may be, newest first.
func earlierSaves(path string) []string {
	paths := []string{path + saves.BackupSuffix}
	id, own := parseSeriesName(path)
	series := Series{folder: Folder(filepath.Dir(path)), id: id}
	for _, number := range series.numbers() {
		if number < own {
			paths = append(paths, series.path(number))
		}
	}
	return paths
}
