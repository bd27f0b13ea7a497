package ui

import (
	"context"
	"image"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/rivo/tview"

	"colony/ui/internal/mapview"
	"colony/ui/internal/window"
	"colony/world"
)

func (p *player) wantZoom(zoom mapview.Zoom, when string) {
	p.Helper()
	if got := p.camera().Lens.Zoom; got != zoom {
		p.Errorf("%s the zoom is %d, want %d", when, got, zoom)
	}
}

func TestOrdersAndTheMouseWorkCloseUp(t *testing.T) {
	p := playing(t, 0, Options{Game: scenario(t, hall), ASCII: true})
	p.press(">")
	p.sees("Zoom 1 of 4")
	corner := p.cellOf(world.Pt(4, 3))
	for _, cell := range []image.Point{corner, corner.Add(image.Pt(3, 1))} {
		p.aim(5, 2)
		cell = cell.Add(p.cellOf(world.Pt(4, 3)).Sub(corner))
		p.mouse(tview.MouseLeftDown, cell)
		p.mouse(tview.MouseLeftUp, cell)
		p.sees("[red]Orm:")
	}
	p.aim(9, 3)
	p.press("d Enter j")
	p.seesOnMap("/#/")
	p.press("Enter Esc Up Up")
	p.seesOnMap("/#/")
	if p.tile(9, 3).Order != "dig" || p.tile(9, 4).Order != "dig" {
		t.Error("the dig was not ordered")
	}
	p.order("build ladder 7,3")
	p.draw()
	p.seesOnMap("|--|") // the plan has the ladder's sprite
}

func TestLeadingBorrowsTheCloseView(t *testing.T) {
	l := leadingAda(t, course)
	l.wantZoom(mapview.Near, "in a small window")
	l.resize(160, 48)
	l.wantZoom(mapview.Close, "in a large window")
	l.tap("Esc")
	l.wantZoom(mapview.Near, "after leading")

	l.tap("< < P")
	l.wantZoom(mapview.Close, "led from the whole world")
	l.order("lead off")
	l.settle()
	l.wantZoom(mapview.Whole, "after leading from the whole world")

	l.tap("P < Esc")
	l.wantZoom(mapview.Near, "after the player chose a zoom")
	l.tap("P < > Esc")
	l.wantZoom(mapview.Close, "after the player chose the close view")
}

func TestExtraFramesAreDrawnOnlyForMotionCloseUp(t *testing.T) {
	withFakeClock(t, "frames", func(t *testing.T) {
		p := playing(t, 0, Options{Game: scenario(t, course)})
		p.press("] >")
		p.order("move Ada 30,4")
		running, stop := context.WithCancel(t.Context())
		go func() { _ = p.app.run(running) }()
		defer synctest.Wait()
		defer stop()
		want := func(when, keys string, least, most int32) {
			p.typeAhead(keys)
			time.Sleep(time.Second / 2)
			synctest.Wait()
			p.terminal.frames.Store(0)
			time.Sleep(time.Second)
			synctest.Wait()
			if frames := p.terminal.frames.Load(); frames < least || frames > most {
				t.Errorf("%s there are %d frames a second, want %d to %d", when, frames, least, most)
			}
		}
		synctest.Wait()
		want("while she walks", "Space", 28, 31)
		want("in the near view", "<", 9, 11)
		want("paused", "> Space", 0, 0)
		want("at high speed", "+ + Space", 20, 26)
		want("with nobody in view", "- - L L L L", 9, 11)
	})
}

func TestTheCameraHoldsStillThroughAJumpAndGlidesOtherwise(t *testing.T) {
	withFakeClock(t, "leading", func(t *testing.T) {
		sky := strings.Repeat(strings.Repeat(".", 60)+"\n", 20)
		ground := strings.Repeat(strings.Repeat("#", 31)+".."+strings.Repeat("#", 27)+"\n", 20)
		p := playing(t, 0, Options{Game: scenario(t, `return { map = [[`+sky+ground+`]],
			creatures = {{ kind = "dwarf", name = "Ada", at = {20, 19} }} }`)})
		p.resize(120, 36)
		p.press("] P")
		var corners []image.Point
		play := func(key string, frames int) {
			p.press(key)
			for range frames {
				time.Sleep(window.SmoothFrameTime)
				synctest.Wait()
				p.draw()
				f := p.game().Map.Frame
				corners = append(corners, image.Pt(f.View.Min.X*mapview.CloseWidth, f.View.Min.Y*mapview.CloseHeight).Add(f.Offset))
			}
		}
		for range 10 {
			play("Right", 12)
		}
		for i := 1; i < len(corners); i++ {
			if step := corners[i].Sub(corners[i-1]); step.X < 0 || step.X > 2*mapview.CloseWidth || step.Y != 0 {
				t.Fatalf("the picture moved by %v cells in a frame", step)
			}
		}
		if places := len(slices.Compact(corners)); places < 5 || places > 40 {
			t.Errorf("the picture was in %d places in 120 frames", places)
		}

		play("", 20)
		corners = nil
		play("L", 1)
		for p.game().Game.Led.Busy {
			play("", 1)
		}
		if flight := corners[:len(corners)-1]; len(flight) < 5 || len(slices.Compact(flight)) != 1 {
			t.Errorf("in her leap the picture was at %v:\n%s", corners, p.screen())
		}
	})
}
