package declare

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/script/internal/convert"
	"colony/internal/text"
	"colony/world"
)

// PortraitSize is the width and the height of a portrait, in pixels. A letter of its ASCII form is two pixels high.
const PortraitSize = 14

// The marks that a portrait's pixels can have besides letters.
const (
	PortraitClear      = '.' // in its ASCII form too
	PortraitOwnColor   = '*'
	PortraitKindsColor = '@'
)

// PortraitLayer is one part of the portraits of some kinds of person.
type PortraitLayer struct {
	world.Declared
	PortraitUse
	Colors   []PortraitColor
	Variants []PortraitVariant
}

// PortraitUse says whose portraits have a layer, when, and where.
type PortraitUse struct {
	Of          []string
	Fallback    bool     // it is also for the kinds that no layer is of
	When        []string // traits, gear and tags, of which one will do
	MoodFrom    int      `range:"0,100"`
	MoodBelow   int      `range:"1,101"`
	HealthBelow int      `range:"1,101"`
	Row         int      `range:"0,13"`
}

// PortraitColor is the colours that a letter may stand for.
type PortraitColor struct {
	Letter  rune
	Choices []string
}

// PortraitVariant is one way to draw a layer, in rows.
type PortraitVariant struct{ Pixels, ASCII []string }

type portraitSpec struct {
	world.Declared
	PortraitUse
	Colors   *lua.LTable
	Variants []variantSpec `lua:"required"`
}

type variantSpec struct {
	Pixels string `lua:"required"`
	ASCII  string `as:"ascii"`
}

func defaultPortrait(d world.Declared) portraitSpec {
	return portraitSpec{Declared: d, PortraitUse: PortraitUse{MoodBelow: 101, HealthBelow: 101}}
}

func (b *builder) newPortrait(spec portraitSpec) (PortraitLayer, error) {
	layer := PortraitLayer{Declared: spec.Declared, PortraitUse: spec.PortraitUse}
	if len(spec.Variants) == 0 {
		return layer, errors.New("variants: there must be at least one")
	}
	for i, v := range spec.Variants {
		variant := PortraitVariant{strings.Fields(v.Pixels), strings.Fields(v.ASCII)}
		if err := errors.Join(checkRows("pixels", variant.Pixels, PortraitSize-spec.Row),
			checkRows("ascii", variant.ASCII, PortraitSize/2-spec.Row/2)); err != nil {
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
		layer.Colors = append(layer.Colors, PortraitColor{rune(letter[0]), choices})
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
		if len(row) > PortraitSize || strings.ContainsFunc(row, func(r rune) bool { return r < ' ' || r > '~' }) {
			return fmt.Errorf("%s: a row is up to %d ASCII characters, unlike %q", field, PortraitSize, text.Clip(row))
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
	marks := []rune{PortraitClear, PortraitOwnColor, PortraitKindsColor}
	for _, layer := range rules.Portraits {
		for _, color := range layer.Colors {
			marks = append(marks, color.Letter, unicode.ToUpper(color.Letter))
		}
		if strings.HasPrefix(layer.Name, "base:") {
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
