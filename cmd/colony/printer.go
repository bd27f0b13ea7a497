package main

import (
	"fmt"
	"io"
	"sync"
)

// maxHeldLines is how many of the latest lines a printer keeps while it is holding them back.
const maxHeldLines = 200

// printer passes on what mods print.
type printer struct {
	to io.Writer

	mutex   sync.Mutex
	holding bool
	held    []string
}

func (p *printer) print(line string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.holding {
		dropped := max(len(p.held)+1-maxHeldLines, 0)
		p.held = append(p.held[dropped:], line)
	} else {
		fmt.Fprintln(p.to, line)
	}
}

// hold keeps lines back until they are released, so that none is written over the map.
func (p *printer) hold() (release func()) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.holding = true
	return func() {
		p.mutex.Lock()
		defer p.mutex.Unlock()
		for _, line := range p.held {
			fmt.Fprintln(p.to, line)
		}
		p.holding = false
		p.held = nil
	}
}
