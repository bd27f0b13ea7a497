// Package filename says which names of files work on every platform, and which are
// not the player's own. It also takes the name out of a file's error.
package filename

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"unicode"
)

// device matches the names that Windows reserves, which it does whatever the extension.
var device = regexp.MustCompile(`(?i)^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)`)

// Check returns an error if a name cannot be that of a file or a folder on Windows.
// Other platforms take every name that Windows does. It applies on all of them,
// since saves and mods are passed on.
func Check(name string) error {
	forbidden := func(r rune) bool { return unicode.IsControl(r) || strings.ContainsRune(`<>:"/\|?*`, r) }
	var problem string
	switch {
	case device.MatchString(name):
		problem = "which reserves it for a device"
	case strings.ContainsFunc(name, forbidden):
		problem = `where a name has none of < > : " / \ | ? *, and no control character`
	case strings.HasSuffix(name, ".") || strings.HasSuffix(name, " "):
		problem = "where a name does not end in a dot or a space"
	default:
		return nil
	}
	return fmt.Errorf("%q cannot name a file on Windows, %s", name, problem)
}

// Hidden reports whether a file is one that a system or an editor leaves beside the
// real ones, often with their extension: "._Fort.save", ".#init.lua" or "~$notes.txt".
func Hidden(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$")
}

// Litter reports whether a file or a folder is hidden, an editor's backup, or one that
// Windows or macOS adds by itself.
func Litter(name string) bool { return Hidden(name) || litter.MatchString(name) }

var litter = regexp.MustCompile(`(?i)^(__MACOSX|Thumbs\.db|desktop\.ini|#.*#|.*~|.*\.(bak|orig|swp|tmp))$`)

// WithoutPath cuts the error of a file operation down to its cause, for a message that names the file
// itself. The path in the error is a repetition, or a temporary one that nobody chose.
func WithoutPath(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	if failed, ok := errors.AsType[*os.LinkError](err); ok {
		return failed.Err
	}
	return err
}
