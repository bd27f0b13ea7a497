package ui

import (
	"fmt"

	"colony/internal/sim"
)

func (c *colony) attack(f sim.Figure) {
	if _, err := c.command(fmt.Sprintf("attack %d", f.ID)); err != nil {
		c.app.complain(err)
	}
}

func (c *colony) toggleAlarm() {
	line := "alarm on"
	if c.overview.Alarm {
		line = "alarm off"
	}
	if _, err := c.command(line); err != nil {
		c.app.complain(err)
	}
}
