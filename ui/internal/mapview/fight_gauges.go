package mapview

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
)

// gauge is the health of a crowd, in the row under its feet.
type gauge struct {
	health int
	cells  image.Rectangle
	widest int
}

var healthSign = Sign{"━", "%", healthColor(100), "health"}

func healthColor(percent int) canvas.Color {
	switch {
	case percent > 60:
		return canvas.Hex(0x70e070)
	case percent > 30:
		return markColor
	default:
		return dangerColor
	}
}

func meanHealth(figures []*view.Figure) int {
	total := 0
	for _, f := range figures {
		total += f.Health
	}
	return total / len(figures)
}

// needsGauge is true of those who fight. One who is only wounded gives way to the orders under its feet.
func (p *Painter) needsGauge(f *view.Figure) bool {
	const woundedBelow = 90
	if f.Fights {
		return true
	}
	floor := feetTile(f.Pos).Shift(0, 1)
	marked := p.frame.Scene.Cells != nil && p.frame.Scene.Area.Contains(floor) && p.frame.Scene.At(floor).Order != ""
	return f.Health < woundedBelow && !marked && p.frame.Selection == nil
}

// paintGauges gives each one cell, and then widens them in turn, so that neighbours share the row.
func (p *Painter) paintGauges() {
	const usualWidth, widest = 3, 8
	var gauges []gauge
	for _, c := range p.fights.crowds {
		if !slices.ContainsFunc(c.members, p.needsGauge) {
			continue
		}
		if at, found := p.placeGauge(image.Pt(c.middle(), c.cells.Max.Y)); found {
			cells := image.Rectangle{Min: at, Max: at.Add(image.Pt(1, 1))}
			gauges = append(gauges, gauge{meanHealth(c.members), cells, min(max(c.cells.Dx(), usualWidth), widest)})
			p.reserve(cells)
		}
	}
	for range widest / 2 {
		for i := range gauges {
			p.widen(&gauges[i], image.Pt(gauges[i].cells.Max.X, gauges[i].cells.Min.Y), 1)
			p.widen(&gauges[i], gauges[i].cells.Min.Sub(image.Pt(1, 0)), -1)
		}
	}
	for _, g := range gauges {
		p.paintGauge(g)
	}
}

// placeGauge goes down a row or two if that keeps a gauge from running into another.
func (p *Painter) placeGauge(under image.Point) (at image.Point, found bool) {
	const rows, elbowRoom = 3, 2
	for down := range rows {
		at = under.Add(image.Pt(0, down))
		crowded := false
		for x := at.X - elbowRoom; x <= at.X+elbowRoom; x++ {
			crowded = crowded || p.fights.taken[image.Pt(x, at.Y)]
		}
		if !crowded && p.isFree(at) {
			return at, true
		}
	}
	return under, p.isFree(under)
}

// widen adds a cell to a gauge, if that leaves a gap before the next.
func (p *Painter) widen(g *gauge, at image.Point, side int) {
	if g.cells.Dx() < g.widest && p.isFree(at) && !p.fights.taken[at.Add(image.Pt(side, 0))] {
		g.cells = g.cells.Union(image.Rectangle{Min: at, Max: at.Add(image.Pt(1, 1))})
		p.fights.taken[at] = true
	}
}

func (p *Painter) paintGauge(g gauge) {
	width := g.cells.Dx()
	glyphs, full := healthBar(g.health, width)
	if !p.display.hasPixels() {
		glyphs = healthNumber(g.health, width)
		full = width
	}
	start := g.cells.Min.Add(image.Pt((width-len(glyphs))/2, 0))
	for i, glyph := range glyphs {
		ink := healthColor(g.health)
		if i >= full {
			ink = smokeColor.Scale(0.6)
		}
		p.paintFightCell(start.Add(image.Pt(i, 0)), glyph, ink, beyondMap)
	}
}

// healthBar returns a bar, and how many of its cells hold any health.
func healthBar(percent, width int) (glyphs []string, full int) {
	halves := max(1, (2*width*percent+50)/100)
	full = (halves + 1) / 2
	return splitGlyphs(strings.Repeat("━", halves/2) + strings.Repeat("╸", halves%2) + strings.Repeat("─", width-full)), full
}

// healthNumber returns as much of a percentage as fits, since among walls and ladders of letters a bar would not be known.
func healthNumber(percent, width int) []string {
	if percent == 100 && width < len("100") {
		return splitGlyphs(strings.Repeat("+", width))
	}
	if width == 1 {
		percent /= 10
	}
	digits := fmt.Sprintf("%d%%", percent)
	return splitGlyphs(digits[:min(width, len(digits))])
}
