// Package planfile reads and writes plans: any file, those in the player's folder, and those that come with the game.
package planfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"colony/internal/plan"
)

// Extension is that of the files that a [Library] lists.
const Extension = ".plan"

// Read reads the plan in a file.
func Read(path string) (*plan.Plan, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, fileError("read", path, err)
	}
	if !info.Mode().IsRegular() { // opening a pipe would wait for ever
		return nil, fileError("read", path, errors.New("it is not a file"))
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, fileError("read", path, err)
	}
	defer func() { _ = file.Close() }()
	// The name goes into saves, which are passed on, so it has no folder.
	return plan.Parse(filepath.Base(path), file)
}

// Write replaces a file with the text of a plan.
func Write(path, text string) error {
	path = unquoted(path)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		return fileError("write", path, err)
	}
	return nil
}

func fileError(verb, path string, cause error) error {
	if withPath, found := errors.AsType[*fs.PathError](cause); found {
		cause = withPath.Err
	}
	return fmt.Errorf("cannot %s the plan %s: %w", verb, path, cause)
}

// unquoted drops the quotes that a shell would need round a path with spaces.
func unquoted(path string) string {
	if len(path) > 2 && strings.HasPrefix(path, `"`) && strings.HasSuffix(path, `"`) {
		return path[1 : len(path)-1]
	}
	return path
}
