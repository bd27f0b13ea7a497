package window

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"

	"colony/ui/internal/screen"
)

func TestOnlyASlowTaskWaitsForAHeldKey(t *testing.T) {
	for took, want := range map[time.Duration][]int{time.Millisecond: {1, 2, 3, 4, 5}, 20 * time.Millisecond: {1, 5}} {
		synctest.Test(t, func(t *testing.T) {
			simulated := tcell.NewSimulationScreen("UTF-8")
			if err := simulated.Init(); err != nil {
				t.Fatal(err)
			}
			w := New(screen.Wrap(simulated, false))
			go w.terminal.readAhead()
			defer simulated.Fini()
			go func() {
				for range 5 {
					simulated.InjectKey(tcell.KeyRight, 0, tcell.ModNone)
					time.Sleep(30 * time.Millisecond)
				}
			}()

			var task IdleTask
			var ranAfter []int // so many keys
			for keys := 0; !slices.Contains(ranAfter, 5); {
				if key, isKey := w.terminal.PollEvent().(*tcell.EventKey); isKey && key.Key() == frameKey {
					w.frameRequested.Store(false)
				} else if isKey {
					w.terminal.noteHandled(key)
					keys++
				}
				w.RunIfIdle(&task, func() {
					time.Sleep(took)
					ranAfter = append(ranAfter, keys)
				})
			}
			time.Sleep(time.Second)
			if !slices.Equal(ranAfter, want) {
				t.Errorf("a task of %v ran after keys %v, want %v", took, ranAfter, want)
			}
		})
	}
}
