package world

// Feed collects the tiles where movement may have changed: a tile has a new shape,
// has been revealed, or has become or ceased to be forbidden, cordoned, overhung or dreaded.
// It is for keeping caches up to date, and is not saved.
type Feed struct{ changed []Point }

// NewFeed returns a feed that collects all later changes.
func (w *World) NewFeed() *Feed {
	feed := &Feed{}
	w.feeds = append(w.feeds, feed)
	return feed
}

// Take returns the collected tiles and empties the feed. The result is valid until
// the world next changes.
func (f *Feed) Take() []Point {
	changed := f.changed
	if len(changed) > 0 {
		f.changed = changed[:0]
	}
	return changed
}

func (w *World) notifyFeeds(p Point) {
	for _, feed := range w.feeds {
		feed.changed = append(feed.changed, p)
	}
}
