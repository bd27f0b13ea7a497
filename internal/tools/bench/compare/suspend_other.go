//go:build !unix

package main

import "os"

// With no signal to suspend it, a child only waits for its next request.

func suspend(*os.Process) error { return nil }
func resume(*os.Process) error  { return nil }
