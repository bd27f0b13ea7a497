package vm

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// startArg returns the offset at which a search begins.
func startArg(state *lua.LState, subject string) int {
	return min(max(absolute(optionalIntArg(state, 3, 1), subject)-1, 0), len(subject))
}

func (v *VM) stringFind(state *lua.LState) int {
	subject := stringArg(state, 1)
	pattern := stringArg(state, 2)
	from := startArg(state, subject)
	v.Charge(len(pattern) / slotsPerStep)
	if lua.LVAsBool(state.Get(4)) || !strings.ContainsAny(pattern, "^$*+?.([%-") {
		offset := strings.Index(subject[from:], pattern)
		if offset < 0 {
			v.Charge((len(subject) - from) / bytesPerStep)
			return push(state, lua.LNil)
		}
		v.Charge(offset / bytesPerStep)
		return push(state, lua.LNumber(from+offset+1), lua.LNumber(from+offset+len(pattern)))
	}
	m := v.newMatcher(subject, pattern)
	m.search(from)
	if !m.found() {
		return push(state, lua.LNil)
	}
	pushed := push(state, lua.LNumber(m.start+1), lua.LNumber(m.end))
	return pushed + push(state, m.captured()...)
}

func (v *VM) stringMatch(state *lua.LState) int {
	m := v.newMatcher(stringArg(state, 1), stringArg(state, 2))
	m.search(startArg(state, m.subject))
	if !m.found() {
		return push(state, lua.LNil)
	}
	return push(state, m.results()...)
}

func (v *VM) stringGMatch(state *lua.LState) int {
	// Here a leading ^ is an ordinary character.
	m := &matcher{vm: v, subject: stringArg(state, 1), pattern: stringArg(state, 2)}
	from := 0
	return push(state, v.newIterator(func(state *lua.LState) int {
		m.search(from)
		if !m.found() {
			return 0
		}
		from = m.resume()
		return push(state, m.results()...)
	}))
}

func (v *VM) stringGSub(state *lua.LState) int {
	m := v.newMatcher(stringArg(state, 1), stringArg(state, 2))
	state.CheckTypes(3, lua.LTString, lua.LTNumber, lua.LTTable, lua.LTFunction)
	replacement := state.Get(3)
	most := optionalIntArg(state, 4, len(m.subject)+1)
	out := builder{vm: v}
	count := 0
	copied := 0 // how much of the subject has been written or replaced
	for from := 0; count < most; from = m.resume() {
		m.search(from)
		if !m.found() {
			break
		}
		out.add(m.subject[copied:m.start])
		m.replace(state, &out, replacement)
		count++
		copied = m.end
		if m.anchored {
			break
		}
	}
	out.add(m.subject[copied:])
	return push(state, out.result(), lua.LNumber(count))
}

func (m *matcher) replace(state *lua.LState, out *builder, replacement lua.LValue) {
	var value lua.LValue
	switch replacement.(type) {
	case *lua.LTable:
		value = state.GetTable(replacement, m.results()[0])
	case *lua.LFunction:
		value = apply(state, replacement, m.results()...)
	default:
		m.expand(out, plainText(replacement))
		return
	}
	switch {
	case lua.LVIsFalse(value):
		out.add(m.whole())
	case lua.LVCanConvToString(value):
		out.add(plainText(value))
	default:
		state.RaiseError("invalid replacement value (a %s)", value.Type())
	}
}

// expand writes a template with its %0 to %9 filled in.
func (m *matcher) expand(out *builder, template string) {
	for {
		plain, escaped, _ := strings.Cut(template, "%")
		out.add(plain)
		if escaped == "" {
			return
		}
		switch c := escaped[0]; {
		case c == '0':
			out.add(m.whole())
		case isDigit(c):
			results := m.results()
			if int(c-'1') >= len(results) {
				m.fail("invalid capture index")
			}
			out.add(plainText(results[c-'1']))
		default:
			out.add(escaped[:1])
		}
		template = escaped[1:]
	}
}
