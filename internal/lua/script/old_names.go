package script

// Revive is the old name of ClearFailures.
//
//go:fix inline
func (r *Runtime) Revive() { r.ClearFailures() }
