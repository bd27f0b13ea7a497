package tty

import (
	"bytes"
	"slices"
	"strings"
	"time"
	"unicode/utf8"
)

const (
	esc  = '\x1b'
	bell = '\a'
	// escKey is the Esc key in the kitty protocol, which tcell never joins to what follows.
	escKey = "\x1b[27u"
	// maxSequence is the length at which an unfinished sequence is given up.
	maxSequence = 1024
)

// How long the rest of a sequence is waited for. Esc alone is most often the key.
const (
	escWait      = 50 * time.Millisecond
	sequenceWait = 200 * time.Millisecond
)

// The last bytes of the keys that have no parameters, after Esc [ and after Esc O.
const (
	csiKeys = "ABCDEFHLPQSZabcd"
	ss3Keys = "ABCDEFHPQRSabcdlnpqrstuvwxy"
)

// keypad has the keys after Esc O that tcell would drop. Konsole sends M for Shift+Enter too.
var keypad = map[byte]string{'M': "\r", 'j': "*", 'k': "+", 'm': "-", 'o': "/"}

// replyStarts gives, for OSC, DCS and APC, the bytes that a terminal's reply can begin with.
var replyStarts = map[byte]string{']': "0123456789", 'P': "01>!", '_': "G"}

// filter rewrites a terminal's input as whole characters and whole sequences. An Esc
// that begins no sequence becomes a key of its own, and replies to queries are dropped.
type filter struct {
	escTabIsBacktab bool // as on the Linux console

	held  []byte   // the start of a sequence or a character
	ready []string // whole ones
}

// A token is the first unit of some input. The zero token means that it is unfinished.
type token struct {
	length int
	output string
}

var loneEsc = token{1, escKey}

func unchanged(input []byte) token { return token{len(input), string(input)} }

func dropped(length int) token { return token{length: length} }

func (f *filter) write(input []byte) {
	f.held = append(f.held, input...)
	for len(f.held) > 0 {
		next := f.scan(f.held)
		if next.length == 0 && len(f.held) < maxSequence {
			return
		}
		if next.length == 0 {
			next = abandoned(f.held)
		}
		f.take(next)
	}
}

// flush gives up waiting for the rest of what is held.
func (f *filter) flush() {
	for len(f.held) > 0 {
		f.take(abandoned(f.held))
		f.write(nil)
	}
}

func (f *filter) take(next token) {
	if next.output != "" {
		f.ready = append(f.ready, next.output)
	}
	f.held = f.held[next.length:]
}

// read never splits a character or a sequence, since a suspension between the halves
// would make tcell lose the first. One that can never fit is no key, and is dropped.
func (f *filter) read(into []byte) (count int) {
	f.ready = slices.DeleteFunc(f.ready, func(unit string) bool { return len(unit) > len(into) })
	for len(f.ready) > 0 && count+len(f.ready[0]) <= len(into) {
		count += copy(into[count:], f.ready[0])
		f.ready = f.ready[1:]
	}
	return count
}

// timeout returns a channel that signals when to flush, or nil if nothing is held.
func (f *filter) timeout() <-chan time.Time {
	switch {
	case len(f.held) == 0:
		return nil
	case len(f.held) == 1 && f.held[0] == esc:
		return time.After(escWait)
	default:
		return time.After(sequenceWait)
	}
}

// abandoned takes the start of a sequence as typed keys, unless it has a list of
// parameters, which shows that a terminal sent it.
func abandoned(start []byte) token {
	if start[0] != esc || bytes.ContainsRune(start, ';') {
		return dropped(len(start))
	}
	return loneEsc
}

func (f *filter) scan(input []byte) token {
	switch {
	case input[0] != esc:
		return scanCharacter(input)
	case len(input) == 1:
		return token{}
	case input[1] == '[':
		return scanCSI(input)
	case input[1] == 'O':
		return scanSS3(input)
	case replyStarts[input[1]] != "":
		return scanReply(input)
	case input[1] == '\t' && f.escTabIsBacktab:
		return token{2, "\x1b[Z"}
	default:
		return loneEsc
	}
}

// scanCharacter drops what is not UTF-8, on which tcell would loop for ever.
func scanCharacter(input []byte) token {
	if !utf8.FullRune(input) {
		return token{}
	}
	character, length := utf8.DecodeRune(input)
	if character == utf8.RuneError {
		return dropped(length)
	}
	return unchanged(input[:length])
}

// scanCSI reads what follows Esc [.
func scanCSI(input []byte) token {
	const start = 2
	for end := start; end < len(input); end++ {
		parameters, last := input[start:end], input[end]
		switch {
		case last == '$' && isNumber(parameters): // Shift and a key, in rxvt
			return token{end + 1, string(input[:end]) + ";2~"}
		case '0' <= last && last <= '?':
			continue
		case ' ' <= last && last <= '/' && end > start:
			continue
		case last < '@' || last > '~':
			return abandoned(input[:end])
		case end == start:
			return scanBareCSI(input)
		case isOneOf(parameters[0], "?>="): // a reply
			return dropped(end + 1)
		default:
			return unchanged(input[:end+1])
		}
	}
	return token{}
}

// scanBareCSI reads a sequence that has no parameters.
func scanBareCSI(input []byte) token {
	const oldMouseLength = 6
	switch last := input[2]; {
	case isOneOf(last, csiKeys):
		return unchanged(input[:3])
	case last == '[' && len(input) == 3:
		return token{}
	case last == '[' && isOneOf(input[3], "ABCDE"): // F1 to F5 on the Linux console
		return unchanged(input[:4])
	case last != 'M' || bytes.ContainsFunc(input[3:min(len(input), oldMouseLength)], isControl):
		return loneEsc
	case len(input) < oldMouseLength:
		return token{}
	default: // a mouse report of the old kind, whose position tcell would take for keys
		return dropped(oldMouseLength)
	}
}

// scanSS3 reads what follows Esc O.
func scanSS3(input []byte) token {
	switch {
	case len(input) == 2:
		return token{}
	case isOneOf(input[2], ss3Keys):
		return unchanged(input[:3])
	case keypad[input[2]] != "":
		return token{3, keypad[input[2]]}
	case !isOneOf(input[2], "2345678"):
		return loneEsc
	case len(input) == 3:
		return token{}
	case isOneOf(input[3], "PQRS"): // a modifier and F1 to F4, in Konsole
		return token{4, "\x1b[1;" + string(input[2:4])}
	default:
		return loneEsc
	}
}

// scanReply drops a string that ends in BEL or Esc \.
func scanReply(input []byte) token {
	if len(input) > 2 && !isOneOf(input[2], replyStarts[input[1]]) {
		return loneEsc
	}
	for end := 2; end < len(input); end++ {
		switch last := input[end]; {
		case last == bell:
			return dropped(end + 1)
		case last == esc && end+1 == len(input):
			return token{}
		case last == esc && input[end+1] == '\\':
			return dropped(end + 2)
		case isControl(rune(last)):
			return abandoned(input[:end])
		}
	}
	return token{}
}

func isOneOf(b byte, set string) bool { return strings.IndexByte(set, b) >= 0 }

func isControl(r rune) bool { return r < ' ' }

func isNumber(digits []byte) bool {
	return len(digits) > 0 && len(bytes.Trim(digits, "0123456789")) == 0
}
