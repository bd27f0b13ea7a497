package screen

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// asciiFallbacks replace the characters that frames and panels are made of.
var asciiFallbacks = map[rune]string{
	'─': "-", '│': "|", '╭': "+", '╮': "+", '╰': "+", '╯': "+", '├': "+", '└': "`",
	'━': "=", '┃': "#", '╌': ".", '█': "#", '▀': "\"", '▄': "o", '·': ".", '…': "~", '×': "x",
	'▸': ">", '←': "<", '→': ">", '↑': "^", '↓': "v",
	'’': "'", '‘': "'", '“': "\"", '”': "\"", '–': "-", '—': "-",
}

// printable returns what to send to the terminal for one character.
func printable(character string, ascii bool) string {
	first, _ := utf8.DecodeRuneInString(character)
	switch {
	case character == "" || unicode.IsControl(first):
		return " "
	case !ascii || len(character) == 1:
		return character
	}
	if fallback, found := asciiFallbacks[first]; found {
		return fallback
	}
	if unaccented := norm.NFD.String(character)[0]; unaccented < utf8.RuneSelf {
		return string(unaccented)
	}
	return "*"
}
