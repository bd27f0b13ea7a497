package main

import (
	"io/fs"
	"os"
	"path/filepath"

	"colony/internal/filename"
)

// file is one file of an archive.
type file struct {
	path       string // with slashes
	content    []byte
	executable bool
}

// files builds the program, and returns everything that goes in the target's archive.
func (t target) files() ([]file, error) {
	binary, err := t.build()
	if err != nil {
		return nil, err
	}
	notices, err := t.notices()
	if err != nil {
		return nil, err
	}
	manual, err := t.manual(os.DirFS("."))
	return append([]file{binary, notices}, manual...), err
}

// manual returns the README, and all in the repository that it leads to.
func (t target) manual(repository fs.FS) ([]file, error) {
	original, err := fs.ReadFile(repository, "README.md")
	if err != nil {
		return nil, err
	}
	readme, err := t.readme(string(original))
	if err != nil {
		return nil, err
	}
	files := []file{readme}
	add := func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || filename.Hidden(entry.Name()) {
			return err
		}
		content, err := fs.ReadFile(repository, path)
		files = append(files, file{path: path, content: content})
		return err
	}
	for _, root := range []string{"LICENSE", "CONTRIBUTING.md", "docs", "data/base", "data/examples", "data/plans"} {
		if err := fs.WalkDir(repository, root, add); err != nil {
			return nil, err
		}
	}
	return files, nil
}

func (t target) build() (file, error) {
	binary := file{path: "colony", executable: true}
	if t.goos == "windows" {
		binary.path += ".exe"
	}
	tempDir, err := os.MkdirTemp("", "colony-release")
	if err != nil {
		return binary, err
	}
	defer os.RemoveAll(tempDir)
	built := filepath.Join(tempDir, binary.path)
	_, err = runGo(t, "build", "-trimpath", "-ldflags=-s -w", "-o", built, program)
	if err == nil {
		binary.content, err = os.ReadFile(built)
	}
	return binary, err
}
