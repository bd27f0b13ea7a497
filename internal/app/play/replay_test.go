package play

import (
	"errors"
	"testing"

	"colony/internal/sim"
	"colony/internal/sim/command"
)

func TestAReplaySeeksBothWaysAndChangesNothing(t *testing.T) {
	folder := Folder(t.TempDir())
	played := start(t, newGame(t), folder)
	hashes := map[int]string{}
	for _, tick := range []int{0, 40, 350, 650} {
		runTicks(played, tick-tickOf(played))
		if tick == 650 {
			doCommand(t, played, "forbid 2,1")
		}
		hashes[tick] = hashOf(played)
		if tick == 40 {
			doCommand(t, played, "dig 4,1")
		}
	}
	must(t, played.Close())

	replay, game, err := sim.OpenReplay(list(t, folder)[0].Path, sim.Options{})
	must(t, err)
	s := Watch(replay, game)
	for _, tick := range []int{350, 40, 650, 0, 650, 350} {
		must(t, s.Seek(tick, sim.Options{}))
		for s.Status().Seeking {
			<-s.Changed()
		}
		status := s.Status()
		if hashOf(s) != hashes[tick] || status.Done != (tick == 650) || status.Diverged != nil {
			t.Errorf("seeking %d came to tick %d, with %+v", tick, tickOf(s), status)
		}
	}
	for range 5 {
		s.Faster()
	}
	s.SetPaused(false)
	for !s.Status().Done {
		<-s.Changed()
	}
	if status := s.Status(); hashOf(s) != hashes[650] || !status.Paused || status.Speed != TopSpeed {
		t.Errorf("top speed came to tick %d, with %+v", tickOf(s), status)
	}
	_, err = s.Do(command.Command{})
	saveErr := s.Save("copy")
	reloadErr := s.Reload(sim.Options{})
	if !errors.Is(err, ErrWatching) || saveErr == nil || reloadErr == nil {
		t.Errorf("a replay can be changed or saved: %v", err)
	}
	must(t, s.Close())
	wantTicks(t, folder, 650)
}
