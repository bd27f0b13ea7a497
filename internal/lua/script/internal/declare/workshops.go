package declare

import (
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/script/internal/mods"
	"colony/orders"
	"colony/world"
)

// IdleWorkshops says why any of a mod's workshops and recipes can never produce. Since
// scripts can do much that cannot be foreseen, it is silent wherever one might help.
func (r *Registry) IdleWorkshops(modName string) (warnings []string) {
	rules := r.builder.rules
	for _, e := range r.entries {
		if e.Mod != modName {
			continue
		}
		var problems []string
		if i := indexOf(rules.Work.Recipes, e.Name); e.Sort == "recipe" && i >= 0 {
			problems = r.unobtainable("it takes", rules.Work.Recipes[i].Takes)
		}
		if i := indexOf(rules.Kinds, e.Name); e.Sort == "building" && i >= 0 {
			problems = r.workshopProblems(rules.Kinds[i])
		}
		for _, problem := range problems {
			warnings = append(warnings, fmt.Sprintf("%s: the %s %q can never produce: %s", e.Source, e.Sort, e.Name, problem))
		}
	}
	return warnings
}

func (r *Registry) workshopProblems(kind world.KindSpec) (problems []string) {
	if !slices.Contains(kind.Components, orders.WorkshopComponent) {
		return nil
	}
	rules := r.builder.rules
	mayProduce := func(m *mods.Mod) bool { return m.Mentions("turn_out") || m.MayPass("produce", "grant") }
	if !slices.Contains(rules.Minds.Born[kind.Name], "produce") && !r.anyMod(mayProduce) {
		problems = append(problems, `it lacks actions = { "produce" }`)
	}
	if !slices.ContainsFunc(rules.Work.Recipes, func(recipe orders.RecipeSpec) bool { return recipe.Workshop == kind.Name }) {
		problems = append(problems, "no recipe has it as its workshop")
	}
	build := rules.Work.Buildings[kind.Name].Build
	switch {
	case r.mayAppear(entryKey{"building", kind.Name}):
	case build == nil:
		problems = append(problems, "it has no build, and no world or script places it")
	default:
		problems = append(problems, r.unobtainable("to build it takes", build.Cost)...)
	}
	return problems
}

func (r *Registry) unobtainable(verb string, amounts []world.Amount) (problems []string) {
	for _, amount := range amounts {
		if !r.mayAppear(entryKey{"item", amount.Kind}) {
			problems = append(problems, fmt.Sprintf("%s %q, which nothing yields", verb, amount.Kind))
		}
	}
	return problems
}

// mayAppear is false only for a mod's kind that no script can make, and that
// declarations name only to use it.
func (r *Registry) mayAppear(key entryKey) bool {
	first := r.first[key]
	mayMake := func(m *mods.Mod) bool {
		return m.MayPass(key.name, "spawn", "become") || key.sort == "item" && m.Mentions("gives") // as a question does
	}
	if first == nil || first.by.IsBase() || r.anyMod(mayMake) {
		return true
	}
	return slices.ContainsFunc(r.entries, func(e *entry) bool {
		return r.latest[entryKey{e.Sort, e.Name}] == e && r.provides(e.layers[0], lua.LString(key.name))
	})
}

func (r *Registry) anyMod(test func(*mods.Mod) bool) bool {
	return slices.ContainsFunc(r.mods.Loaded()[1:], test)
}

// provides reports whether an id is anywhere in a declaration, other than in a field that only uses it.
func (r *Registry) provides(fields *lua.LTable, id lua.LValue) bool {
	uses := []string{"takes", "tools", "cost", "workshop", "counts", "worth"}
	seen := map[*lua.LTable]bool{fields: true}
	for queue := []*lua.LTable{fields}; len(queue) > 0; queue = queue[1:] {
		for _, key := range r.vm.Keys(queue[0]) {
			value := queue[0].RawGet(key)
			inner, isTable := value.(*lua.LTable)
			switch {
			case slices.Contains(uses, key.String()):
			case key == id || value == id:
				return true
			case isTable && !seen[inner]:
				seen[inner] = true
				queue = append(queue, inner)
			}
		}
	}
	return false
}
