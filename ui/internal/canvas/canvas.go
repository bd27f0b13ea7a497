// Package canvas draws text in clipped rectangles of a screen.
//
// Style travels beside the text in a [Span] and is never parsed out of it, so a
// name such as "[red]Orm" stays a name. Text reaches tview's widgets only through
// [Theme.Markup], which escapes it.
package canvas

import (
	"image"

	"github.com/gdamore/tcell/v2"
)

// Canvas is a rectangle of a screen, with its own 0,0. Whatever is drawn
// outside it is dropped.
type Canvas struct {
	screen tcell.Screen
	area   image.Rectangle
	theme  *Theme
}

// New returns the canvas of a whole screen.
func New(screen tcell.Screen) Canvas {
	width, height := screen.Size()
	return Canvas{screen: screen, area: image.Rect(0, 0, width, height), theme: new(Theme)}
}

// Themed returns c in a theme.
func (c Canvas) Themed(theme *Theme) Canvas {
	c.theme = theme
	return c
}

// Width counts the columns.
func (c Canvas) Width() int { return c.area.Dx() }

// Height counts the rows.
func (c Canvas) Height() int { return c.area.Dy() }

// Area is where the canvas lies on the screen.
func (c Canvas) Area() image.Rectangle { return c.area }

// Part returns a rectangle of c, clipped to it.
func (c Canvas) Part(x, y, width, height int) Canvas {
	corner := c.area.Min.Add(image.Pt(x, y))
	c.area = c.area.Intersect(image.Rectangle{Min: corner, Max: corner.Add(image.Pt(width, height))})
	return c
}

// Above returns the rows of c before row y.
func (c Canvas) Above(y int) Canvas { return c.Part(0, 0, c.Width(), y) }

// From returns c from column x rightwards.
func (c Canvas) From(x int) Canvas { return c.Part(x, 0, c.Width()-x, c.Height()) }

// Row returns one row of c.
func (c Canvas) Row(y int) Canvas { return c.Part(0, y, c.Width(), 1) }

// Below returns c from row y down.
func (c Canvas) Below(y int) Canvas { return c.Part(0, y, c.Width(), c.Height()-y) }

// Inset returns c less a margin at each side, and another above and below.
func (c Canvas) Inset(x, y int) Canvas { return c.Part(x, y, c.Width()-2*x, c.Height()-2*y) }

// Centre returns a rectangle in the middle of c, no larger than c.
func (c Canvas) Centre(width, height int) Canvas {
	return c.Part(max(0, c.Width()-width)/2, max(0, c.Height()-height)/2, width, height)
}

// Put sets one cell.
func (c Canvas) Put(x, y int, character string, style tcell.Style) {
	if p := c.area.Min.Add(image.Pt(x, y)); p.In(c.area) {
		c.screen.Put(p.X, p.Y, character, style)
	}
}

// Primitive is the part of a tview widget that draws it.
type Primitive interface {
	SetRect(x, y, width, height int)
	Draw(screen tcell.Screen)
}

// Draw fits a widget to c and draws it.
func (c Canvas) Draw(widget Primitive) {
	widget.SetRect(c.area.Min.X, c.area.Min.Y, c.Width(), c.Height())
	widget.Draw(c.screen)
}

// Fill blanks the canvas in one colour.
func (c Canvas) Fill(back Color) {
	style := tcell.StyleDefault.Background(c.theme.Background(back).Terminal())
	for y := range c.Height() {
		for x := range c.Width() {
			c.Put(x, y, " ", style)
		}
	}
}

// Dim darkens what has been drawn, to set off a panel in front of it.
func (c Canvas) Dim() {
	kept := float32(0.45)
	if c.theme.light() {
		kept = 0.7
	}
	for y := c.area.Min.Y; y < c.area.Max.Y; y++ {
		for x := c.area.Min.X; x < c.area.Max.X; x++ {
			character, style, _ := c.screen.Get(x, y)
			fore, back, _ := style.Decompose()
			style = style.Foreground(colorOf(fore).Scale(kept).Terminal())
			style = style.Background(colorOf(back).Scale(kept).Terminal())
			c.screen.Put(x, y, character, style)
		}
	}
}

// Print draws a line over the background that is there, and returns the column
// after it. A line that is too long ends in an ellipsis.
func (c Canvas) Print(x, y int, line Line) (end int) {
	end = min(x+line.Width(), c.Width())
	for _, span := range line.Truncate(c.Width() - x) {
		for character, width := range characters(span.Text) {
			style := c.styleAt(x, y, span)
			for range width {
				c.Put(x, y, character, style)
				character = "" // for the right half of a wide character
				x++
			}
		}
	}
	return end
}

// PrintRight draws a line against the right edge, and returns its first column.
func (c Canvas) PrintRight(y int, line Line) (start int) {
	start = max(0, c.Width()-line.Width())
	c.Print(start, y, line)
	return start
}

// PrintCentred draws a line in the middle of a row.
func (c Canvas) PrintCentred(y int, line Line) { c.Print(max(0, c.Width()-line.Width())/2, y, line) }

// PrintLines draws lines from the top down.
func (c Canvas) PrintLines(lines []Line) {
	for y, line := range lines[:min(len(lines), c.Height())] {
		c.Print(0, y, line)
	}
}

func (c Canvas) styleAt(x, y int, span Span) tcell.Style {
	_, under, _ := c.screen.Get(c.area.Min.X+x, c.area.Min.Y+y)
	_, back, _ := under.Decompose()
	return c.theme.style(span, back)
}

// HorizontalRule draws a line across row y.
func (c Canvas) HorizontalRule(y int, color Color) {
	c.Print(0, y, Line{color.Repeat("─", c.Width())})
}

// VerticalRule draws a line down column x.
func (c Canvas) VerticalRule(x int, color Color) {
	for y := range c.Height() {
		c.Print(x, y, color.Line("│"))
	}
}

// Frame draws a border with a title, and returns the room inside it.
func (c Canvas) Frame(border Color, title Line) Canvas {
	right, bottom := c.Width()-1, c.Height()-1
	c.VerticalRule(0, border)
	c.VerticalRule(right, border)
	c.Print(0, 0, Line{border.Text("╭"), border.Repeat("─", right-1), border.Text("╮")})
	c.Print(0, bottom, Line{border.Text("╰"), border.Repeat("─", right-1), border.Text("╯")})
	c.Inset(2, 0).Print(0, 0, Join(border.Line(" "), title, border.Line(" ")))
	return c.Inset(2, 1)
}
