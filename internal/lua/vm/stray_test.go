package vm

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestAStrayCharacterIsNamed(t *testing.T) {
	for line, want := range map[string]string{
		"x = “a”":         `stray character “ (U+201C, left double quotation mark); type " instead`,
		"x = ‘a’":         "(U+2018, left single quotation mark); type ' instead",
		`x = "a”`:         `” (U+201D, right double quotation mark) does not end a string; type " instead`,
		"local\u00a0x":    "stray character (U+00A0, no-break space); type an ordinary space instead",
		"x\u200b = 1":     "(U+200B, zero width space); it is invisible",
		"\ufeffx = 1":     "U+FEFF",
		"x = \u202e1":     "(U+202E, right-to-left override)",
		"– a comment":     "(U+2013, en dash); type -, or -- for a comment, instead",
		"x = −1":          "type - instead",
		"f（1)":            "type ( instead",
		"f(…)":            "type ... instead",
		"x = a ≠ b":       "type ~= instead",
		"x = a != b":      "! (U+0021, exclamation mark); type not, or ~= for !=, instead",
		"x = ~a":          "(U+007E, tilde)",
		"x = a && b":      "type and instead",
		"größe = 1":       "ö (U+00F6, latin small letter o with diaeresis); outside quotes",
		"x = 😀":           "😀 (U+1F600, grinning face)",
		"x = \x1b":        "(U+001B, a control character)",
		"x\x00 \x00":      "UTF-16",
		"x = \x93a\x94":   `stray byte 0x93, which is not UTF-8; in Windows-1252 it is “ (U+201C`,
		"x = = 1 y = “a”": "syntax error near '='",
	} {
		for _, end := range []string{"\n", "\r\n", "\r"} {
			source := strings.Join([]string{"-- “fine” here", "s = 'é!' .. [[—]] ~= 1", line, ""}, end)
			_, err := NewCode("init.lua", []byte(source))
			if err == nil || !strings.HasPrefix(err.Error(), "init.lua:3: ") || !strings.Contains(err.Error(), want) {
				t.Errorf("%q: got %v, want %q on line 3", source, err, want)
			}
		}
	}
}

func TestNoCharacterIsLeftAsAnInvalidToken(t *testing.T) {
	for r := rune(0); r < 0x3100; r++ {
		_, err := NewCode("init.lua", fmt.Appendf(nil, "x = 1 %c ", r))
		message := fmt.Sprint(err)
		named := strings.Contains(message, fmt.Sprintf("%U", r))
		if strings.Contains(message, "Invalid") || !utf8.ValidString(message) || r > '~' && !named {
			t.Fatalf("%U gave %q", r, message)
		}
	}
}
