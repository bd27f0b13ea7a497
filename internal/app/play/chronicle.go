package play

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"colony/internal/filename"
	"colony/internal/sim/view"
	"colony/internal/text"
)

const chronicleExtension = ".txt"

// ChronicleFolder returns the folder for the chronicles of past runs, beside that of saves.
func (f Folder) ChronicleFolder() string { return f.beside("chronicles") }

// writeChronicle writes the chronicle of a run that has ended, and does nothing for
// any other. The file is named after the seed and the last tick, so saving an ended
// run again does not list it twice.
func (f Folder) writeChronicle(chronicle view.Chronicle) error {
	if len(chronicle.Lines) == 0 {
		return nil
	}
	name := fmt.Sprintf("%d.%d%s", chronicle.Seed, chronicle.Ended, chronicleExtension)
	path := filepath.Join(f.ChronicleFolder(), name)
	content := strings.Join(chronicle.Lines, "\n") + "\n"
	if written, err := readChronicle(path); err == nil && written == content {
		return nil
	}
	err := os.MkdirAll(f.ChronicleFolder(), 0o777)
	if err == nil {
		err = os.WriteFile(path, []byte(content), 0o666)
	}
	if err != nil {
		return fmt.Errorf("cannot write the chronicle: %w", err)
	}
	return nil
}

func readChronicle(path string) (string, error) {
	const maxBytes = 1 << 20
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, maxBytes))
	return string(content), err
}

// PastRun is the chronicle of a run that has ended.
type PastRun struct {
	Lines   []string // the first is a summary
	Written time.Time
}

// PastRuns reads the chronicles, newest first.
func (f Folder) PastRuns() (runs []PastRun, err error) {
	entries, err := os.ReadDir(f.ChronicleFolder())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot list past runs: %w", err)
	}
	for _, entry := range entries {
		isChronicle := filepath.Ext(entry.Name()) == chronicleExtension && !filename.Hidden(entry.Name())
		info, err := entry.Info()
		if !isChronicle || err != nil || !info.Mode().IsRegular() {
			continue
		}
		content, err := readChronicle(filepath.Join(f.ChronicleFolder(), entry.Name()))
		if err != nil || content == "" {
			continue
		}
		run := PastRun{Written: info.ModTime()}
		for line := range strings.Lines(content) {
			run.Lines = append(run.Lines, text.Clean(strings.TrimRight(line, "\r\n")))
		}
		runs = append(runs, run)
	}
	slices.SortStableFunc(runs, func(a, b PastRun) int { return b.Written.Compare(a.Written) })
	return runs, nil
}
