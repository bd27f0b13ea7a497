package play

import (
	"errors"
	"testing"

	"colony/internal/sim"
)

func TestAReplaySeeksBothWaysAndChangesNothing(t *testing.T) {
	folder := Folder(t.TempDir())
	played, hashes := start(t, newGame(t), folder), map[int]string{}
	for _, tick := range []int{0, 40, 350, 650} {
		run(played, tick-tickOf(played))
		if tick == 650 {
			order(t, played, "forbid 2,1")
		}
		hashes[tick] = hashOf(played)
		if tick == 40 {
			order(t, played, "dig 4,1")
		}
	}
	must(t, played.Close())

	replay, game, err := sim.OpenReplay(list(t, folder)[0].Path, sim.Options{})
	must(t, err)
	s := Watch(replay, game)
	for _, tick := range []int{350, 40, 650, 0, 650, 350} {
		for must(t, s.Seek(tick, sim.Options{})); s.Status().Seeking; {
			<-s.Changed()
		}
		if status := s.Status(); hashOf(s) != hashes[tick] || status.Done != (tick == 650) || status.Diverged != nil {
			t.Errorf("seeking %d came to tick %d, with %+v", tick, tickOf(s), status)
		}
	}
	if _, err := s.Do(sim.Command{}); !errors.Is(err, ErrWatching) || s.Save("copy") == nil || s.Reload(sim.Options{}) == nil {
		t.Errorf("a replay can be changed or saved: %v", err)
	}
	must(t, s.Close())
	wantTicks(t, folder, 650)
}
