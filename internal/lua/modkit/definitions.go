package modkit

import (
	"os"
	"path/filepath"
	"strings"

	"colony/internal/lua/luadoc"
)

// writeDefinitions gives a mod's folder this version's API, for the Lua language
// server. It reports whether that changed anything.
func writeDefinitions(folder string) (changed bool, err error) {
	api, err := luadoc.Load()
	if err != nil {
		return false, err
	}
	path := filepath.Join(folder, luadoc.DefinitionsFile)
	current := api.Definitions()
	// Git may have checked it out with Windows's line ends.
	if old, err := os.ReadFile(path); err == nil && strings.ReplaceAll(string(old), "\r\n", "\n") == current {
		return false, nil
	}
	return true, os.WriteFile(path, []byte(current), 0o666)
}

// refreshDefinitions brings a mod's definitions up to date, if it keeps any. A symbolic
// link is left alone, since an untrusted mod could point one anywhere.
func (f *Findings) refreshDefinitions(folder string) {
	path := filepath.Join(folder, luadoc.DefinitionsFile)
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() {
		return
	}
	changed, err := writeDefinitions(folder)
	if err != nil {
		f.Warnings = append(f.Warnings, "cannot update its definitions: "+err.Error())
	} else if changed {
		f.Updated = path
	}
}
