package declare

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/script/internal/convert"
	"colony/internal/text"
	"colony/world"
)

var validColour = regexp.MustCompile(`^(#[0-9a-fA-F]{6})?$`)

// cleanLook makes a look safe to draw, or says what is wrong with it.
func cleanLook(look *world.Look) error {
	look.Label = text.Clean(look.Label)
	look.About = text.Clean(look.About)
	on := &look.WhenOn
	for _, glyph := range []*string{&look.Glyph, &look.ASCII, &on.Glyph, &on.ASCII} {
		*glyph = cleanRows(*glyph)
	}
	for _, colour := range []string{look.Color, look.Back, on.Color, on.Back} {
		if !validColour.MatchString(colour) {
			return fmt.Errorf(`a colour is written like "#c08040", not %q`, text.Clip(colour))
		}
	}
	for _, ascii := range []string{look.ASCII, on.ASCII} {
		if strings.ContainsFunc(ascii, func(r rune) bool { return r > '~' }) {
			return fmt.Errorf("ascii is %q, which is not ASCII", text.Clip(ascii))
		}
	}
	return nil
}

func cleanRows(glyph string) string {
	rows := strings.Split(glyph, "\n")
	for i, row := range rows {
		rows[i] = text.Clean(row)
	}
	return strings.Join(rows, "\n")
}

// Restyle is colony.restyle { tiles, kinds }. It changes only the looks of things that
// have been declared.
func (r *Registry) Restyle(state *lua.LState) (lua.LValue, error) {
	var looks struct{ Tiles, Kinds *lua.LTable }
	if err := convert.Decode(r.decoder, state.Get(1), &looks); err != nil {
		return nil, err
	}
	rules := r.builder.rules
	return lua.LNil, cmp.Or(
		r.restyleEach(looks.Tiles, rules.findTileLook),
		r.restyleEach(looks.Kinds, rules.findKindLook),
	)
}

// restyleEach applies a table of looks by name, which may be nil.
func (r *Registry) restyleEach(looks *lua.LTable, find func(name string) (entryKey, *world.Look, error)) error {
	if looks == nil {
		return nil
	}
	return r.decoder.EachNamed(looks, func(name string, value lua.LValue) error {
		key, look, err := find(name)
		if err != nil {
			return err
		}
		if err := convert.Decode(r.decoder, value, look); err != nil {
			return err
		}
		e := r.latest[key]
		r.noteRevision(key, append(slices.Clone(e.layers), value.(*lua.LTable))...)
		e.layers = append(e.layers, value.(*lua.LTable)) // so that extending it keeps the look
		return cleanLook(look)
	})
}

func (rules *Rules) findTileLook(name string) (entryKey, *world.Look, error) {
	tile, err := world.Find("tile", name, rules.Tiles, nameOf)
	if err != nil {
		return entryKey{}, nil, err
	}
	return entryKey{"tile", tile.Name}, &rules.Tiles[indexOf(rules.Tiles, tile.Name)].Look, nil
}

func (rules *Rules) findKindLook(name string) (entryKey, *world.Look, error) {
	kind, err := world.Find("kind", name, rules.Kinds, nameOf)
	if err != nil {
		return entryKey{}, nil, err
	}
	return entryKey{string(kind.Class), kind.Name}, &rules.Kinds[indexOf(rules.Kinds, kind.Name)].Look, nil
}
