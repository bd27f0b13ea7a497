package modkit

// Survey is the old name of Description.
//
//go:fix inline
type Survey = Description

// Survey is the old name of Describe.
//
//go:fix inline
func (c Choice) Survey() ([]Description, error) { return c.Describe() }
