package main

import (
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)(-\w+)?(\.txt|\.md)?$`)

// notices gathers the licences of Go and of the modules that the program imports. A
// package can have its own, in its folder or in any between that and the module's.
func (t target) notices() (file, error) {
	const format = `{{if .Standard}}Go	{{.Root}}	{{.Dir}}` +
		`{{else if not .Module.Main}}{{.Module.Path}}	{{.Module.Dir}}	{{.Dir}}{{end}}`
	listing, err := runGo(t, "list", "-deps", "-f", format, program)
	if err != nil {
		return file{}, err
	}
	licences := map[string][]byte{} // by module, and folder within it
	for line := range strings.Lines(listing) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		if err := addLicences(licences, fields[0], fields[1], fields[2]); err != nil {
			return file{}, fmt.Errorf("%s: %w", fields[0], err)
		}
	}
	var text []byte
	for _, name := range slices.Sorted(maps.Keys(licences)) {
		text = fmt.Appendf(text, "==== %s ====\n\n%s\n", name, licences[name])
	}
	return file{path: "NOTICES", content: text}, nil
}

// addLicences adds those that cover the package in a folder. Its module must have one.
func addLicences(licences map[string][]byte, module, root, folder string) error {
	within, err := filepath.Rel(root, folder)
	if err != nil {
		return err
	}
	for ; ; within = filepath.Dir(within) {
		text, err := licencesIn(filepath.Join(root, within))
		if err != nil {
			return err
		}
		if len(text) > 0 {
			licences[path.Join(module, filepath.ToSlash(within))] = text
		}
		if within == "." {
			break
		}
	}
	if licences[module] == nil {
		return fmt.Errorf("there is no licence in %s", root)
	}
	return nil
}

// licencesIn returns the licence and notice files of a folder, joined.
func licencesIn(folder string) (text []byte, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if entry.IsDir() || !licenceName.MatchString(entry.Name()) {
			continue
		}
		content, err := os.ReadFile(filepath.Join(folder, entry.Name()))
		if err != nil {
			return nil, err
		}
		text = fmt.Appendf(text, "%s\n", content)
	}
	return text, nil
}
