package tty

import (
	"github.com/gdamore/tcell/v2"
)

// device is a terminal whose input passes through a filter. Input that has been read
// when it stops is kept for when it starts again.
type device struct {
	tcell.Tty
	filter  filter
	reading chan chunk // nil unless a read of the terminal is under way

	// Start makes these anew.
	parking chan struct{} // from park to Read
	drained chan struct{} // closed by Drain
	failed  chan struct{} // closed when Read returns an error, after which tcell reads no more
}

type chunk struct {
	input []byte
	err   error
}

func (d *device) Start() error {
	d.parking = make(chan struct{})
	d.drained = make(chan struct{})
	d.failed = make(chan struct{})
	return d.Tty.Start()
}

func (d *device) Read(into []byte) (int, error) {
	for len(d.filter.ready) == 0 {
		select {
		case read := <-d.nextChunk():
			d.reading = nil
			if read.err != nil {
				close(d.failed)
				return 0, read.err
			}
			d.filter.write(read.input)
		case <-d.filter.timeout():
			d.filter.flush()
		case <-d.parking:
			<-d.drained
			return 0, nil
		}
	}
	return d.filter.read(into), nil
}

// nextChunk reads on another goroutine, since a Tty has no way to time a read out.
func (d *device) nextChunk() <-chan chunk {
	if d.reading == nil {
		result := make(chan chunk, 1)
		d.reading = result
		go func() {
			var input [4096]byte
			count, err := d.Tty.Read(input[:])
			result <- chunk{input[:count], err}
		}()
	}
	return d.reading
}

// park returns once tcell's reader is in a Read that only Drain ends. Anywhere
// else, it could be left waiting to pass input to a parser that has stopped.
func (d *device) park() {
	select {
	case d.parking <- struct{}{}:
	case <-d.failed:
	}
}

func (d *device) Drain() error {
	close(d.drained)
	return d.Tty.Drain()
}

func (d *device) Stop() error {
	if d.reading != nil {
		read := <-d.reading // its error is only that Drain ended it
		d.reading = nil
		d.filter.write(read.input)
	}
	return d.Tty.Stop()
}
