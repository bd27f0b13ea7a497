// Package worst holds a benchmark that looks for the slowest command, preview, query and tick.
//
// It gives every declared command in areas of many shapes and two sizes, over many kinds of
// ground. A case is named COMMAND/GROUND/SHAPE/SIZE, and any part can be picked:
//
//	go test ./internal/tools/bench/worst -bench . -benchtime 1x
//	go test ./internal/tools/bench/worst -bench 'Worst/^remove$/ladders/./1x' -benchtime 1x
package worst
