package world

// Identity returns d, for code that handles definitions of any sort.
func (d Declared) Identity() Declared { return d }
