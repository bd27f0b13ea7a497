package mods

import (
	"errors"
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"

	"colony/internal/lua/vm"
	"colony/internal/text"
)

// LatestAPI is the release of the Lua API that this game has.
const LatestAPI = 2

// Header is what a mod says of itself in colony.mod. It is read from the text of the
// first file, so it is known before any mod runs, and of a mod that does not load.
type Header struct {
	Name           string // that of its file or folder, if it declares none
	Version, About string
	API            int      // the release of the API that it was written for
	Formerly       []string // the names that it has had
	Declared       bool     // it has a colony.mod

	Path     string // absolute; empty for the base game
	FileName string // that of its file or folder, without .lua or .zip
}

// The length is checked apart, since a counted repeat of all letters takes megabytes.
var validName = regexp.MustCompile(`^[\pL\pN][\pL\pN_-]*$`)

const maxNameLength = 40

// CheckName returns an error if a mod cannot declare a name.
func CheckName(name string) error {
	if strings.EqualFold(name, baseName) {
		return errors.New(`"base" is the name of the game's own mod`)
	}
	if !validName.MatchString(name) || utf8.RuneCountInString(name) > maxNameLength {
		return fmt.Errorf("%q cannot name a mod; use up to %d letters, digits, _ and -", text.Clip(name), maxNameLength)
	}
	return nil
}

// readHeader finds the first colony.mod "name" {...} in a file, and takes those of its
// fields that are written out. Running the file reports any mistake in it.
func readHeader(source []byte, path string) Header {
	next, stop := iter.Pull(vm.Tokens(source))
	defer stop()
	s := &headerScanner{next: next}
	s.advance()
	header := Header{Name: fileName(path), API: 1, Path: path, FileName: fileName(path)}
	name, found := s.findName()
	if !found || CheckName(name) != nil {
		return header
	}
	header.Name = name
	header.Declared = true
	s.accept(')')
	s.accept(',')
	s.accept('(')
	for more := s.accept('{'); more; more = s.skipField() {
		s.readField(&header)
	}
	return header
}

// headerScanner reads tokens, with one of look-ahead.
type headerScanner struct {
	next     func() (ast.Token, bool)
	upcoming ast.Token
}

func (s *headerScanner) advance() (passed ast.Token) {
	passed = s.upcoming
	token, more := s.next()
	if !more {
		token.Type = parse.EOF
	}
	s.upcoming = token
	return passed
}

// accept passes the next token if it is of a type.
func (s *headerScanner) accept(tokenType int) bool {
	matches := s.upcoming.Type == tokenType
	if matches {
		s.advance()
	}
	return matches
}

func (s *headerScanner) findName() (name string, found bool) {
	var latest [3]string
	for s.upcoming.Type != parse.EOF {
		token := s.advance()
		latest = [3]string{latest[1], latest[2], token.Str}
		if token.Type == '.' {
			latest[2] = "." // the scanner gives it no text
		}
		if token.Type != parse.TIdent || latest != [3]string{"colony", ".", "mod"} {
			continue
		}
		s.accept('(')
		if s.upcoming.Type == parse.TString {
			return s.advance().Str, true
		}
	}
	return "", false
}

func (s *headerScanner) readField(header *Header) {
	bracketed := s.accept('[')
	if s.upcoming.Type != parse.TIdent && !bracketed {
		return
	}
	key := s.advance().Str
	s.accept(']')
	s.accept('=')
	switch key {
	case "version":
		header.Version = s.readText()
	case "about":
		header.About = s.readText()
	case "formerly":
		header.Formerly = s.readTexts()
	case "api":
		if s.upcoming.Type == parse.TNumber {
			header.API, _ = strconv.Atoi(s.advance().Str)
		}
	}
}

// readText reads strings that are joined by "..".
func (s *headerScanner) readText() string {
	var joined strings.Builder
	for s.upcoming.Type == parse.TString {
		joined.WriteString(s.advance().Str)
		s.accept(parse.T2Comma)
	}
	return joined.String()
}

// readTexts reads one text, or a list of them.
func (s *headerScanner) readTexts() (texts []string) {
	if s.upcoming.Type == parse.TString {
		return []string{s.readText()}
	}
	for listed := s.accept('{'); listed; {
		if s.upcoming.Type == parse.TString {
			texts = append(texts, s.readText())
		}
		listed = s.skipField()
	}
	return texts
}

// skipField passes the rest of a field of a table, and reports whether the table goes on.
func (s *headerScanner) skipField() bool {
	openers := []int{'{', '(', '[', parse.TFunction, parse.TIf, parse.TDo, parse.TRepeat}
	closers := []int{'}', ')', ']', parse.TEnd, parse.TUntil}
	for depth := 0; depth >= 0 && s.upcoming.Type != parse.EOF; {
		passed := s.advance().Type
		switch {
		case slices.Contains(openers, passed):
			depth++
		case slices.Contains(closers, passed):
			depth--
		case depth == 0 && (passed == ',' || passed == ';'):
			return true
		}
	}
	return false
}
