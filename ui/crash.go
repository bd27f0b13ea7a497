package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"time"

	"colony/internal/app/play"
)

// reportFault writes a crash file for a panic in the screen, and returns what to tell
// the player. The file is only text, since no replay of the game would meet the panic.
func reportFault(fault *play.Fault, folder string) error {
	report := fmt.Sprintf("the screen broke (%s)\n\n%s", fault.Cause, fault.Stack)
	path := filepath.Join(folder, time.Now().Format("2006-01-02-150405")+"-screen.txt")
	err := os.MkdirAll(folder, 0o777)
	if err == nil {
		err = os.WriteFile(path, []byte(report), 0o666)
	}
	if err != nil {
		return fmt.Errorf("%s\nThere is no crash file: %w", report, err)
	}
	return fmt.Errorf("%s\nThe crash file is %s", report, path)
}
