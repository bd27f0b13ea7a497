package mods

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"slices"

	"colony/internal/text"
)

// hashFiles returns the hash of the contents of some files, in order.
func hashFiles(files [][]byte) string {
	digest := sha256.New()
	for _, content := range files {
		fmt.Fprintf(digest, "%d:", len(content))
		digest.Write(content)
	}
	return hex.EncodeToString(digest.Sum(nil)[:16])
}

// plainText returns a file as UTF-8, with no byte order mark and with LF for each line
// end. Lua reads it as it does the original, even within a long string.
func plainText(content []byte) []byte {
	plain, _ := io.ReadAll(text.NewReader(bytes.NewReader(content))) // the compiler has decoded it already
	plain = bytes.ReplaceAll(plain, []byte("\r\n"), []byte("\n"))
	return bytes.ReplaceAll(plain, []byte("\r"), []byte("\n"))
}

// Hash is the fingerprint of the files that a mod has run, whatever their encoding and line ends.
func (m *Mod) Hash() string { return m.hash }

// Matches reports whether a hash from a save is that of the mod as it is now.
//
// Release 1 hashed the files' bytes, so each way in which they may have been stored is tried.
func (m *Mod) Matches(hash string) bool {
	if hash == m.hash || hash == hashFiles(m.contents) {
		return true
	}
	var variants [][][]byte // of each file
	for _, lf := range m.plainTexts {
		const bom = "\ufeff"
		crlf := bytes.ReplaceAll(lf, []byte("\n"), []byte("\r\n"))
		variants = append(variants, [][]byte{lf, crlf, append([]byte(bom), lf...), append([]byte(bom), crlf...)})
	}
	// The likeliest come first, since the search is bounded.
	return matchesAlike(hash, variants) || matchesMixed(hash, variants, 2) || matchesMixed(hash, variants, 4)
}

// matchesAlike tries the same variant of every file.
func matchesAlike(hash string, variants [][][]byte) bool {
	for choice := range variants[0] {
		if hash == hashFiles(pick(variants, slices.Repeat([]int{choice}, len(variants)))) {
			return true
		}
	}
	return false
}

// matchesMixed tries each combination of the files' first few variants, until it has
// hashed its share of bytes.
func matchesMixed(hash string, variants [][][]byte, few int) bool {
	const maxHashed, costPerFile = 8 << 20, 256
	choices := make([]int, len(variants))
	for hashed := 0; hashed < maxHashed && countUp(choices, few); {
		files := pick(variants, choices)
		if hash == hashFiles(files) {
			return true
		}
		for _, content := range files {
			hashed += len(content) + costPerFile
		}
	}
	return false
}

func pick(variants [][][]byte, choices []int) (files [][]byte) {
	for i, choice := range choices {
		files = append(files, variants[i][choice])
	}
	return files
}

// countUp adds one to a number, and reports whether its digits could hold that.
func countUp(digits []int, base int) bool {
	for i := range digits {
		digits[i] = (digits[i] + 1) % base
		if digits[i] > 0 {
			return true
		}
	}
	return false
}
