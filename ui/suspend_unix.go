//go:build unix

package ui

import (
	"os"
	"os/signal"
	"syscall"
	"time"
)

// suspend does what Ctrl-Z would, had raw mode not turned it into a key.
func (a *app) suspend() {
	if session := a.session.Load(); session != nil {
		session.SetPaused(true)
		// A stopped job can be killed without waking.
		if err := session.Autosave(); err != nil {
			a.window.ShowError(err)
		}
	}
	a.window.Suspend(func() {
		resumed := make(chan os.Signal, 1)
		signal.Notify(resumed, syscall.SIGCONT)
		defer signal.Stop(resumed)
		if err := syscall.Kill(0, syscall.SIGTSTP); err != nil {
			return
		}
		select {
		case <-resumed:
		case <-time.After(200 * time.Millisecond): // with no shell to return to, the signal is ignored
		}
		// A shell kills a stopped job by waking it in the background, where taking
		// the terminal back would stop it again.
		select {
		case <-a.interrupted:
			a.window.Stop()
		case <-time.After(50 * time.Millisecond):
		}
	})
}
