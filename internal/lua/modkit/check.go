package modkit

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"colony/internal/filename"
	"colony/internal/lua/script"
	"colony/internal/sim"
	"colony/world"
)

// TrialTicks is how long Check plays each world.
const TrialTicks = 600

// checkTicks is how often it checks the invariants, which costs far more than a tick.
const checkTicks = 10

// Findings are what Check has learnt of a mod.
type Findings struct {
	Name            string
	Needs           []string // the mods that it depends on
	Adds, Overrides []Group
	Warnings        []string
	Updated         string   // the path of its definitions, if they were out of date
	Passed          []string // the worlds that played with no fault
	Uncalled        []string // the functions that none of them called, as file:line
}

// Group is the names of one sort of declaration.
type Group struct {
	Sort  string
	Names []string
}

// Check loads a mod with those that it depends on, which are looked for in the
// options' library, and plays a small world, and each of its starts and scenarios. The error
// holds every mistake that it found. It also updates the mod's definitions, even if
// the mod does not load, which is when they are most needed.
func Check(path string, options sim.Options) (f Findings, err error) {
	folder := path
	if filepath.Base(path) == entryFile {
		folder = filepath.Dir(path)
	}
	f.refreshDefinitions(folder)
	f.checkFileNames(folder)
	game, err := f.load(path, options)
	if err != nil {
		return f, err // a mistake in the rules would be the same in each scenario
	}
	options.Mods = []string{path}
	f.Uncalled = game.Uncalled(f.Name)
	problems := []error{f.play("a generated world", game)}
	for _, start := range f.addedStarts() {
		trial := options
		trial.Seed = 1
		trial.Start = start
		game, err = sim.New(trial)
		if err == nil {
			err = f.play("the start "+start, game)
		}
		problems = append(problems, err)
	}
	for _, scenario := range filesOf(path, isScenario) {
		options.Scenario = scenario
		game, err = sim.New(options)
		if err == nil {
			err = f.play(filepath.Base(scenario), game)
		}
		problems = append(problems, err)
	}
	options.Scenario = ""
	for _, test := range filesOf(path, script.IsTest) {
		// Whether a test passes is for Test to say.
		game, _ = sim.PlayTest(test, f.Name, options)
		if game != nil {
			f.noteCalls(game)
		}
	}
	return f, errors.Join(problems...)
}

func (f *Findings) addedStarts() []string {
	if i := slices.IndexFunc(f.Adds, func(g Group) bool { return g.Sort == "start" }); i >= 0 {
		return f.Adds[i].Names
	}
	return nil
}

// checkFileNames warns of the names that would keep a mod from being unpacked on Windows.
func (f *Findings) checkFileNames(path string) {
	path, _ = filepath.Abs(path) // loading the mod will report a bad path, or a file that cannot be read
	_ = filepath.WalkDir(path, func(found string, entry fs.DirEntry, _ error) error {
		name := filepath.Base(found)
		if found != path && filename.Hidden(name) && entry.IsDir() {
			return fs.SkipDir
		}
		if err := filename.Check(name); err != nil {
			f.Warnings = append(f.Warnings, err.Error())
		}
		return nil
	})
}

// load lists what a mod declares, and starts a small world with it.
func (f *Findings) load(path string, options sim.Options) (*sim.Game, error) {
	header := script.ModHeader(path)
	f.Name = header.Name
	options.Mods = []string{path}
	scripts, err := script.Load(script.Options{Mods: options.Mods, Library: options.Library})
	if err != nil {
		return nil, err
	}
	f.Needs = slices.DeleteFunc(sim.ModNames(scripts.Mods()), func(name string) bool { return name == f.Name })
	f.listDeclarations(scripts)
	f.checkNamespaces(header, scripts)
	f.Warnings = append(f.Warnings, scripts.IdleWorkshops(f.Name)...)
	options.Seed = 1
	options.Size = world.Pt(96, 64)
	return sim.New(options)
}

