// Package raster draws a terminal's cells as pictures and animations, for the docs.
package raster

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Sizes in pixels, chosen for Go Mono.
const (
	cellWidth  = 12
	cellHeight = 24
	baseline   = 18
	fontSize   = 20
)

// Draw renders a screen as an image. It fails on a character that it cannot draw.
func Draw(screen tcell.Screen) (*image.RGBA, error) {
	regular, err := newFace(gomono.TTF)
	if err != nil {
		return nil, err
	}
	bold, err := newFace(gomonobold.TTF)
	if err != nil {
		return nil, err
	}
	width, height := screen.Size()
	picture := image.NewRGBA(image.Rect(0, 0, width*cellWidth, height*cellHeight))
	for y := range height {
		for x := range width {
			text, style, _ := screen.Get(x, y)
			bounds := image.Rect(0, 0, cellWidth, cellHeight).Add(image.Pt(x*cellWidth, y*cellHeight))
			if err := drawCell(picture.SubImage(bounds).(*image.RGBA), text, style, regular, bold); err != nil {
				return nil, err
			}
		}
	}
	return picture, nil
}

// drawCell fills an image the size of one cell.
func drawCell(cell *image.RGBA, text string, style tcell.Style, regular, bold font.Face) error {
	fore, back, attributes := style.Decompose()
	if attributes&tcell.AttrReverse != 0 {
		fore, back = back, fore
	}
	face := regular
	if attributes&tcell.AttrBold != 0 {
		face = bold
	}
	bounds := cell.Bounds()
	draw.Draw(cell, bounds, uniform(back), image.Point{}, draw.Src)

	r, _ := utf8.DecodeRuneInString(text)
	if s := shapeOf(r); s != nil {
		draw.DrawMask(cell, bounds, uniform(fore), image.Point{}, s.mask(), image.Point{}, draw.Over)
	} else if _, inFont := face.GlyphAdvance(r); inFont {
		pen := font.Drawer{Dst: cell, Src: uniform(fore), Face: face, Dot: fixed.P(bounds.Min.X, bounds.Min.Y+baseline)}
		pen.DrawString(text)
	} else {
		return fmt.Errorf("the font has no %q, and neither has shapeOf", text)
	}
	if attributes&tcell.AttrUnderline != 0 {
		underline := image.Rect(bounds.Min.X, bounds.Max.Y-3, bounds.Max.X, bounds.Max.Y-2)
		draw.Draw(cell, underline, uniform(fore), image.Point{}, draw.Src)
	}
	return nil
}

func newFace(ttf []byte) (font.Face, error) {
	parsed, err := opentype.Parse(ttf)
	if err != nil {
		return nil, err
	}
	return opentype.NewFace(parsed, &opentype.FaceOptions{Size: fontSize, DPI: 72, Hinting: font.HintingFull})
}

func uniform(c tcell.Color) *image.Uniform {
	rgb := max(c.Hex(), 0)
	return image.NewUniform(color.RGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 0xff})
}
