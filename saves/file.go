package saves

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"sync"

	"github.com/klauspost/compress/zstd"

	"colony/internal/text"
)

// File is everything in one save.
type File struct {
	Rules    int       `msgpack:"rules"` // version of the rules it was played by
	Mods     []Mod     `msgpack:"mods"`
	Sections []Section `msgpack:"sections"` // no two with the same name
}

// Mod identifies a mod that the game was played with.
type Mod struct {
	Name string `msgpack:"name"`
	Path string `msgpack:"path"`
	Hash string `msgpack:"hash"` // of its content

	Version string `msgpack:"version"` // as it declares it; empty if it does not
}

// Every format keeps the magic, the version and the checksum where they are,
// so that any release can tell a newer save from a damaged one.
const (
	// The high bit and the newline catch a transfer that treats a save as text.
	magic       = "\x89COLONY\n"
	headerSize  = len(magic) + 4
	maxUnpacked = 1 << 30
)

var (
	errEmpty    = errors.New("the file is empty")
	errForeign  = errors.New("not a Colony save")
	errDamaged  = errors.New("the save is damaged")
	errTooLarge = errors.New("the save is over the limit of 1 GiB unpacked")
)

// Setting up zstd costs more than compressing a small save, so one of each is
// shared. Both are safe for concurrent use.
var (
	sharedCompressor = sync.OnceValues(func() (*zstd.Encoder, error) {
		const window = 1 << 20 // it keeps twice this for good
		return zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithEncoderCRC(false), zstd.WithWindowSize(window))
	})
	sharedDecompressor = sync.OnceValues(func() (*zstd.Decoder, error) {
		return zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(maxUnpacked))
	})
)

// Marshal returns the bytes of f as a save in the current format.
func Marshal(f File) ([]byte, error) {
	if err := checkNames(f.Sections); err != nil {
		return nil, err
	}
	body, err := encode(f)
	if err != nil {
		return nil, err
	}
	if len(body) > maxUnpacked {
		return nil, errTooLarge
	}
	compressor, err := sharedCompressor()
	if err != nil {
		return nil, err
	}
	return seal(formats.current(), compressor.EncodeAll(body, nil)), nil
}

// Unmarshal reads a save of the current format or any older one. The result
// shares no memory with data.
func Unmarshal(data []byte) (File, error) {
	version, compressed, err := unseal(data)
	if err != nil {
		return File{}, err
	}
	if err := formats.checkKnown(version); err != nil {
		return File{}, err
	}
	body, err := decompress(compressed)
	if err != nil {
		return File{}, err
	}
	f, err := decode[File](body)
	if err == nil {
		err = checkNames(f.Sections)
	}
	if err != nil {
		return File{}, fmt.Errorf("%w: %w", errDamaged, err)
	}
	return formats.migrate(f, version)
}

// seal puts the header before a compressed body and the checksum after it.
func seal(version uint32, compressed []byte) []byte {
	data := make([]byte, 0, headerSize+len(compressed)+sha256.Size)
	data = append(data, magic...)
	data = binary.BigEndian.AppendUint32(data, version)
	data = append(data, compressed...)
	sum := sha256.Sum256(data)
	return append(data, sum[:]...)
}

func unseal(data []byte) (version uint32, compressed []byte, err error) {
	end := len(data) - sha256.Size
	switch {
	case len(data) == 0:
		return 0, nil, errEmpty
	case !bytes.HasPrefix(data, []byte(magic)):
		return 0, nil, errForeign
	case end < headerSize:
		return 0, nil, fmt.Errorf("%w: it is cut short", errDamaged)
	case sha256.Sum256(data[:end]) != [sha256.Size]byte(data[end:]):
		return 0, nil, fmt.Errorf("%w: its checksum does not match", errDamaged)
	}
	return binary.BigEndian.Uint32(data[len(magic):]), data[headerSize:end], nil
}

func decompress(compressed []byte) ([]byte, error) {
	decompressor, err := sharedDecompressor()
	if err != nil {
		return nil, err
	}
	body, err := decompressor.DecodeAll(compressed, nil)
	switch {
	case errors.Is(err, zstd.ErrDecoderSizeExceeded), errors.Is(err, zstd.ErrWindowSizeExceeded):
		return nil, errTooLarge
	case err != nil:
		return nil, fmt.Errorf("%w: %w", errDamaged, err)
	}
	return body, nil
}

func checkNames(sections []Section) error {
	seen := make(map[string]bool, len(sections))
	for _, section := range sections {
		if seen[section.Name] {
			return fmt.Errorf("two sections are named %q", text.Clip(section.Name))
		}
		seen[section.Name] = true
	}
	return nil
}
