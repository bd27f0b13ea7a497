package saves

import (
	"os"
	"testing"
	"time"
)

// Windows refuses to replace a file that is open.
func TestWriteOutlastsAScannerThatHasTheSaveOpen(t *testing.T) {
	path := firstSave(t)
	scanner, err := os.Open(path)
	must(t, err)
	time.AfterFunc(100*time.Millisecond, func() { scanner.Close() })
	must(t, Write(path, File{Rules: 2}))
	wantRules(t, path, 2)
	wantRules(t, path+BackupSuffix, 1)
}
