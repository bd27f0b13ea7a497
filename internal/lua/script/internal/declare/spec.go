package declare

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/script/internal/convert"
	"colony/world"
)

// sort is one sort of thing that colony.sort "id" {...} declares.
type sort struct {
	name    string
	declare func(*convert.Decoder, world.Declared, lua.LValue) error
	outline func() convert.Outline
}

// newSort returns a sort whose table is decoded over some defaults, and then added.
func newSort[Spec any](name string, defaults func(world.Declared) Spec, add func(Spec) error) sort {
	return sort{
		name: name,
		declare: func(decoder *convert.Decoder, declared world.Declared, fields lua.LValue) error {
			spec := defaults(declared)
			if err := convert.Decode(decoder, fields, &spec, formerlyField); err != nil {
				return err
			}
			return add(spec)
		},
		outline: func() convert.Outline { return convert.OutlineOf(defaults(world.Declared{})) },
	}
}

// definition is anything that embeds [world.Declared].
type definition interface{ Identity() world.Declared }

// listed puts each spec in a list, as it is.
func listed[Spec definition](list *[]Spec) func(Spec) error {
	return func(spec Spec) error {
		put(list, spec)
		return nil
	}
}

// checked puts in a list what a function makes of each spec.
func checked[Spec any, T definition](check func(Spec) (T, error), list *[]T) func(Spec) error {
	return func(spec Spec) error {
		result, err := check(spec)
		if err == nil {
			put(list, result)
		}
		return err
	}
}

// put adds a definition to a list, in the place of one with the same name.
func put[T definition](list *[]T, item T) {
	if i := indexOf(*list, nameOf(item)); i >= 0 {
		(*list)[i] = item
	} else {
		*list = append(*list, item)
	}
}

func indexOf[T definition](list []T, name string) int {
	return slices.IndexFunc(list, func(item T) bool { return nameOf(item) == name })
}

func nameOf[T definition](item T) string { return item.Identity().Name }
