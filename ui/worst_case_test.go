package ui

import (
	"fmt"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/ui/internal/tool"
	"colony/world"
)

// markedAllOver is the default world in a large terminal, with a dig on every tile that takes one.
func markedAllOver(b *testing.B) *player {
	game, err := sim.New(sim.Options{Seed: 1, Difficulty: "peaceful"})
	if err != nil {
		b.Fatal(err)
	}
	p := playing(b, 1<<24, Options{Game: game})
	p.resize(200, 60)
	last := p.overview().Bounds.Max
	p.order(fmt.Sprintf("dig 0,0 %d,%d", last.X, last.Y))
	p.wait(20)
	return p
}

// BenchmarkMarkedWorldFrame times a frame of each view and panel, just after a tick.
func BenchmarkMarkedWorldFrame(b *testing.B) {
	p := markedAllOver(b)
	home := p.overview().Home
	for _, keys := range []string{
		"0", "<", "< <", "M", "M M", "M M M", "< M", "< M M", "< M M M", "`", "` `", "` ` `", "< `", "< ` `",
		"J w", "] w", "] Enter", "] I", "u", "D", "o", "i", "C", "e", "E", "a", "b", "q", ":", "?", "? /",
	} {
		b.Run(strings.ReplaceAll(keys, " ", ""), func(b *testing.B) {
			p.press("Esc Esc Esc Esc > >")
			p.aim(home.X, home.Y)
			p.press(keys)
			for b.Loop() {
				b.StopTimer()
				p.session().Step()
				b.StartTimer()
				p.draw()
			}
		})
	}
}

// BenchmarkMarkedWorldPreview times a frame with a new preview of each order, over the largest areas that have one.
func BenchmarkMarkedWorldPreview(b *testing.B) {
	p := markedAllOver(b)
	home, bounds := p.overview().Home, p.overview().Bounds
	orders := p.game().Tools.AllOrders()
	for _, kind := range []string{"ladder", "wall"} {
		orders = append(orders, tool.ForObject("build", kind, kind, nil))
	}
	for _, area := range []struct {
		name string
		world.Rect
	}{
		{"square", world.Span(home.Shift(-32, -20), home.Shift(31, 43))},
		{"band", world.Span(world.Pt(0, home.Y-4), world.Pt(bounds.Max.X, home.Y-5+4096/bounds.Width()))},
		{"world", bounds},
	} {
		for _, order := range orders {
			b.Run(area.name+"/"+order.Name, func(b *testing.B) {
				p.game().Tools.PickUp(order)
				if !order.OneTile {
					p.aim(area.Min.X, area.Min.Y)
					p.press("Enter")
				}
				p.aim(area.Max.X, area.Max.Y)
				for b.Loop() {
					p.game().Tools.ForgetPreview()
					p.draw()
				}
			})
		}
	}
}
