//go:build unix

package ui

import (
	"syscall"
	"testing"
	"time"
)

// processorTime is how much this process has used, which a busy machine does not add to.
func processorTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkCloseFrame draws a colony close up at 200x60, from reading the game to writing to the terminal.
// The near view follows, for comparison.
func BenchmarkCloseFrame(b *testing.B) {
	p, w := watching(b, playedBySteward(b, 1, midGame))
	p.press(">")
	p.camera().Pan(0, 6)
	measure := func(name string, before func(frame int)) {
		b.Run(name, func(b *testing.B) {
			var used time.Duration
			frames, sent := 0, 0
			for b.Loop() {
				before(frames)
				start := processorTime(b)
				sent += w.during(p.draw)
				used += processorTime(b) - start
				frames++
			}
			b.ReportMetric(used.Seconds()*1000/float64(frames), "cpu-ms/frame")
			b.ReportMetric(float64(sent/frames), "B/frame")
		})
	}
	measure("tick", func(int) { p.session().Step() })
	scroll := func(frame int) { p.camera().Pan(1-frame/4%2*2, 0) }
	measure("scroll", scroll)
	p.press("<")
	measure("near tick", func(int) { p.session().Step() })
	measure("near scroll", scroll)
}
