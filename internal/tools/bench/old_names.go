package bench

//go:fix inline
func (c *Colony) Direct() error { return c.GiveOrders() }
