package command

import (
	"strconv"
	"strings"

	"colony/world"
)

// oldFields cannot be inlined. Use Summary in place of Words and Count, and Tiles in place of From.
type oldFields struct {
	Words []string
	Count int
	From  world.Point
}

func (c *Command) fillOldFields() {
	for _, word := range strings.Fields(c.summary)[1:] {
		if count, err := strconv.Atoi(word); err == nil {
			c.Count = count
		} else {
			c.Words = append(c.Words, word)
		}
	}
	if len(c.tiles) > 0 {
		c.From = c.tiles[0]
	}
}
