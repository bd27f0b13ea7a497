package chroniclepage

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"colony/internal/game/story/tale"
	"colony/internal/sim/view"
	"colony/world"
)

// charts are one small chart for each measure, over the same days. Places are in percent.
type charts struct {
	Series []series
	Turns  []mark
	Days   []mark
	Rows   int // of the turns' labels
	Since  int // the first day, if the record does not go back to the start
}

type series struct {
	Name, Class string
	Last, Most  string
	Line, Area  string // the points of a polyline and of a polygon
}

type mark struct {
	X      float64
	Number int
	Row    int
	Text   string
}

func rounded(x float64) float64 { return math.Round(x*100) / 100 }

func percent(part float64, whole int) float64 { return rounded(100 * part / float64(max(whole, 1))) }

// plot returns nil unless the samples span some time.
func plot(samples []view.Fortune, turns []turn) *charts {
	if len(samples) < 2 || samples[len(samples)-1].Tick <= samples[0].Tick {
		return nil
	}
	first, last := samples[0].Tick, samples[len(samples)-1].Tick
	x := func(tick int) float64 { return percent(float64(tick-first), last-first) }
	c := &charts{}
	if tale.Day(first) > 1 {
		c.Since = tale.Day(first)
	}
	for _, m := range measures {
		c.Series = append(c.Series, m.plot(samples, x))
	}
	for _, t := range turns {
		if t.Tick >= first && t.Tick <= last {
			c.addTurn(mark{X: x(t.Tick), Number: t.Number, Text: t.Text})
		}
	}
	const maxDays = 7
	step := (tale.Day(last)-tale.Day(first))/maxDays + 1
	for day := tale.Day(first); day <= tale.Day(last); day += step {
		if at := max(x((day-1)*world.TicksPerDay), 0); at < 90 {
			c.Days = append(c.Days, mark{X: at, Number: day})
		}
	}
	return c
}

// addTurn puts a mark in the first row where it hides no other, even on a phone.
func (c *charts) addTurn(m mark) {
	const apart = 6.5
	for slices.ContainsFunc(c.Turns, func(other mark) bool { return other.Row == m.Row && math.Abs(other.X-m.X) < apart }) {
		m.Row++
	}
	c.Turns = append(c.Turns, m)
	c.Rows = max(c.Rows, m.Row+1)
}

type measure struct {
	name, unit string
	scale      int // the top of its chart, or zero for its greatest value
	isDownward bool
	of         func(view.Fortune) int
}

var measures = []measure{
	{name: "Population", of: func(f view.Fortune) int { return f.Population }},
	{name: "Mood", scale: 100, of: func(f view.Fortune) int { return f.Mood }},
	{name: "Depth", unit: "%", scale: 100, isDownward: true, of: func(f view.Fortune) int { return f.Depth }},
	{name: "Wealth", of: func(f view.Fortune) int { return f.Wealth }},
}

func (m measure) plot(samples []view.Fortune, x func(tick int) float64) series {
	most := m.of(slices.MaxFunc(samples, func(a, b view.Fortune) int { return m.of(a) - m.of(b) }))
	base := 100
	if m.isDownward {
		base = 0
	}
	var points []string
	for _, sample := range samples {
		y := percent(float64(m.of(sample)), max(m.scale, most))
		if !m.isDownward {
			y = 100 - y
		}
		points = append(points, fmt.Sprintf("%.1f,%.1f", x(sample.Tick), y))
	}
	line := strings.Join(points, " ")
	return series{
		Name:  m.name,
		Class: strings.ToLower(m.name),
		Last:  fmt.Sprint(m.of(samples[len(samples)-1]), m.unit),
		Most:  fmt.Sprint(most, m.unit),
		Line:  line,
		Area:  fmt.Sprintf("0,%d %s 100,%[1]d", base, line),
	}
}
