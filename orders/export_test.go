package orders

import "flag"

var _ = func() bool {
	flag.IntVar(&crowdSize, "crowd", crowdSize, "match jobs as in a crowd from this many colonists up")
	return true
}()
