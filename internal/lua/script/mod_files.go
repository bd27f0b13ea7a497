package script

import (
	"colony/internal/lua/script/internal/declare"
	"colony/internal/lua/script/internal/mods"
)

type (
	// Header is what a mod says of itself, and where it is.
	Header = mods.Header
	// Headers is the headers of some mods.
	Headers = mods.Headers
)

// ErrNoEntry is the error of a zip that has no init.lua anywhere, and so is no mod.
var ErrNoEntry = mods.ErrNoEntry

// ModHeader returns the header of the mod at a path, without running the mod.
func ModHeader(path string) Header { return mods.ReadHeader(path) }

// ModHeaders is [ModHeader] for each of some paths.
func ModHeaders(paths []string) Headers { return mods.ReadHeaders(paths) }

// ModName returns the name of the mod at a path.
func ModName(path string) string { return ModHeader(path).Name }

// ModFiles lists the paths of the files beside a mod's init.lua. Those in a zip can be
// given as scenarios and tests.
func ModFiles(path string) ([]string, error) { return mods.Files(path) }

// IsZip reports whether a path is that of a zip file.
func IsZip(path string) bool { return mods.IsZip(path) }

// ModEntry returns the text of a mod's first file.
func ModEntry(path string) ([]byte, error) { return mods.ReadEntry(path) }

// NamespaceFor returns the namespace that a mod's name suggests for its ids.
func NamespaceFor(modName string) string { return declare.NamespaceFor(modName) }
