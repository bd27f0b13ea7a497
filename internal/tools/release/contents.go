package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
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
	files := []file{binary, notices}
	pages, _ := filepath.Glob("docs/*") // only a bad pattern is an error
	for _, path := range append(pages, "README.md", "CONTRIBUTING.md", "LICENSE") {
		content, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		files = append(files, file{path: filepath.ToSlash(path), content: content})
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

// notices gathers the licences of Go and of the modules that the program imports.
func (t target) notices() (file, error) {
	const format = `{{if .Standard}}Go	{{.Root}}{{else if not .Module.Main}}{{.Module.Path}}	{{.Module.Dir}}{{end}}`
	listing, err := runGo(t, "list", "-deps", "-f", format, program)
	if err != nil {
		return file{}, err
	}
	var text []byte
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(listing))) {
		name, dir, _ := strings.Cut(strings.TrimSpace(line), "\t")
		licences, err := licencesIn(dir)
		if err != nil {
			return file{}, fmt.Errorf("%s: %w", name, err)
		}
		text = fmt.Appendf(text, "==== %s ====\n\n%s\n", name, licences)
	}
	return file{path: "NOTICES", content: text}, nil
}

// licencesIn returns the licence and notice files of a module, joined.
func licencesIn(dir string) (text []byte, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		stem := strings.ToUpper(strings.TrimSuffix(entry.Name(), filepath.Ext(entry.Name())))
		if slices.Contains([]string{"LICENSE", "LICENCE", "COPYING", "NOTICE"}, stem) {
			content, err := os.ReadFile(filepath.Join(dir, entry.Name()))
			if err != nil {
				return nil, err
			}
			text = append(text, content...)
		}
	}
	if len(text) == 0 {
		return nil, fmt.Errorf("there is no licence in %s", dir)
	}
	return text, nil
}