// listDeclarations lists what the mod declares, and warns of likely mistakes.
func (f *Findings) listDeclarations(scripts *script.Runtime) {
	prefix := "mymod:"
	if validName.MatchString(f.Name) {
		prefix = f.Name + ":"
	}
	for _, read := range scripts.UnsetGlobals(f.Name) {
		f.Warnings = append(f.Warnings, read+" is never set, so it is nil; is it misspelt?")
	}
	for _, d := range scripts.Declarations() {
		if d.Mod != f.Name {
			continue
		}
		if d.Overrides {
			f.Overrides = addToGroup(f.Overrides, d.Sort, d.Name)
			continue
		}
		f.Adds = addToGroup(f.Adds, d.Sort, d.Name)
		if !strings.Contains(d.Name, ":") {
			const format = "%s: the new %s %q could clash with another mod's; start its id with %q"
			f.Warnings = append(f.Warnings, fmt.Sprintf(format, d.Source, d.Sort, d.Name, prefix))
		}
	}
}

// checkNamespaces warns once of each namespace in which the mod adds ids, and which its name does not give it.
func (f *Findings) checkNamespaces(header script.Header, scripts *script.Runtime) {
	var passed []string
	for _, name := range append([]string{header.Name}, header.Formerly...) {
		passed = append(passed, strings.ToLower(name), script.NamespaceFor(name))
	}
	for _, d := range scripts.Declarations() {
		namespace, _, found := strings.Cut(d.Name, ":")
		if d.Mod != f.Name || d.Overrides || !found || slices.Contains(passed, namespace) {
			continue
		}
		passed = append(passed, namespace)
		warning := fmt.Sprintf("%s: the new %s %q is in the namespace of another mod, %q; start its id with %q",
			d.Source, d.Sort, d.Name, namespace, script.NamespaceFor(f.Name)+":")
		if !header.Declared && !slices.Contains(f.Needs, namespace) {
			warning += fmt.Sprintf(", or if this is that mod, say colony.mod %q {}", namespace)
		}
		f.Warnings = append(f.Warnings, warning)
	}
}

func addToGroup(groups []Group, sort, name string) []Group {
	i := slices.IndexFunc(groups, func(g Group) bool { return g.Sort == sort })
	if i < 0 {
		return append(groups, Group{sort, []string{name}})
	}
	groups[i].Names = append(groups[i].Names, name)
	return groups
}

func isScenario(name string) bool {
	matched, _ := filepath.Match("scenario*.lua", strings.ToLower(name))
	return matched
}

// filesOf lists the paths of those files beside a mod's first whose names are wanted.
func filesOf(mod string, wanted func(name string) bool) (paths []string) {
	paths, _ = script.ModFiles(mod) // the mod has loaded, so it can be read
	return slices.DeleteFunc(paths, func(path string) bool { return !wanted(filepath.Base(path)) })
}

// play runs a game, and returns the invariant that it breaks and the scripts that fail.
func (f *Findings) play(title string, game *sim.Game) error {
	var problems []error
	for game.Tick() < TrialTicks && problems == nil {
		game.Step()
		if game.Tick()%checkTicks != 0 {
			continue
		}
		if err := game.Check(); err != nil {
			problems = append(problems, fmt.Errorf("%s, tick %d: %w", title, game.Tick(), err))
		}
	}
	f.noteCalls(game)
	for _, failure := range game.ScriptFailures() {
		problems = append(problems, fmt.Errorf("%s (switched off in %s)", failure, title))
	}
	if problems == nil {
		f.Passed = append(f.Passed, title)
	}
	return errors.Join(problems...)
}

// noteCalls takes the functions that a game has called off the list of the uncalled.
func (f *Findings) noteCalls(game *sim.Game) {
	uncalled := game.Uncalled(f.Name)
	f.Uncalled = slices.DeleteFunc(f.Uncalled, func(source string) bool { return !slices.Contains(uncalled, source) })
}
