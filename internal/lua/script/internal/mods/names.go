package mods

import (
	"fmt"
	"slices"
	"strings"
)

// Headers is the headers of some mods.
type Headers []Header

// ReadHeaders returns the header of the mod at each path.
func ReadHeaders(paths []string) (headers Headers) {
	for _, path := range paths {
		headers = append(headers, ReadHeader(path))
	}
	return headers
}

// Is reports whether a name, in any case, is the mod's.
func (h Header) Is(name string) bool { return strings.EqualFold(h.Name, name) }

// Was reports whether a name, in any case, is one that the mod says that it has had.
func (h Header) Was(name string) bool {
	return slices.ContainsFunc(h.Formerly, func(former string) bool { return strings.EqualFold(former, name) })
}

// IsFiledAs reports whether a name is the one that the mod would have without its colony.mod.
func (h Header) IsFiledAs(name string) bool { return strings.EqualFold(h.FileName, name) }

// Called returns the mods that a name means: those that have it, or else those that had
// it, or else those whose file has it.
func (headers Headers) Called(name string) Headers {
	for _, matches := range []func(Header, string) bool{Header.Is, Header.Was, Header.IsFiledAs} {
		found := slices.DeleteFunc(slices.Clone(headers), func(h Header) bool { return !matches(h, name) })
		if len(found) > 0 {
			return found
		}
	}
	return nil
}

// CheckSingle returns an error if mods that have one name are more than one file.
func (headers Headers) CheckSingle(name string) error {
	for _, h := range headers {
		if h.Path != headers[0].Path {
			return fmt.Errorf("there are two copies of the mod %q, %s and %s; remove one", name, headers[0].Path, h.Path)
		}
	}
	return nil
}

// Names returns the name of each mod.
func (headers Headers) Names() (names []string) {
	for _, h := range headers {
		names = append(names, h.Name)
	}
	return names
}
