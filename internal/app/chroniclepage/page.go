// Package chroniclepage writes a chronicle as one HTML page, which has no script and needs no other file.
//
// The page has the story, a picture of the mountain (picture.go) and charts of the colony's
// fortunes (chart.go). Turning points have the same numbers in all three.
package chroniclepage

import (
	"bytes"
	_ "embed"
	"encoding/base64"
	"html/template"
	"image/png"

	"colony/internal/game/story/tale"
	"colony/internal/sim/view"
	"colony/world"
)

//go:embed page.html
var pageSource string

var pageTemplate = template.Must(template.New("page").Funcs(template.FuncMap{"day": tale.Day}).Parse(pageSource))

// Source is all that a page needs from a game. It can be kept while the game runs on.
type Source struct {
	Account  view.Account
	Fortunes []view.Fortune
	Scene    view.Scene
}

// Read takes the source of a page from a game.
func Read(r view.Reader) Source {
	return Source{Account: r.Account(), Fortunes: r.Fortunes(), Scene: r.WholeScene()}
}

// page is what the template is given.
type page struct {
	view.Account
	Story   []chapter
	Turns   []turn
	Picture template.URL
	Width   int // of the picture, in pixels
	Height  int
	Pins    []pin
	Legend  []swatch
	Charts  *charts // nil if there are too few samples
}

type chapter struct {
	tale.Chapter
	Number int
	Told   []paragraph
}

type paragraph struct {
	Text string
	Turn int // its number, or zero
}

type turn struct {
	tale.Turn
	Number int
}

// Render returns the page.
func (s Source) Render() ([]byte, error) {
	p := page{Account: s.Account}
	p.numberTurns()
	area := seenArea(&s.Scene)
	picture := paint(&s.Scene, area)
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, picture); err != nil {
		return nil, err
	}
	p.Picture = template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(encoded.Bytes()))
	p.Width = picture.Bounds().Dx()
	p.Height = picture.Bounds().Dy()
	p.Pins = pins(p.Turns, area)
	p.Legend = legend(&s.Scene)
	p.Charts = plot(s.Fortunes, p.Turns)
	var html bytes.Buffer
	err := pageTemplate.Execute(&html, p)
	return html.Bytes(), err
}

// numberTurns numbers the turning points in the order of the story. If there are too many to mark, it
// takes them at even steps.
func (p *page) numberTurns() {
	const maxTurns = 24
	all := 0
	for _, c := range p.Chapters {
		for _, told := range c.Paragraphs {
			if told.Turn != nil {
				all++
			}
		}
	}
	step := (all + maxTurns - 1) / maxTurns
	for i, c := range p.Chapters {
		numbered := chapter{Chapter: c, Number: i + 1}
		for _, told := range c.Paragraphs {
			next := paragraph{Text: told.Text}
			if told.Turn != nil {
				all--
			}
			if told.Turn != nil && all%step == 0 {
				next.Turn = len(p.Turns) + 1
				p.Turns = append(p.Turns, turn{Turn: *told.Turn, Number: next.Turn})
			}
			numbered.Told = append(numbered.Told, next)
		}
		p.Story = append(p.Story, numbered)
	}
}

// pin marks a turning point on the picture. Its label stands off from its place, which it would hide. All are in percent.
type pin struct {
	turn
	X, Y           float64
	LabelX, LabelY float64
}

func pins(turns []turn, area world.Rect) (placed []pin) {
	const apart = 7.0 // percent of the width
	aspect := float64(area.Width()) / float64(area.Height())
	isFree := func(x, y float64) bool {
		for _, other := range placed {
			if dx, dy := other.LabelX-x, (other.LabelY-y)/aspect; dx*dx+dy*dy < apart*apart {
				return false
			}
		}
		return x > apart/2 && x < 100-apart/2 && y > apart/2*aspect && y < 100-apart/2*aspect
	}
	for _, t := range turns {
		if t.At == nil || !area.Contains(*t.At) {
			continue
		}
		x := percent(float64(t.At.X-area.Min.X)+0.5, area.Width())
		y := percent(float64(t.At.Y-area.Min.Y)+0.5, area.Height())
		p := pin{turn: t, X: x, Y: y, LabelX: x, LabelY: y}
		for _, offset := range labelOffsets() {
			if labelX, labelY := x+offset[0]*apart, y+offset[1]*apart*aspect; isFree(labelX, labelY) {
				p.LabelX = rounded(labelX)
				p.LabelY = rounded(labelY)
				break
			}
		}
		placed = append(placed, p)
	}
	return placed
}

// labelOffsets lists the places for a label, nearest first.
func labelOffsets() (offsets [][2]float64) {
	for ring := 1.0; ring <= 4; ring++ {
		for _, way := range [][2]float64{{0.7, -0.7}, {-0.7, -0.7}, {0, -1}, {1, 0}, {-1, 0}, {0.7, 0.7}, {-0.7, 0.7}, {0, 1}} {
			offsets = append(offsets, [2]float64{way[0] * ring, way[1] * ring})
		}
	}
	return offsets
}
