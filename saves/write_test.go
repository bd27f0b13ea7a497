package saves

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// firstSave writes a save of rules 1 in a folder of its own.
func firstSave(t *testing.T) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "my colony.save")
	must(t, Write(path, File{Rules: 1}))
	return path
}

func wantRules(t *testing.T, path string, want int) {
	t.Helper()
	if got, err := Read(path); err != nil || got.Rules != want {
		t.Errorf("%s has rules %d, %v; want %d", filepath.Base(path), got.Rules, err, want)
	}
}

func wantOnlyFiles(t *testing.T, paths ...string) {
	t.Helper()
	folder := filepath.Dir(paths[0])
	entries, err := os.ReadDir(folder)
	must(t, err)
	var got []string
	for _, entry := range entries {
		got = append(got, filepath.Join(folder, entry.Name()))
	}
	if !slices.Equal(got, paths) {
		t.Errorf("the folder holds %q, want %q", got, paths)
	}
}

func TestWriteKeepsThePreviousSave(t *testing.T) {
	path := firstSave(t)
	wantOnlyFiles(t, path)
	for rules := 2; rules <= 3; rules++ {
		must(t, Write(path, File{Rules: rules}))
		wantRules(t, path, rules)
		wantRules(t, path+".bak", rules-1)
		wantOnlyFiles(t, path, path+".bak")
	}
}

func TestWriteNeverTouchesTheOldBytes(t *testing.T) {
	path := firstSave(t)
	old, err := os.Open(path)
	must(t, err)
	defer old.Close()
	must(t, Write(path, File{Rules: 2}))
	if got, err := io.ReadAll(old); err != nil || !bytes.Equal(got, mustMarshal(t, File{Rules: 1})) {
		t.Errorf("the old save now reads %q, %v", got, err)
	}
}

// faultyDisk is a disk on which one step fails. If the process is killed there, so do
// all that follow.
type faultyDisk struct {
	steps, at       int
	killed, noLinks bool
}

func (f *faultyDisk) step(do func() error) error {
	f.steps++
	if f.steps == f.at || f.killed && f.steps > f.at {
		return syscall.ENOSPC
	}
	return do()
}

func (f *faultyDisk) disk() disk {
	link := os.Link
	if f.noLinks {
		link = func(_, _ string) error { return errors.ErrUnsupported }
	}
	return disk{
		link:   func(from, to string) error { return f.step(func() error { return link(from, to) }) },
		rename: func(from, to string) error { return f.step(func() error { return os.Rename(from, to) }) },
		remove: func(path string) error { return f.step(func() error { return os.Remove(path) }) },
		create: func(path string, perm fs.FileMode) (file diskFile, err error) {
			err = f.step(func() error {
				file, err = realDisk().create(path, perm)
				return err
			})
			return faultyFile{f, file}, err
		},
	}
}

type faultyFile struct {
	*faultyDisk
	file diskFile
}

func (f faultyFile) Write(data []byte) (int, error) {
	half, _ := f.file.Write(data[:len(data)/2])
	return len(data), f.step(func() error {
		_, err := f.file.Write(data[half:])
		return err
	})
}

func (f faultyFile) Sync() error { return f.step(f.file.Sync) }

func (f faultyFile) Close() error {
	defer f.file.Close()
	return f.step(f.file.Close)
}

func TestAFailureAtAnyStepLeavesAWholeSave(t *testing.T) {
	for _, fault := range []faultyDisk{{}, {killed: true}, {noLinks: true}, {noLinks: true, killed: true}} {
		failures := 0
		for fault.at = 1; fault.at == 1 || fault.at <= fault.steps; fault.at++ {
			path := firstSave(t)
			must(t, Write(path, File{Rules: 2}))
			fault.steps = 0
			err := fault.disk().write(path, File{Rules: 3})
			if err == nil {
				wantRules(t, path, 3)
				wantRules(t, path+".bak", 2)
				continue
			}
			if !errors.Is(err, syscall.ENOSPC) {
				t.Errorf("%+v: the cause is lost: %v", fault, err)
			}
			failures++
			wantRules(t, path, 2)
			if _, err := Read(path + ".bak"); err != nil {
				t.Errorf("%+v: %v", fault, err)
			}
			if !fault.killed {
				wantOnlyFiles(t, path, path+".bak")
			}
		}
		if failures < 6 {
			t.Errorf("%+v: only %d steps could fail", fault, failures)
		}
	}
}

func TestADamagedSaveDoesNotDisplaceAGoodBackup(t *testing.T) {
	path := firstSave(t)
	must(t, Write(path, File{Rules: 2}))
	must(t, os.Truncate(path, 50))
	must(t, Write(path, File{Rules: 3}))
	wantRules(t, path+".bak", 1)
}

func TestWriteRecoversFromACrashAfterTheBackup(t *testing.T) {
	path := firstSave(t)
	must(t, os.Link(path, path+".bak"))
	must(t, Write(path, File{Rules: 2}))
	wantRules(t, path, 2)
	wantRules(t, path+".bak", 1)
	wantOnlyFiles(t, path, path+".bak")
}

func TestWriteFollowsALinkAndKeepsASavePrivate(t *testing.T) {
	path := firstSave(t)
	must(t, os.Chmod(path, 0o600))
	link := filepath.Join(t.TempDir(), "link.save")
	must(t, os.Symlink(path, link))
	must(t, Write(link, File{Rules: 2}))
	wantRules(t, path, 2)
	info, err := os.Stat(path)
	must(t, err)
	if got := info.Mode().Perm(); got != 0o600 {
		t.Errorf("permissions became %v", got)
	}
}

func TestAFailedWriteChangesNothing(t *testing.T) {
	path := firstSave(t)
	folder := filepath.Dir(path)
	must(t, os.Mkdir(path+".bak", 0o700))
	twins := File{Sections: []Section{{Name: "crew"}, {Name: "crew"}}}

	wantError(t, Write(path, twins), path, "two sections")
	wantError(t, Write(path, File{}), path, "keeping the old save")
	wantError(t, Write(folder, File{}), folder, "not an ordinary file")
	wantError(t, Write(filepath.Join(path, "inner.save"), File{}), "inner.save", "not a directory")
	wantError(t, Write(filepath.Join(folder, "gone", "lost.save"), File{}), "lost.save: no such file")

	wantRules(t, path, 1)
	wantOnlyFiles(t, path, path+".bak")
}

func TestReadNamesTheFileAndTheCause(t *testing.T) {
	path := filepath.Join(t.TempDir(), "hurt.save")
	if _, err := Read(path); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file gave %v", err)
	}
	for content, cause := range map[string]string{
		"":                              "the file is empty",
		"hello\n":                       "not a Colony save",
		magic:                           "the save is damaged",
		string(seal(1<<20, []byte{42})): "saved by a newer version",
	} {
		must(t, os.WriteFile(path, []byte(content), 0o600))
		_, err := Read(path)
		wantError(t, err, path+": "+cause)
	}
}

func TestAnOversizedFileIsRefusedUnread(t *testing.T) {
	path := firstSave(t)
	must(t, os.Truncate(path, maxStored+1))
	_, err := Read(path)
	wantError(t, err, path, "1 GiB")
}
