// Package data is the base game and its scenarios, as Lua files embedded in the
// program. The base game is a mod: it uses nothing that another mod cannot.
package data

import (
	"embed"
	"io/fs"
)

//go:embed base scenarios
var files embed.FS

// Base returns the files of the base game. It starts at init.lua.
func Base() fs.FS { return folder("base") }

// Scenarios returns the scenarios that come with the game, one to a file.
func Scenarios() fs.FS { return folder("scenarios") }

func folder(name string) fs.FS {
	sub, _ := fs.Sub(files, name) // fails only for a malformed name
	return sub
}
