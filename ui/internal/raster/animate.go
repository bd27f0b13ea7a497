package raster

import (
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"io"
	"maps"
	"slices"
)

// Animate writes pictures of one size as a GIF that loops. Each frame holds only the pixels that
// have changed, which keeps the file small.
func Animate(w io.Writer, pictures []*image.RGBA, perSecond int) error {
	const transparent = 0
	colors := commonestColors(pictures, 255)
	palette := append(color.Palette{transparent: color.Transparent}, colors...)
	nearest := map[color.RGBA]uint8{}
	shown := image.NewPaletted(pictures[0].Bounds(), palette)
	var animation gif.GIF
	for _, picture := range pictures {
		frame := image.NewPaletted(picture.Bounds(), palette)
		for i := range frame.Pix {
			c := pixel(picture, i)
			if nearest[c] == transparent {
				nearest[c] = uint8(1 + colors.Index(c))
			}
			if index := nearest[c]; index != shown.Pix[i] {
				frame.Pix[i] = index
				shown.Pix[i] = index
			}
		}
		animation.Image = append(animation.Image, frame)
		animation.Delay = append(animation.Delay, 100/perSecond)
	}
	return gif.EncodeAll(w, &animation)
}

func pixel(picture *image.RGBA, i int) color.RGBA {
	p := picture.Pix[4*i:]
	return color.RGBA{R: p[0], G: p[1], B: p[2], A: p[3]}
}

// commonestColors samples the pictures. A terminal has few colours, so these lose little.
func commonestColors(pictures []*image.RGBA, most int) (palette color.Palette) {
	const stride = 7
	counts := map[color.RGBA]int{}
	for _, picture := range pictures {
		for i := 0; i < len(picture.Pix)/4; i += stride {
			counts[pixel(picture, i)]++
		}
	}
	colors := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	for _, c := range colors[:min(len(colors), most)] {
		palette = append(palette, c)
	}
	return palette
}
