//go:build !linux

package hugepages

func advise(uint64) {}
