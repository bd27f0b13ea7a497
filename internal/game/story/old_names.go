package story

// Reckon is the old name of CheckDefeat.
//
//go:fix inline
func (s *Story) Reckon() { s.CheckDefeat() }
