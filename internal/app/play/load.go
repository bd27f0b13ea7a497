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

// Load opens a save to play on, with the series that it is to save to. The newest
// autosave of a series that nobody holds takes that over, and so does an ironman
// slot. Any other save starts a new one, so that later progress is never rotated away.
func (f Folder) Load(path string, options sim.Options) (*sim.Game, *Series, error) {
	// The lock comes first, or another game could save between the reading and the claim.
	series, err := f.takeOver(path, options)
	if err != nil {
		return nil, nil, fmt.Errorf("cannot load %s: %w", path, err)
	}
	game, err := Load(path, options)
	if err != nil {
		series.Release()
		return nil, nil, err
	}
	unchanged, ironman := game.Adapted() == "", game.Summary().Ironman
	if series == nil || series.ironman != ironman || !unchanged && !ironman {
		series.Release()
		series = f.newSeries(ironman)
	}
	series.current = unchanged && f.holds(path) && filepath.Ext(path) == extension
	return game, series, nil
}

// takeOver returns nil if the save has no series to go on with.
func (f Folder) takeOver(path string, options sim.Options) (*Series, error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	original, isBackup := strings.CutSuffix(path, saves.BackupSuffix)
	id, number := seriesOf(original)
	series := &Series{folder: f, id: id, ironman: number == 0}
	switch {
	case id == "" || !f.holds(path):
		return nil, nil
	case !series.ironman:
		if !isBackup && series.claim() == nil {
			if numbers := series.numbers(); len(numbers) > 0 && numbers[0] == number {
				return series, nil
			}
		}
		series.Release()
		return nil, nil
	}
	if err := series.claim(); err != nil {
		return nil, fmt.Errorf("it is an ironman colony, and %w", err)
	}
	if isBackup {
		_, err := sim.Load(original, options)
		series.damaged = isDamage(err, options)
		if !series.damaged && !errors.Is(err, fs.ErrNotExist) {
			series.Release()
			return nil, fmt.Errorf("an ironman colony goes on only from its latest save, %s", filepath.Base(original))
		}
	}
	return series, nil
}

func (f Folder) holds(path string) bool {
	folder, errFolder := os.Stat(string(f))
	parent, errParent := os.Stat(filepath.Dir(path))
	return errFolder == nil && errParent == nil && os.SameFile(folder, parent)
}

// DamagedError is the error of a damaged save that has a whole one before it.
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
		for _, previous := range before(path) {
			if summary, unreadable := sim.Summarise(previous); unreadable == nil {
				return nil, &DamagedError{err, previous, summary}
			}
		}
	}
	return game, err
}

// isDamage rules out the errors of loading for which the file is not to blame.
func isDamage(err error, options sim.Options) bool {
	_, mods := errors.AsType[*sim.ModsError](err)
	return !mods && len(options.Without) == 0 && conditionOf(err) == Damaged
}

// before lists where earlier saves of the same game may be, newest first.
func before(path string) []string {
	paths := []string{path + saves.BackupSuffix}
	id, own := seriesOf(path)
	series := Series{folder: Folder(filepath.Dir(path)), id: id}
	for _, number := range series.numbers() {
		if number < own {
			paths = append(paths, series.path(number))
		}
	}
	return paths
}
