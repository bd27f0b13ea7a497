package ui

// screenKeys open the colony's lists.
func (c *colony) screenKeys() []binding {
	return []binding{
		bind("i", "stocks", "Stocks", c.opens(newStockMenu)),
		bind("D", "work", "The work grid: who does which kinds of work", c.openWorkGrid),
		bind("E Backtab", "", "List the alerts", c.opens(newAlertMenu)),
		bind("e", "log", "The log of events", c.opens(newLogMenu)),
	}
}
