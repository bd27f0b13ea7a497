package ui

// screenKeys open the colony's lists.
func (c *colony) screenKeys() []binding {
	return []binding{
		bind("i", "stocks", "Stocks", c.opens(newStockMenu)),
		bind("e", "log", "The log of events", c.opens(newLogMenu)),
	}
}
