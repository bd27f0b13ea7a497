package main

import (
	"fmt"
	"strings"
)

// The repository's README says how to run the game from its source between these two.
const (
	sourceAdviceStart = "With [Go]"
	sourceAdviceEnd   = "## Your first colony"
)

// archiveAdvice takes how to start the game, and the program as it is typed.
const archiveAdvice = `The game needs a terminal of at least 80x24, and nothing else. %s

The program needs no other file, so you can move it to a folder on your PATH. The docs call it ` + "`colony`" + `.
` + "`%s --help`" + ` lists its flags. [NOTICES](NOTICES) has the licences of the libraries in it.

`

var startAdvice = map[string]string{
	"linux": "Open one in this folder, and type `./colony`.",
	"darwin": "Open one in this folder, and type `./colony`.\nThe program is not notarised, so if macOS " +
		"refuses to open it, first type `xattr -d com.apple.quarantine colony`.",
	"windows": "Extract the whole archive, and\ndouble-click `colony.exe`, or type `.\\colony` in a terminal in this folder.",
}

// readme rewrites the repository's README for someone who has only the archive.
func (t target) readme(original string) (file, error) {
	intro, rest, hasStart := strings.Cut(original, sourceAdviceStart)
	_, rest, hasEnd := strings.Cut(rest, sourceAdviceEnd)
	if !hasStart || !hasEnd {
		return file{}, fmt.Errorf("README.md lacks %q, or %q after it", sourceAdviceStart, sourceAdviceEnd)
	}
	typed := "./colony"
	if t.goos == "windows" {
		typed = `.\colony`
	}
	advice := fmt.Sprintf(archiveAdvice, startAdvice[t.goos], typed)
	rest = strings.ReplaceAll(rest, "go run "+program, typed)
	return file{path: "README.md", content: []byte(intro + advice + sourceAdviceEnd + rest)}, nil
}
