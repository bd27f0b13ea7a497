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

	"colony/internal/sim"
	"colony/internal/text"
)

const chronicleExtension = ".txt"

// chronicles returns the folder, beside that of saves, for the accounts of past runs.
func (f Folder) chronicles() string { return filepath.Join(filepath.Dir(string(f)), "chronicles") }

// writeChronicle names the file after the run's end, so that saving an ended run
// again does not list it twice. It does nothing for a run that goes on.
func (f Folder) writeChronicle(chronicle sim.Chronicle) error {
	if len(chronicle.Lines) == 0 {
		return nil
	}
	path := filepath.Join(f.chronicles(), fmt.Sprintf("%d.%d%s", chronicle.Seed, chronicle.Ended, chronicleExtension))
	account := strings.Join(chronicle.Lines, "\n") + "\n"
	if written, err := readChronicle(path); err == nil && written == account {
		return nil
	}
	err := os.MkdirAll(f.chronicles(), 0o777)
	if err == nil {
		err = os.WriteFile(path, []byte(account), 0o666)
	}
	if err != nil {
		return fmt.Errorf("cannot write the chronicle: %w", err)
	}
	return nil
}

func readChronicle(path string) (string, error) {
	const longest = 1 << 20
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	account, err := io.ReadAll(io.LimitReader(file, longest))
	return string(account), err
}

// PastRun is a chronicle that has been written.
type PastRun struct {
	Lines   []string // the first sums it up
	Written time.Time
}

// PastRuns reads the chronicles, newest first.
func (f Folder) PastRuns() (runs []PastRun, err error) {
	entries, err := os.ReadDir(f.chronicles())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot list past runs: %w", err)
	}
	for _, entry := range entries {
		info, err := entry.Info()
		if err != nil || !info.Mode().IsRegular() || filepath.Ext(entry.Name()) != chronicleExtension {
			continue
		}
		account, err := readChronicle(filepath.Join(f.chronicles(), entry.Name()))
		if err != nil || account == "" {
			continue
		}
		run := PastRun{Written: info.ModTime()}
		for line := range strings.Lines(account) {
			run.Lines = append(run.Lines, text.Clean(strings.TrimRight(line, "\r\n")))
		}
		runs = append(runs, run)
	}
	slices.SortStableFunc(runs, func(a, b PastRun) int { return b.Written.Compare(a.Written) })
	return runs, nil
}
