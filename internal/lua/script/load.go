package script

import (
	"slices"

	"colony/internal/lua/script/internal/mods"
)

// Load runs the base game and then each mod. If a released mod has an id that the base game
// has taken since, it starts again, and the base game yields that id.
func Load(options Options) (*Runtime, error) {
	var yielded []string
	for {
		output := &heldOutput{print: options.Print}
		r := newRuntime(options.Library, output.write)
		r.yielded = yielded
		err := r.load(options.Mods)
		taken := slices.DeleteFunc(r.registry.Taken(), func(id string) bool { return slices.Contains(yielded, id) })
		if len(taken) > 0 {
			yielded = append(yielded, taken...)
			continue
		}
		output.release()
		if err != nil {
			return nil, err
		}
		return r, nil
	}
}

func (r *Runtime) load(paths []string) error {
	r.mods.Yield(r.yielded)
	if err := r.mods.Load(paths, mods.Hooks{NewAPI: r.colony.newTable, AfterRun: r.afterMod}); err != nil {
		return err
	}
	if err := r.registry.Finish(); err != nil {
		return r.Explain(err)
	}
	return r.vm.Freeze(slices.Concat(r.callbacks.Registered(), r.mods.Results())...)
}

func (r *Runtime) afterMod(m *mods.Mod) error {
	if m.IsBase() {
		r.registry.NoteBase(r.trees.Words())
	}
	return r.registry.CheckComplete(m)
}

// Explain adds to an error in the rules, which may be nil, that what it misses was withdrawn.
func (r *Runtime) Explain(err error) error { return r.registry.Explain(err) }

// heldOutput keeps back what mods print, until it is known that their load is the one that counts.
type heldOutput struct {
	print    func(string) // may be nil
	lines    []string
	released bool
}

func (o *heldOutput) write(line string) {
	switch {
	case o.print == nil:
	case o.released:
		o.print(line)
	default:
		o.lines = append(o.lines, line)
	}
}

func (o *heldOutput) release() {
	o.released = true
	for _, line := range o.lines {
		o.write(line)
	}
	o.lines = nil
}
