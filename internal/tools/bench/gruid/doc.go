// Package gruid times long routes against the A* of codeberg.org/anaseto/gruid.
// It is a module of its own, so that the game does not depend on that library.
//
//	go test -C internal/tools/bench/gruid -bench . -benchtime 3x
package gruid
