package play

import (
	"os"
	"path/filepath"
	"testing"
)

func TestWhatSystemsLeaveInAFolderIsNoSaveAndNoChronicle(t *testing.T) {
	folder := Folder(filepath.Join(t.TempDir(), "saves"))
	for dir, real := range map[string]string{string(folder): "Fort.save", folder.ChronicleFolder(): "7.50.txt"} {
		must(t, os.MkdirAll(dir, 0o700))
		for _, name := range []string{real, "._" + real, ".#" + real, "~$" + real, real + "~", ".DS_Store", "desktop.ini"} {
			must(t, os.WriteFile(filepath.Join(dir, name), []byte(name), 0o600))
		}
	}
	if found := list(t, folder); len(found) != 1 || found[0].Name != "Fort" {
		t.Errorf("the saves are %+v", found)
	}
	if runs, err := folder.PastRuns(); err != nil || len(runs) != 1 || runs[0].Lines[0] != "7.50.txt" {
		t.Errorf("the past runs are %+v, %v", runs, err)
	}
}
