package main

import "runtime/debug"

// release is the name of this version. It names the archives too.
const release = "1.0.0"

// version adds the commit that the program was built from, where Go has recorded it.
func version() string {
	const shortHash = 7
	var commit, changed string
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			switch {
			case setting.Key == "vcs.revision":
				commit = setting.Value[:min(len(setting.Value), shortHash)]
			case setting.Key == "vcs.modified" && setting.Value == "true":
				changed = ", with changes"
			}
		}
	}
	if commit == "" {
		return release
	}
	return release + " (" + commit + changed + ")"
}
