package vm

import (
	"bytes"
	"iter"

	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"
)

// Tokens yields the words and signs of a file, as far as they can be read. The file
// need not compile.
func Tokens(source []byte) iter.Seq[ast.Token] {
	return func(yield func(ast.Token) bool) {
		code, _ := decode(source) // the compiler reports what is wrong
		scanner := parse.NewScanner(bytes.NewReader(code), "")
		for {
			token, err := scanner.Scan(&parse.Lexer{})
			if err != nil || token.Type == parse.EOF || !yield(token) {
				return
			}
		}
	}
}
