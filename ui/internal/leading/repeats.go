package leading

import "time"

// A terminal does not report that a key has been let go, so a held key is known by its pace.
const (
	repeatGap = 110 * time.Millisecond // keyboards repeat faster than this, and fingers tap slower
	stallGap  = 250 * time.Millisecond // a hold that is under way outlasts a slow frame or link
)

// repeatWatcher tells a held key from one that is tapped.
type repeatWatcher struct {
	last    string
	at      time.Time
	repeats int
}

// note returns how many times in a row a key has now come too soon to be a tap.
func (r *repeatWatcher) note(key string, now time.Time) (repeats int) {
	gap := repeatGap
	if r.repeats > maxQueued {
		gap = stallGap
	}
	if key == r.last && now.Sub(r.at) < gap {
		r.repeats++
	} else {
		r.repeats = 0
	}
	r.last = key
	r.at = now
	return r.repeats
}
