package vm

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

const (
	maxCaptures  = 32
	testsPerStep = 4
	noMatch      = -1

	// These stand for the end of a capture that has no end.
	unfinished   = -1
	positionOnly = -2
)

type capture struct{ start, end int }

// A matcher runs Lua patterns by backtracking. That can take exponential time,
// so it pays as it goes. Throughout, s is an offset into the subject and p into
// the pattern.
type matcher struct {
	vm               *VM
	subject, pattern string
	anchored         bool

	start, end int // of the last match
	captures   []capture
	depth      int
	unpaid     int // tests that have not been charged for
}

func (v *VM) newMatcher(subject, pattern string) *matcher {
	pattern, anchored := strings.CutPrefix(pattern, "^")
	return &matcher{vm: v, subject: subject, pattern: pattern, anchored: anchored}
}

func (m *matcher) fail(message string) {
	m.vm.State().RaiseError("%s", message)
}

// countTests charges for tests of characters, a batch at a time.
func (m *matcher) countTests(tests int) {
	const batch = 16 * testsPerStep
	m.unpaid += tests
	if m.unpaid >= batch {
		m.chargeUnpaid()
	}
}

func (m *matcher) chargeUnpaid() {
	m.vm.Charge(m.unpaid / testsPerStep)
	m.unpaid %= testsPerStep
}

// search finds the first match at or after an offset.
func (m *matcher) search(from int) {
	m.end = noMatch
	for m.start = from; m.start <= len(m.subject); m.start++ {
		m.captures = m.captures[:0]
		m.end = m.match(m.start, 0)
		if m.end != noMatch || m.anchored {
			break
		}
	}
	m.chargeUnpaid()
}

// found reports whether the last search found a match.
func (m *matcher) found() bool { return m.end != noMatch }

// resume returns where to search next, which is never where the last match began.
func (m *matcher) resume() int { return max(m.end, m.start+1) }

func (m *matcher) whole() string { return m.subject[m.start:m.end] }

func (m *matcher) captured() []lua.LValue {
	values := make([]lua.LValue, len(m.captures))
	for i, c := range m.captures {
		switch c.end {
		case unfinished:
			m.fail("unfinished capture")
		case positionOnly:
			values[i] = lua.LNumber(c.start + 1)
		default:
			values[i] = m.vm.copySubstring(m.subject[c.start:c.end])
		}
	}
	return values
}

// results returns the captures, or the whole match if the pattern has none.
func (m *matcher) results() []lua.LValue {
	if len(m.captures) == 0 {
		return []lua.LValue{m.vm.copySubstring(m.whole())}
	}
	return m.captured()
}

// match returns where the rest of the pattern ends if it matches at s.
func (m *matcher) match(s, p int) int {
	m.depth++
	if m.depth > maxNesting {
		m.fail("pattern too complex")
	}
	end := m.matchItems(s, p)
	m.depth--
	return end
}

func (m *matcher) matchItems(s, p int) int {
	for s != noMatch && p < len(m.pattern) {
		m.countTests(1)
		rest := m.pattern[p:]
		switch {
		case strings.HasPrefix(rest, "()"):
			return m.open(capture{s, positionOnly}, p+2)
		case rest[0] == '(':
			return m.open(capture{s, unfinished}, p+1)
		case rest[0] == ')':
			return m.close(s, p+1)
		case rest == "$" && s == len(m.subject):
			return s
		case rest == "$":
			return noMatch
		case strings.HasPrefix(rest, "%b"):
			s = m.balanced(s, rest[2:])
			p += 4
		case strings.HasPrefix(rest, "%f"):
			set := m.classAt(p + 2)
			s = m.frontier(s, set)
			p += 2 + len(set)
		case len(rest) > 1 && rest[0] == '%' && isDigit(rest[1]):
			s = m.backReference(s, int(rest[1])-'1')
			p += 2
		default:
			class := m.classAt(p)
			p += len(class)
			if p < len(m.pattern) && strings.IndexByte("?*+-", m.pattern[p]) >= 0 {
				return m.repeat(s, class, m.pattern[p], p+1)
			}
			if !m.accepts(class, s) {
				return noMatch
			}
			s++
		}
	}
	return s
}

func (m *matcher) repeat(s int, class string, quantifier byte, p int) int {
	if quantifier == '-' {
		for ; ; s++ {
			end := m.match(s, p)
			if end != noMatch || !m.accepts(class, s) {
				return end
			}
		}
	}
	fewest, most := 0, len(m.subject)
	switch quantifier {
	case '+':
		fewest = 1
	case '?':
		most = 1
	}
	count := 0
	for count < most && m.accepts(class, s+count) {
		count++
	}
	for ; count >= fewest; count-- {
		if end := m.match(s+count, p); end != noMatch {
			return end
		}
	}
	return noMatch
}

func (m *matcher) open(c capture, p int) int {
	if len(m.captures) == maxCaptures {
		m.fail("too many captures")
	}
	m.captures = append(m.captures, c)
	end := m.match(c.start, p)
	if end == noMatch {
		m.captures = m.captures[:len(m.captures)-1]
	}
	return end
}

func (m *matcher) close(s, p int) int {
	for i, c := range slices.Backward(m.captures) {
		if c.end != unfinished {
			continue
		}
		m.captures[i].end = s
		end := m.match(s, p)
		if end == noMatch {
			m.captures[i].end = unfinished
		}
		return end
	}
	m.fail("invalid pattern capture")
	return noMatch
}

func (m *matcher) balanced(s int, pair string) int {
	if len(pair) < 2 {
		m.fail("unbalanced pattern")
	}
	if s == len(m.subject) || m.subject[s] != pair[0] {
		return noMatch
	}
	depth := 1
	for i := s + 1; i < len(m.subject); i++ {
		m.countTests(1)
		switch m.subject[i] {
		case pair[1]:
			depth--
			if depth == 0 {
				return i + 1
			}
		case pair[0]:
			depth++
		}
	}
	return noMatch
}

func (m *matcher) frontier(s int, set string) int {
	if !strings.HasPrefix(set, "[") {
		m.fail("missing '[' after '%f' in pattern")
	}
	var before, after byte
	if s > 0 {
		before = m.subject[s-1]
	}
	if s < len(m.subject) {
		after = m.subject[s]
	}
	if inClass(set, before) || !inClass(set, after) {
		return noMatch
	}
	return s
}

func (m *matcher) backReference(s, index int) int {
	if index < 0 || index >= len(m.captures) || m.captures[index].end == unfinished {
		m.fail("invalid capture index")
	}
	c := m.captures[index]
	if c.end == positionOnly {
		return noMatch
	}
	m.countTests((c.end - c.start) / slotsPerStep)
	if !strings.HasPrefix(m.subject[s:], m.subject[c.start:c.end]) {
		return noMatch
	}
	return s + c.end - c.start
}

// classAt returns the class that starts at p: a character, an escape or a set.
func (m *matcher) classAt(p int) string {
	rest := m.pattern[p:]
	n := classLength(rest)
	if n > len(rest) {
		m.fail("malformed pattern (ends with '%', or lacks a ']')")
	}
	m.countTests(n / testsPerStep)
	return rest[:n]
}

func (m *matcher) accepts(class string, s int) bool {
	m.countTests(1 + len(class)/testsPerStep)
	return s < len(m.subject) && inClass(class, m.subject[s])
}
