package vm

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/unicode/runenames"
)

// These are what word processors make of " and '.
const (
	curlyDoubleQuotes = "“”„‟«»″"
	curlySingleQuotes = "‘’‚‛‹›′´`"
)

// replacements gives what Lua has for the signs of other languages, and of mathematics.
var replacements = map[rune]string{
	'!': "not, or ~= for !=,",
	'~': "not, or ~= with no space,",
	'&': "and",
	'|': "or",
	'≠': "~=",
	'≤': "<=",
	'≥': ">=",
	'×': "*",
	'÷': "/",
	'−': "-",
}

// firstStray returns the code from the first character that is part of no token, or nil.
func firstStray(code []byte) []byte {
	for i := range outsideStringsAndComments(code) {
		b := code[i]
		unprintable := b > '~' || b < ' ' && !strings.ContainsRune("\t\r\n", rune(b))
		loneTilde := b == '~' && (i+1 == len(code) || code[i+1] != '=')
		if unprintable || loneTilde || strings.ContainsRune("!$&?@\\`|", rune(b)) {
			return code[i:]
		}
	}
	return nil
}

// describeStray names the character that code starts with, and says what to do about it.
func describeStray(code []byte) string {
	r, size := utf8.DecodeRune(code)
	if r == utf8.RuneError && size == 1 {
		r = charmap.Windows1252.DecodeByte(code[0])
		return fmt.Sprintf("stray byte 0x%02X, which is not UTF-8; in Windows-1252 it is %s%s", code[0], nameOf(r), adviceFor(r))
	}
	return "stray character " + nameOf(r) + adviceFor(r)
}

// describeCurlyQuote explains an unfinished string that has a curly quote, or returns "".
func describeCurlyQuote(unfinished string) string {
	i := strings.LastIndexAny(unfinished, curlyDoubleQuotes+curlySingleQuotes)
	if i < 0 {
		return ""
	}
	r, _ := utf8.DecodeRuneInString(unfinished[i:])
	return "; " + nameOf(r) + " does not end a string" + adviceFor(r)
}

// nameOf shows a character only if it can be seen by itself.
func nameOf(r rune) string {
	name := strings.ToLower(runenames.Name(r))
	if unicode.IsControl(r) {
		name = "a control character"
	}
	about := fmt.Sprintf("%U", r)
	if name != "" {
		about += ", " + strings.Trim(name, "<>")
	}
	if unicode.In(r, unicode.Letter, unicode.Number, unicode.Punct, unicode.Symbol) {
		return fmt.Sprintf("%c (%s)", r, about)
	}
	return "(" + about + ")"
}

func adviceFor(r rune) string {
	switch replacement := replacementFor(r); {
	case replacement != "":
		return "; type " + replacement + " instead"
	case r == 0:
		return "; if the file is UTF-16, save it as UTF-8"
	case unicode.In(r, unicode.Letter, unicode.Mark):
		return "; outside quotes, a name has only A to Z, a to z, digits and _"
	case unicode.In(r, unicode.Cc, unicode.Cf):
		return "; it is invisible, so delete it or type the line again"
	}
	return ""
}

// replacementFor returns what was most likely meant by a character, or "".
func replacementFor(r rune) string {
	// This is the plain form of a wide letter, a ligature or an ellipsis.
	plain := norm.NFKC.String(string(r))
	switch {
	case replacements[r] != "":
		return replacements[r]
	case strings.ContainsRune(curlyDoubleQuotes, r):
		return `"`
	case strings.ContainsRune(curlySingleQuotes, r):
		return "'"
	case unicode.IsSpace(r):
		return "an ordinary space"
	case unicode.Is(unicode.Dash, r):
		return "-, or -- for a comment,"
	case firstStray([]byte(plain)) == nil && !unicode.In(r, unicode.No, unicode.So):
		return plain
	}
	return ""
}
