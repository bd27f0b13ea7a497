// Package data is the base game, its scenarios and the example mods, as Lua files
// embedded in the program. The base game is a mod: it uses nothing that another mod cannot.
package data

import (
	"embed"
	"io/fs"
)

//go:embed base scenarios examples plans
var files embed.FS

// Base returns the files of the base game. It starts at init.lua.
func Base() fs.FS { return folder("base") }

// Scenarios returns the scenarios that come with the game, one to a file.
func Scenarios() fs.FS { return folder("scenarios") }

// Examples returns the example mods, one to a folder.
func Examples() fs.FS { return folder("examples") }

// Plans returns the plans that come with the game, one to a file.
func Plans() fs.FS { return folder("plans") }

func folder(name string) fs.FS {
	sub, _ := fs.Sub(files, name) // fails only for a malformed name
	return sub
}
