package chroniclepage

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"

	"colony/internal/filename"
)

// signature is near the top of each page, and marks a file as one that may be replaced.
const signature = `<meta name="generator" content="Colony chronicle">`

// ErrTaken is the error of a path that has something other than an earlier page.
var ErrTaken = errors.New("it exists, and is not the page of a chronicle")

// Write writes the page to a file, whole or not at all. It replaces nothing but another such page.
func (s Source) Write(path string) error {
	err := s.write(path)
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, filename.WithoutPath(err))
	}
	return nil
}

func (s Source) write(path string) error {
	if err := checkReplaceable(path); err != nil {
		return err
	}
	html, err := s.Render()
	if err != nil {
		return err
	}
	folder, err := os.MkdirTemp(filepath.Dir(path), ".chronicle")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	draft := filepath.Join(folder, "page.html")
	if err := os.WriteFile(draft, html, 0o666); err != nil {
		return err
	}
	return robustio.Rename(draft, path)
}

func checkReplaceable(path string) error {
	const headBytes = 200
	info, err := os.Lstat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil || !info.Mode().IsRegular() {
		return cmp.Or(err, ErrTaken)
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	head, err := io.ReadAll(io.LimitReader(file, headBytes))
	if err != nil || !bytes.Contains(head, []byte(signature)) {
		return cmp.Or(err, ErrTaken)
	}
	return nil
}
