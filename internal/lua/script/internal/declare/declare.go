// Package declare turns colony.creature "magpie" {...} and its like into [Rules].
//
// A sort of declaration is one row of the table in sorts.go: its name, a spec that
// holds its defaults, and a function that checks the spec and stores it. The fields
// of a sort are those of its spec, which package convert decodes by reflection, so a
// new field is only a Go field. Most specs belong to the package that plays them.
//
// The [Registry] does what is common to every sort: it checks ids, decides which mod
// may replace what, and keeps each table so that colony.extend can declare it again.
// When every mod has run, [Registry.Finish] joins up what refers to each other.
//
// Describe each new sort or field in internal/lua/luadoc/api, whose test fails until
// the two agree.
package declare

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/script/internal/convert"
	"colony/internal/lua/script/internal/mods"
	"colony/internal/lua/script/internal/tree"
	"colony/internal/lua/vm"
	"colony/internal/text"
	"colony/world"
)

// Declaration says which mod has declared a thing, and where.
type Declaration struct {
	world.Declared
	Mod, Sort string
	Overrides bool // an earlier mod, or the base game, had declared it
}

// entry is a Declaration with what it takes to extend it.
type entry struct {
	Declaration
	by     *mods.Mod
	layers []*lua.LTable // its fields, and then any changes to its look
}

type entryKey struct{ sort, name string }

// pending is a declaration that has its name, and waits for its table.
type pending struct {
	declared world.Declared
	by       *mods.Mod
}

// Registry is everything that the mods of one game have declared.
type Registry struct {
	vm      *vm.VM
	decoder *convert.Decoder
	mods    *mods.Loader
	builder *builder
	sorts   []sort

	entries       []*entry // one for each mod that has declared an id, in their order
	first, latest map[entryKey]*entry
	pending       []*pending
	claims        claims
	withdrawn     []Declaration
	revisions     []revision

	// See yield.go.
	baseWords []string
	yielding  map[entryKey]bool // by scope
	taken     []string
}

// NewRegistry returns a Registry that fills in rules and scripts.
func NewRegistry(env *tree.Env, loader *mods.Loader, rules *Rules, scripts *Scripts) *Registry {
	b := newBuilder(env, rules, scripts)
	return &Registry{
		vm:      env.VM,
		decoder: env.Decoder,
		mods:    loader,
		builder: b,
		sorts:   b.sorts(),
		first:   map[entryKey]*entry{},
		latest:  map[entryKey]*entry{},
	}
}

var validID = regexp.MustCompile(`^([a-z][a-z0-9_]{0,29}:)?[a-z][a-z0-9_]{0,39}$`)

// declarationSteps is the price of a declaration, so that the budget bounds their number.
const declarationSteps = 500

var errNotLoading = errors.New("things can be declared only while a mod loads")

// Functions hands add the function of each sort, for the colony table.
func (r *Registry) Functions(add func(name string, fn vm.GoFunction)) {
	for _, s := range r.sorts {
		add(s.name, func(state *lua.LState) (lua.LValue, error) { return r.takeName(s, state) })
	}
}

// takeName is colony.sort "id", which returns a function that takes the table, and
// also colony.sort("id", table).
func (r *Registry) takeName(s sort, state *lua.LState) (lua.LValue, error) {
	name, _ := state.Get(1).(lua.LString)
	if !validID.MatchString(string(name)) {
		return nil, fmt.Errorf(`colony.%s takes a name of small letters, digits and underscores, `+
			`as in colony.%[1]s "mymod:name" {...}`, s.name)
	}
	declared := world.Declared{Name: string(name), Source: r.vm.Where()}
	r.vm.Charge(declarationSteps / 2)
	if state.GetTop() > 1 {
		return lua.LNil, r.takeFields(s, declared, state.Get(2))
	}
	if r.vm.Frozen() {
		return nil, errNotLoading
	}
	waiting := &pending{declared, r.mods.Running()}
	r.pending = append(r.pending, waiting)
	return r.vm.NewFunction(func(state *lua.LState) (lua.LValue, error) {
		r.pending = slices.DeleteFunc(r.pending, func(p *pending) bool { return p == waiting })
		return lua.LNil, r.takeFields(s, declared, state.Get(1))
	}), nil
}

func (r *Registry) takeFields(s sort, declared world.Declared, fields lua.LValue) error {
	if r.vm.Frozen() {
		return errNotLoading
	}
	r.vm.Charge(declarationSteps / 2)
	if err := r.declare(s, declared, fields); err != nil {
		return fmt.Errorf("%s %q: %w", s.name, declared.Name, err)
	}
	return nil
}

