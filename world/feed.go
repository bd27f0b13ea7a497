package world

// Feed collects the places where the way has changed, in truth or as the
// colony knows it. It serves caches, and is not saved.
type Feed struct{ changed []Point }

// NewFeed returns a feed of all changes from now on.
func (w *World) NewFeed() *Feed {
	feed := &Feed{}
	w.feeds = append(w.feeds, feed)
	return feed
}

// Take empties the feed. The result is valid until the world next changes.
func (f *Feed) Take() []Point {
	changed := f.changed
	if len(changed) > 0 {
		f.changed = changed[:0]
	}
	return changed
}

func (w *World) noteChange(p Point) {
	for _, feed := range w.feeds {
		feed.changed = append(feed.changed, p)
	}
}
