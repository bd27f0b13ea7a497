package declare

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/art"
	"colony/internal/lua/script/internal/convert"
	"colony/internal/text"
	"colony/world"
)

type portraitSpec struct {
	world.Declared
	art.PortraitUse
	Colors   *lua.LTable
	Variants []variantSpec `lua:"required"`
}

type variantSpec struct {
	Pixels string `lua:"required"`
	ASCII  string `as:"ascii"`
}

func defaultPortrait(d world.Declared) portraitSpec {
	return portraitSpec{Declared: d, PortraitUse: art.PortraitUse{MoodBelow: 101, HealthBelow: 101}}
}

func (b *builder) newPortrait(spec portraitSpec) (art.PortraitLayer, error) {
	layer := art.PortraitLayer{Declared: spec.Declared, PortraitUse: spec.PortraitUse}
	if len(spec.Variants) == 0 {
		return layer, errors.New("variants: there must be at least one")
	}
	for i, v := range spec.Variants {
		variant := art.PortraitVariant{Pixels: strings.Fields(v.Pixels), ASCII: strings.Fields(v.ASCII)}
		if err := errors.Join(checkRows("pixels", variant.Pixels, art.PortraitSize-spec.Row),
			checkRows("ascii", variant.ASCII, art.PortraitSize/2-spec.Row/2)); err != nil {
			return layer, fmt.Errorf("variants: entry %d: %w", i+1, err)
		}
		layer.Variants = append(layer.Variants, variant)
	}
	if spec.Colors == nil {
		return layer, nil
	}
	err := b.env.Decoder.EachNamed(spec.Colors, func(letter string, value lua.LValue) error {
		var choices []string
		if err := convert.Decode(b.env.Decoder, value, &choices); err != nil {
			return err
		}
		if len(letter) != 1 || !unicode.IsLower(rune(letter[0])) {
			return errors.New("a colour is named by one small letter")
		}
		if len(choices) == 0 || slices.ContainsFunc(choices, func(c string) bool { return c == "" || !validColour.MatchString(c) }) {
			return errors.New(`expected a list of colours such as "#c08040"`)
		}
		layer.Colors = append(layer.Colors, art.PortraitColor{Letter: rune(letter[0]), Choices: choices})
		return nil
	})
	if err != nil {
		return layer, fmt.Errorf("colors: %w", err)
	}
	return layer, nil
}

func checkRows(field string, rows []string, height int) error {
	if len(rows) > height {
		return fmt.Errorf("%s has %d rows, and there is room for %d", field, len(rows), height)
	}
	for _, row := range rows {
		if len(row) > art.PortraitSize || strings.ContainsFunc(row, func(r rune) bool { return r < ' ' || r > '~' }) {
			return fmt.Errorf("%s: a row is up to %d ASCII characters, unlike %q", field, art.PortraitSize, text.Clip(row))
		}
	}
	return nil
}

// checkPortraits looks for names and letters that stand for nothing. The base game's layers are
// excused, so that a mod can withdraw what they show.
func checkPortraits(rules *Rules) error {
	var known []string
	for _, kind := range rules.Kinds {
		known = append(append(known, kind.Name), kind.Tags...)
	}
	for _, trait := range rules.Life.Traits {
		known = append(known, trait.Name)
	}
	marks := []rune{art.PortraitClear, art.PortraitOwnColor, art.PortraitKindsColor}
	for _, layer := range rules.Portraits {
		for _, color := range layer.Colors {
			marks = append(marks, color.Letter, unicode.ToUpper(color.Letter))
		}
		if isInBaseNamespace(layer.Name) {
			continue
		}
		for _, name := range slices.Concat(layer.Of, layer.When) {
			if !slices.Contains(known, name) {
				return layer.Blame(text.Unknown("kind, tag or trait", name, known))
			}
		}
		for _, variant := range layer.Variants {
			for _, mark := range strings.Join(variant.Pixels, "") {
				if !slices.Contains(marks, mark) {
					return layer.Blame(fmt.Errorf("pixels: %q has no colour; give it one in colors", mark))
				}
			}
		}
	}
	return nil
}
