package vm

import "strings"

// classLength measures the class that a pattern starts with. The result is past
// the pattern's end if the class is cut short.
func classLength(pattern string) int {
	switch {
	case strings.HasPrefix(pattern, "%"):
		return 2
	case !strings.HasPrefix(pattern, "["):
		return 1
	}
	i := 1
	if strings.HasPrefix(pattern, "[^") {
		i++
	}
	// A set's first member may be a ].
	for first := i; i < len(pattern) && (i == first || pattern[i] != ']'); i++ {
		if pattern[i] == '%' {
			i++
		}
	}
	return i + 1
}

func inClass(class string, c byte) bool {
	switch class[0] {
	case '.':
		return true
	case '%':
		return inEscape(class[1], c)
	case '[':
		members, negated := strings.CutPrefix(class[1:len(class)-1], "^")
		return inSet(members, c) != negated
	}
	return class[0] == c
}

func inSet(members string, c byte) bool {
	for members != "" {
		var found bool
		switch {
		case len(members) >= 2 && members[0] == '%':
			found = inEscape(members[1], c)
			members = members[2:]
		case len(members) >= 3 && members[1] == '-':
			found = members[0] <= c && c <= members[2]
			members = members[3:]
		default:
			found = members[0] == c
			members = members[1:]
		}
		if found {
			return true
		}
	}
	return false
}

// inEscape reports whether c matches % followed by a letter, in the C locale.
func inEscape(letter, c byte) bool {
	negated := isUpper(letter)
	name := letter
	if negated {
		name += 'a' - 'A'
	}
	var found bool
	switch name {
	case 'a':
		found = isLetter(c)
	case 'c':
		found = c < ' ' || c == 0x7f
	case 'd':
		found = isDigit(c)
	case 'l':
		found = isLower(c)
	case 'p':
		found = '!' <= c && c <= '~' && !isLetter(c) && !isDigit(c)
	case 's':
		found = c == ' ' || '\t' <= c && c <= '\r'
	case 'u':
		found = isUpper(c)
	case 'w':
		found = isLetter(c) || isDigit(c)
	case 'x':
		found = isDigit(c) || 'a' <= c && c <= 'f' || 'A' <= c && c <= 'F'
	case 'z':
		found = c == 0
	default:
		return letter == c
	}
	return found != negated
}

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLower(c byte) bool  { return 'a' <= c && c <= 'z' }
func isUpper(c byte) bool  { return 'A' <= c && c <= 'Z' }
func isLetter(c byte) bool { return isLower(c) || isUpper(c) }