// CheckComplete returns an error if a mod that has run gave a name without a table.
func (r *Registry) CheckComplete(m *mods.Mod) error {
	for _, p := range r.pending {
		if p.by == m {
			return p.declared.Blame(errors.New("a table must follow the name, even an empty one: {}"))
		}
	}
	return nil
}

// declare adds a thing for the running mod, or replaces the one of its sort and id.
func (r *Registry) declare(s sort, declared world.Declared, fields lua.LValue) error {
	key := entryKey{s.name, declared.Name}
	if r.takesNewID(key) {
		return nil // go on, to find any others before starting again
	}
	if err := r.checkMayDeclare(key); err != nil {
		return err
	}
	if s.name == "tile" && r.mods.Running().IsBase() && !release1()[entryKey{scopeOf(s.name), key.name}] {
		r.builder.wishedLetters[key.name] = ""
	}
	if err := s.declare(r.decoder, declared, fields); err != nil {
		return err
	}
	table := fields.(*lua.LTable) // or it would not have been decoded
	if err := r.claimFormerIDs(s.name, declared, table.RawGetString(formerlyField)); err != nil {
		return fmt.Errorf("%s: %w", formerlyField, err)
	}
	r.record(key, declared, table)
	return nil
}

// checkMayDeclare refuses an id that belongs to a mod which the running one does not depend on.
func (r *Registry) checkMayDeclare(key entryKey) error {
	if namespace, _, found := strings.Cut(key.name, ":"); found {
		if err := r.mods.UseNamespace(namespace); err != nil {
			return err
		}
	}
	by := r.mods.Running()
	if first := r.first[key]; first != nil && !by.MayOverride(first.by) {
		suggested := NamespaceFor(by.Name) + ":" + text.ShortName(key.name)
		return fmt.Errorf("the mod %q has that name too, at %s; call yours %q, "+
			"or to replace theirs, first say colony.depends %[1]q", first.Mod, first.Source, suggested)
	}
	return nil
}

var notInID = regexp.MustCompile(`[^a-z0-9]+`)

// NamespaceFor makes a valid namespace of a mod's name.
func NamespaceFor(modName string) string {
	namespace := notInID.ReplaceAllString(strings.ToLower(modName), "_")
	return cmp.Or(strings.Trim(namespace, "_0123456789"), "mymod")
}

func (r *Registry) record(key entryKey, declared world.Declared, fields *lua.LTable) {
	by := r.mods.Running()
	if !by.IsBase() {
		fields = r.vm.DeepCopy(fields) // a mod may fill one table again for its next declaration
	}
	r.noteRevision(key, fields)
	earlier := r.latest[key]
	if earlier != nil && earlier.by == by {
		earlier.layers = []*lua.LTable{fields}
		return
	}
	e := &entry{
		Declaration: Declaration{Declared: declared, Mod: by.Name, Sort: key.sort, Overrides: earlier != nil},
		by:          by,
		layers:      []*lua.LTable{fields},
	}
	r.entries = append(r.entries, e)
	r.latest[key] = e
	if earlier == nil {
		r.first[key] = e
	}
}

// Finish completes the rules and the scripts, once no mod can change them.
func (r *Registry) Finish() error {
	r.forgetWithdrawnActions()
	if err := r.builder.finish(); err != nil {
		return err
	}
	renames, err := r.claims.resolve(r.entries, r.builder.rules.Minds.Actions)
	r.builder.rules.Renames = slices.SortedStableFunc(slices.Values(append(renames, r.reclaimed()...)), compareRenames)
	return err
}

// Declarations lists what the mods have declared, other than the base game.
func (r *Registry) Declarations() (declarations []Declaration) {
	for _, e := range r.entries {
		if !e.by.IsBase() {
			declarations = append(declarations, e.Declaration)
		}
	}
	return declarations
}

// BaseDeclaresMemory reports whether the base game gives a kind a starting memory.
func (r *Registry) BaseDeclaresMemory(kind *world.Kind) bool {
	e := r.first[entryKey{string(kind.Class), kind.Name}]
	return e != nil && e.by.IsBase() && e.layers[0].RawGetString("memory") != lua.LNil
}

// Outline lists each sort with its fields, for checking the manual against.
func (r *Registry) Outline() (sorts []convert.Outline) {
	for _, s := range r.sorts {
		outline := s.outline()
		outline.Name = s.name
		sorts = append(sorts, outline)
	}
	return sorts
}
