package ui

import (
	"io"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
	"github.com/rivo/tview"

	"colony/internal/app/play"
	"colony/internal/sim"
	"colony/internal/tools/testgame"
	"colony/ui/internal/screen"
	"colony/ui/internal/window"
	"colony/world"
)

const (
	wireWidth  = 200
	wireHeight = 60
	midGame    = 5 * world.TicksPerDay
)

// wire is a terminal that counts what it is sent.
type wire struct{ sent int }

func (*wire) Start() error             { return nil }
func (*wire) Stop() error              { return nil }
func (*wire) Drain() error             { return nil }
func (*wire) Close() error             { return nil }
func (*wire) NotifyResize(func())      {}
func (*wire) Read([]byte) (int, error) { return 0, io.EOF }

func (*wire) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: wireWidth, Height: wireHeight}, nil
}

func (w *wire) Write(data []byte) (int, error) {
	w.sent += len(data)
	return len(data), nil
}

// during returns the bytes that something sends.
func (w *wire) during(act func()) int {
	before := w.sent
	act()
	return w.sent - before
}

// xterm returns tcell's real screen, in true colour, on a wire.
func xterm(t testing.TB) (tcell.Screen, *wire) {
	t.Helper()
	for name, value := range map[string]string{
		"LC_ALL": "C.UTF-8", "COLORTERM": "truecolor",
		"NO_COLOR": "", "TCELL_TRUECOLOR": "", "LINES": "", "COLUMNS": "",
	} {
		t.Setenv(name, value)
	}
	info, err := terminfo.LookupTerminfo("xterm-256color")
	if err != nil {
		t.Fatal(err)
	}
	w := new(wire)
	terminal, err := tcell.NewTerminfoScreenFromTtyTerminfo(w, info)
	if err == nil {
		err = terminal.Init()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(terminal.Fini)
	return terminal, w
}

func watching(t testing.TB, game *sim.Game) (*player, *wire) {
	t.Helper()
	terminal, w := xterm(t)
	options := Options{Game: game, Steward: true}
	p := &player{TB: t, app: newApp(screen.Wrap(terminal, false), play.Folder(t.TempDir()), options)}
	p.app.openFirstPage()
	t.Cleanup(func() { _ = p.session().Close() })
	p.draw()
	return p, w
}

// frameSizes runs the game as at 1x, with a frame for each tick, and returns their bytes in rising order.
func frameSizes(p *player, w *wire, ticks int) []int {
	sizes := make([]int, ticks)
	for i := range sizes {
		sizes[i] = w.during(func() { p.wait(1) })
	}
	slices.Sort(sizes)
	return sizes
}

// bytesASecond lets the clock run, draws as often as motion ever is, and returns the mean rate. It needs a fake clock.
func bytesASecond(p *player, w *wire, seconds int, eachFrame func()) int {
	return w.during(func() {
		for range seconds * int(time.Second/window.SmoothFrameTime) {
			time.Sleep(window.SmoothFrameTime)
			synctest.Wait()
			eachFrame()
		}
	}) / seconds
}

func TestFramesAreSmallEnoughForSSH(t *testing.T) {
	withFakeClock(t, "watching", func(t *testing.T) {
		const evening = 1700 // the frames run into dusk, when the sky changes fastest
		p, w := watching(t, playedBySteward(t, 1, testgame.Size(0, 2)*world.TicksPerDay+evening))
		wantFrames := func(ticks, most int) {
			sizes := frameSizes(p, w, ticks)
			median, p90 := sizes[len(sizes)/2], sizes[len(sizes)*9/10]
			t.Logf("at zoom %d the median frame is %d bytes and the 90th percentile %d", p.camera().Lens.Zoom, median, p90)
			if p90 >= most || median < 100 {
				t.Errorf("want 100 to %d", most)
			}
		}
		wantFrames(testgame.Size(100, 300), 4000)
		p.press(">")
		wantFrames(50, 12_000)
		p.press("Space")
		rate := bytesASecond(p, w, 5, p.draw)
		t.Logf("%d bytes a second close up at 1x", rate)
		if rate >= 250_000 {
			t.Error("want less than two megabits")
		}
		p.press("Space")
		time.Sleep(time.Second)
		for _, keys := range []string{"", "<", "<", "<"} {
			p.press(keys)
			p.draw()
			if paused := w.during(func() { p.wait(0) }); paused >= 100 {
				t.Errorf("a paused frame at zoom %d is %d bytes", p.camera().Lens.Zoom, paused)
			}
		}
	})
	withFakeClock(t, "leading", func(t *testing.T) {
		// She runs along a gallery without a stop, so that the camera must keep moving.
		rock := strings.Repeat(strings.Repeat("#", 300)+"\n", 40)
		gallery := strings.Repeat("#"+strings.Repeat(".", 298)+"#\n", 3)
		p, w := watching(t, scenario(t, `return { map = [[`+rock+gallery+rock+`]],
			creatures = {{ kind = "dwarf", name = "Ada", at = {100, 42} }} }`))
		p.session().SetPilot(nil)
		p.press("] P")
		run := func() { p.press("Right") }
		closeUp := bytesASecond(p, w, 6, run)
		p.press("<")
		near := bytesASecond(p, w, 1, run)
		t.Logf("%d bytes a second close up, and %d in the near view", closeUp, near)
		if closeUp >= near/2 || closeUp >= 1_000_000 || closeUp < 1000 {
			t.Error("want less than half of the near view's, and less than a megabyte")
		}
	})
}

// bare lets the game draw straight onto tcell, as a plain tview program does.
type bare struct{ tcell.Screen }

func (bare) Init() error { return nil }

// BenchmarkDayOfFrames draws each tick of a day twice, from twin games: through
// the wrapper, and as plain tview would. Taking turns keeps the ratio fair on a busy machine.
func BenchmarkDayOfFrames(b *testing.B) {
	p, w := watching(b, playedBySteward(b, 1, midGame))
	twin, _ := watching(b, playedBySteward(b, 1, midGame))
	terminal, plainWire := xterm(b)
	plain := tview.NewApplication().SetScreen(bare{terminal}).SetRoot(twin.app.window.Top(), true)
	var sizes, times, plainSizes, plainTimes []int
	measure := func(on *wire, draw func(), sizes, times *[]int) {
		start := time.Now()
		*sizes = append(*sizes, on.during(draw))
		*times = append(*times, int(time.Since(start).Microseconds()))
	}
	total := 0
	for b.Loop() {
		for tick := range world.TicksPerDay {
			p.session().Step()
			twin.session().Step()
			measure(w, p.draw, &sizes, &times)
			total += sizes[len(sizes)-1]
			if tick%100 < 10 { // runs of ten are sample enough
				measure(plainWire, func() { plain.ForceDraw() }, &plainSizes, &plainTimes)
			}
		}
	}
	report := func(values []int, percentile int, unit string) {
		slices.Sort(values)
		b.ReportMetric(float64(values[(len(values)-1)*percentile/100]), unit)
	}
	report(sizes, 50, "median-B")
	report(sizes, 95, "p95-B")
	report(sizes, 100, "most-B")
	report(times, 10, "p10-µs")
	report(times, 50, "median-µs")
	report(plainSizes, 50, "plain-B")
	report(plainTimes, 10, "plain-p10-µs")
	report(plainTimes, 50, "plain-median-µs")
	b.ReportMetric(float64(total/len(sizes)), "mean-B")
	b.ReportMetric(float64(w.during(func() { p.wait(0) })), "paused-B")
}

func BenchmarkWholeWorldFrame(b *testing.B) {
	game, err := sim.New(sim.Options{Seed: 1, Size: world.Pt(4096, 1024)})
	if err != nil {
		b.Fatal(err)
	}
	p, _ := watching(b, game)
	p.press("< <")
	for b.Loop() {
		p.wait(0)
	}
}
