package view

import (
	"cmp"
	"slices"
	"unicode"

	"colony/internal/art"
	"colony/internal/sim/system"
	"colony/world"
)

// Portrait is the face of a person, in pixels and in letters.
type Portrait struct {
	Pixels [art.PortraitSize][art.PortraitSize]Pixel
	ASCII  [art.PortraitSize / 2][art.PortraitSize]byte // zero where there is nothing
}

// Pixel is one point of a portrait. The zero Pixel is clear.
type Pixel struct {
	Color string // "#rrggbb"
	Dark  bool   // it is in shadow
	Own   bool   // it has the colour that marks the person on the map
}

// Portrait draws a living person as it now is. Its features follow from its id and the seed.
func (r Reader) Portrait(id world.ID) (portrait Portrait, isPerson bool) {
	s := r.systems
	if !isCreature(s, id) || !s.Life.HasNames(s.World.Kind(id)) {
		return portrait, false
	}
	kindsColor := cmp.Or(s.World.Kind(id).Color, "#c8c8c8")
	palette := map[rune]Pixel{art.PortraitOwnColor: {Own: true}, art.PortraitKindsColor: {Color: kindsColor}}
	for _, layer := range portraitLayers(s, id) {
		for _, c := range layer.Colors {
			color := dealColor(s, id, layer.Name, c.Letter, c.Choices)
			palette[c.Letter] = Pixel{Color: color}
			palette[unicode.ToUpper(c.Letter)] = Pixel{Color: color, Dark: true}
		}
		variant := layer.Variants[s.World.Deal(id, layer.Name, len(layer.Variants))]
		for y, row := range variant.Pixels {
			for x, mark := range row {
				if pixel, painted := palette[mark]; painted {
					portrait.Pixels[layer.Row+y][x] = pixel
				}
			}
		}
		for y, row := range variant.ASCII {
			for x, mark := range []byte(row) {
				if mark != art.PortraitClear {
					portrait.ASCII[layer.Row/2+y][x] = mark
				}
			}
		}
	}
	return portrait, true
}

func dealColor(s *system.Set, id world.ID, layer string, letter rune, choices []string) string {
	return choices[s.World.Deal(id, layer+string(letter), len(choices))]
}

// portraitColor returns the colour that a letter has for life in a person's portrait, or "".
func portraitColor(s *system.Set, id world.ID, letter rune) string {
	layers := s.Scripts.Rules.Portraits
	for i := len(layers) - 1; i >= 0; i-- {
		layer := &layers[i]
		for _, c := range layer.Colors {
			if c.Letter == letter && len(layer.When) == 0 && slices.ContainsFunc(layer.Of, s.World.Kind(id).Is) {
				return dealColor(s, id, layer.Name, letter, c.Choices)
			}
		}
	}
	return ""
}

// portraitLayers lists the layers that a person's portrait now has, from the back.
func portraitLayers(s *system.Set, id world.ID) (layers []art.PortraitLayer) {
	all := s.Scripts.Rules.Portraits
	isOfKind := func(layer art.PortraitLayer) bool { return slices.ContainsFunc(layer.Of, s.World.Kind(id).Is) }
	// A layer that comes and goes, such as a hat, makes no portrait by itself.
	hasOwn := slices.ContainsFunc(all, func(layer art.PortraitLayer) bool { return isOfKind(layer) && len(layer.When) == 0 })
	mood, _ := s.Life.Mood(id)
	for _, layer := range all {
		applies := len(layer.When) == 0 || slices.ContainsFunc(layer.When, func(word string) bool { return s.Life.Is(id, word) })
		applies = applies && layer.MoodFrom <= mood && mood < layer.MoodBelow && s.Life.Health(id) < layer.HealthBelow
		if applies && (isOfKind(layer) || layer.Fallback && !hasOwn) {
			layers = append(layers, layer)
		}
	}
	return layers
}
