module colony/internal/tools/bench/gruid

go 1.26.0

require (
	codeberg.org/anaseto/gruid v0.28.0
	colony v0.0.0
)

require (
	github.com/agnivade/levenshtein v1.2.2 // indirect
	golang.org/x/text v0.45.0 // indirect
)

replace colony => ../../../..
