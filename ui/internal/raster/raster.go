// Package raster draws a terminal's cells as a picture, for the README.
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

// Sizes are in pixels, and suit Go Mono.
const cellWidth, cellHeight, baseline, fontSize = 12, 24, 18, 20

// Draw pictures a screen. It fails on a character that it has no shape for.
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
	for i := range width * height {
		text, style, _ := screen.Get(i%width, i/width)
		fore, back, attributes := style.Decompose()
		if attributes&tcell.AttrReverse != 0 {
			fore, back = back, fore
		}
		face := regular
		if attributes&tcell.AttrBold != 0 {
			face = bold
		}
		cell := image.Rect(0, 0, cellWidth, cellHeight).Add(image.Pt(i%width*cellWidth, i/width*cellHeight))
		draw.Draw(picture, cell, paint(back), image.Point{}, draw.Src)

		r, _ := utf8.DecodeRuneInString(text)
		if s := shapeOf(r); s != nil {
			draw.DrawMask(picture, cell, paint(fore), image.Point{}, s.mask(), image.Point{}, draw.Over)
		} else if _, known := face.GlyphAdvance(r); known {
			pen := font.Drawer{Dst: picture.SubImage(cell).(*image.RGBA), Src: paint(fore), Face: face, Dot: fixed.P(cell.Min.X, cell.Min.Y+baseline)}
			pen.DrawString(text)
		} else {
			return nil, fmt.Errorf("the font has no %q, and neither has shapeOf", text)
		}
		if attributes&tcell.AttrUnderline != 0 {
			draw.Draw(picture, image.Rect(cell.Min.X, cell.Max.Y-3, cell.Max.X, cell.Max.Y-2), paint(fore), image.Point{}, draw.Src)
		}
	}
	return picture, nil
}

func newFace(ttf []byte) (font.Face, error) {
	parsed, err := opentype.Parse(ttf)
	if err != nil {
		return nil, err
	}
	return opentype.NewFace(parsed, &opentype.FaceOptions{Size: fontSize, DPI: 72, Hinting: font.HintingFull})
}

func paint(c tcell.Color) *image.Uniform {
	rgb := max(c.Hex(), 0)
	return image.NewUniform(color.RGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 0xff})
}
