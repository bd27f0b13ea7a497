package script

// UnsetGlobals lists, as "file:line: name", where a mod reads a global that it never sets.
func (r *Runtime) UnsetGlobals(modName string) (reads []string) {
	m := named(r.mods, modName)
	for _, file := range m.files {
		reads = append(reads, file.UnsetGlobals(m.env)...)
	}
	return reads
}

// Uncalled lists, as "file:line", those of a mod's functions that the game could
// have called since it was started or loaded, and has not.
func (r *Runtime) Uncalled(modName string) (sources []string) {
	m := named(r.mods, modName)
	for _, b := range r.behaviours {
		if !b.called && b.fn.Env == m.env {
			sources = append(sources, b.source)
		}
	}
	return sources
}
