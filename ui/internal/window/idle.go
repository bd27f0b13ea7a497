package window

import "time"

// An IdleTask is recurring work that a frame can do without, and that must not delay a key.
// The zero one is ready.
type IdleTask struct {
	slow  bool // its last run was
	ended time.Time
}

// RunIfIdle is for use during a frame. It does not run a task while a key is waiting. After
// a slow run it also waits for a pause in input, longer than the gaps in a held key.
// If it does not run the task, another frame is sure to follow.
func (w *Window) RunIfIdle(task *IdleTask, work func()) {
	const (
		slow  = 10 * time.Millisecond
		pause = 120 * time.Millisecond
	)
	if w.terminal.hasQueuedKeys() {
		return
	}
	if lastInput := w.terminal.lastInput.Load(); task.slow && lastInput != nil {
		if wait := pause - min(time.Since(*lastInput), time.Since(task.ended)); wait > 0 {
			time.AfterFunc(wait, w.RequestFrame)
			return
		}
	}
	started := time.Now()
	work()
	*task = IdleTask{slow: time.Since(started) > slow, ended: time.Now()}
}
