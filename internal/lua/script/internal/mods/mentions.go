package mods

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"

	"colony/internal/lua/vm"
)

// Mentions reports whether a word is in the mod's code, as a name or as a whole string.
func (m *Mod) Mentions(word string) bool {
	return slices.ContainsFunc(m.tokens(), func(token ast.Token) bool { return token.Str == word })
}

// MayPass reports whether the mod might give a text, as the first argument, to a function
// of one of some names. It is false only if every use of those has another text written out.
func (m *Mod) MayPass(text string, functions ...string) bool {
	tokens := m.tokens()
	for i, token := range tokens {
		if token.Type == parse.TIdent && slices.Contains(functions, token.Str) && !isCallWithOther(tokens[i+1:], text) {
			return true
		}
	}
	return false
}

func isCallWithOther(rest []ast.Token, text string) bool {
	if len(rest) < 3 || rest[0].Type != '(' || rest[1].Type != parse.TString {
		return false
	}
	return rest[1].Str != text && (rest[2].Type == ',' || rest[2].Type == ')')
}

func (m *Mod) tokens() []ast.Token {
	if m.allTokens == nil {
		for _, content := range m.contents {
			m.allTokens = slices.AppendSeq(m.allTokens, vm.Tokens(content))
		}
	}
	return m.allTokens
}
