package script

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/text"
	"colony/world"
)

var colour = regexp.MustCompile(`^(#[0-9a-fA-F]{6})?$`)

// checkLook makes a look safe to draw, or says what is wrong with it.
func checkLook(look *world.Look) error {
	cleanRows := func(glyph string) string {
		rows := strings.Split(glyph, "\n")
		for i, row := range rows {
			rows[i] = text.Clean(row)
		}
		return strings.Join(rows, "\n")
	}
	look.Label, look.About, look.Glyph, look.ASCII = text.Clean(look.Label), text.Clean(look.About), cleanRows(look.Glyph), cleanRows(look.ASCII)
	for _, value := range []string{look.Color, look.Back} {
		if !colour.MatchString(value) {
			return fmt.Errorf(`a colour is written like "#c08040", not %q`, text.Clip(value))
		}
	}
	if strings.ContainsFunc(look.ASCII, func(r rune) bool { return r > '~' }) {
		return fmt.Errorf("ascii is %q, which is not ASCII", text.Clip(look.ASCII))
	}
	return nil
}

// restyle changes only the looks of things that have been declared.
func (r *Runtime) restyle(l *lua.LState) (lua.LValue, error) {
	var sheet struct{ Tiles, Kinds *lua.LTable }
	if err := decode(r, l.Get(1), &sheet); err != nil {
		return nil, err
	}
	return lua.LNil, cmp.Or(
		restyleEach(r, sheet.Tiles, "tile", r.Rules.Tiles, func(world.TileSpec) string { return "tile" },
			func(t *world.TileSpec) *world.Look { return &t.Look }),
		restyleEach(r, sheet.Kinds, "kind", r.Rules.Kinds, func(k world.KindSpec) string { return string(k.Class) },
			func(k *world.KindSpec) *world.Look { return &k.Look }),
	)
}

func restyleEach[T definition](r *Runtime, looks *lua.LTable, what string, specs []T, sortOf func(T) string, lookOf func(*T) *world.Look) error {
	if looks == nil {
		return nil
	}
	return r.eachNamed(looks, func(name string, value lua.LValue) error {
		spec, err := world.Find(what, name, specs, func(spec T) string { return spec.Identity().Name })
		if err != nil {
			return err
		}
		if layer, ok := value.(*lua.LTable); ok {
			e := r.register.latest[entryKey{sortOf(spec), spec.Identity().Name}]
			e.layers = append(e.layers, layer) // so that extending it keeps the look
		}
		look := lookOf(&specs[indexOf(specs, spec.Identity().Name)])
		return cmp.Or(decode(r, value, look), checkLook(look))
	})
}
