package saves

import (
	"errors"
	"fmt"

	"colony/internal/text"
)

// formats lists every format there has been, from version 1 on. It only grows:
// to change what a save holds, append an entry with the reason and a migration.
var formats = history{
	{reason: "the first format"},
	{reason: "plain field names, optional sections and checkpoints with ticks", migrate: upgradeToFormat2},
}

// ErrNewer is the error of a save whose format this version does not know.
var ErrNewer = errors.New("saved by a newer version of Colony")

type history []format

type format struct {
	reason string
	// migrate rewrites a file of the version before. It works on packed records,
	// or declares the old ones for itself, since today's will change again.
	migrate func(File) (File, error)
}

func (h history) current() uint32 { return uint32(len(h)) }

func (h history) checkKnown(version uint32) error {
	switch {
	case version == 0:
		return fmt.Errorf("%w: there is no format 0", errDamaged)
	case version > h.current():
		return fmt.Errorf("%w (format %d; this version reads up to %d)", ErrNewer, version, h.current())
	}
	return nil
}

// migrate brings f from a known version to the current one, a step at a time.
func (h history) migrate(f File, version uint32) (File, error) {
	for _, next := range h[version:] {
		version++
		var err error
		f, err = next.migrate(f)
		if err != nil {
			return File{}, fmt.Errorf("upgrading to format %d (%s): %w", version, next.reason, err)
		}
	}
	return f, nil
}

// rewriteSections returns sections of the same names, with new data.
func rewriteSections(old []Section, rewrite func(Section) ([]byte, error)) (sections []Section, err error) {
	for _, section := range old {
		data, err := rewrite(section)
		if err != nil {
			return nil, fmt.Errorf("section %q: %w", text.Clip(section.Name), err)
		}
		sections = append(sections, Section{Name: section.Name, Data: data})
	}
	return sections, nil
}
