package vm

import (
	"bytes"
	"fmt"
	"io"
	"iter"
	"strconv"

	"colony/internal/text"
)

// MaxSource is the size of the largest Lua file, in bytes.
const MaxSource = 1 << 20

const maxNesting = 200

var tooDeep = fmt.Sprintf("nesting is deeper than the limit of %d", maxNesting)

// A sourceError is a fault in a file that is found without running it.
type sourceError struct {
	line    int
	message string
}

func (e *sourceError) Error() string {
	return fmt.Sprintf("%d: %s", e.line, text.Clean(e.message))
}

// decode turns a file as an editor saved it into text that the parser takes.
func decode(source []byte) ([]byte, error) {
	if len(source) > MaxSource {
		return nil, &sourceError{1, fmt.Sprintf("file is larger than the limit of %d MiB", MaxSource>>20)}
	}
	code, err := io.ReadAll(text.NewReader(bytes.NewReader(source)))
	if err != nil {
		return nil, &sourceError{1, err.Error()}
	}
	if bytes.HasPrefix(code, []byte("#!")) {
		copy(code, "--")
	}
	return code, prescan(code)
}

// prescan passes once over code, before the parser spends memory on it. It limits
// the nesting of brackets, and rewrites hexadecimal escapes in place.
func prescan(code []byte) error {
	depth := 0
	for i := range outsideStringsAndComments(code) {
		switch code[i] {
		case '(', '[', '{':
			depth++
			if depth > maxNesting {
				return &sourceError{lineCount(code[:i+1]), tooDeep}
			}
		case ')', ']', '}':
			depth--
		}
	}
	return nil
}

// outsideStringsAndComments yields the offset of each byte that is in neither. It passes
// over a quoted string with [scanString].
func outsideStringsAndComments(code []byte) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := 0; i < len(code); {
			rest := code[i:]
			switch n := longBracket(rest); {
			case n > 0:
				i += n
			case rest[0] == '"' || rest[0] == '\'':
				i += scanString(rest)
			case bytes.HasPrefix(rest, []byte("--")):
				i += commentLength(rest)
			case yield(i):
				i++
			default:
				return
			}
		}
	}
}

// longBracket returns the length of the [[text]] or [=[text]=] that code starts
// with, or 0.
func longBracket(code []byte) int {
	if len(code) == 0 || code[0] != '[' {
		return 0
	}
	inside := bytes.TrimLeft(code[1:], "=")
	if len(inside) == 0 || inside[0] != '[' {
		return 0
	}
	closer := fmt.Appendf(nil, "]%s]", code[1:len(code)-len(inside)])
	_, after, _ := bytes.Cut(inside, closer)
	return len(code) - len(after)
}

func commentLength(code []byte) int {
	if n := longBracket(code[2:]); n > 0 {
		return 2 + n
	}
	if n := bytes.IndexAny(code, "\r\n"); n >= 0 {
		return n
	}
	return len(code)
}

// scanString returns the length of the quoted string that code starts with.
// The lexer would read \x41 as x41, so that becomes \065, which is as long.
func scanString(code []byte) int {
	for i := 1; i < len(code); i++ {
		switch code[i] {
		case code[0]:
			return i + 1
		case '\\':
			i++
			if i+2 < len(code) && code[i] == 'x' {
				if value, err := strconv.ParseUint(string(code[i+1:i+3]), 16, 8); err == nil {
					copy(code[i:], fmt.Sprintf("%03d", value))
				}
			}
		}
	}
	return len(code)
}

func lineCount(code []byte) int {
	return 1 + bytes.Count(bytes.TrimRight(code, "\r\n"), []byte("\n"))
}
