package saves

import (
	"bytes"
	"fmt"
	"io"
	"os"

	"colony/internal/filename"
)

// maxStored allows for the little that zstd adds to data it cannot shrink.
const maxStored = maxUnpacked + 1<<20

// Read loads the save at path. An error names the file and the cause, and
// matches [fs.ErrNotExist] if there is no such file.
func Read(path string) (File, error) {
	data, err := readStored(path)
	if err != nil {
		return File{}, fmt.Errorf("cannot load %s: %w", path, filename.WithoutPath(err))
	}
	f, err := Unmarshal(data)
	if err != nil {
		return File{}, fmt.Errorf("cannot load %s: %w", path, err)
	}
	return f, nil
}

// readStored reads no more of a file than it takes to refuse it.
func readStored(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()

	start, err := io.ReadAll(io.LimitReader(file, int64(len(magic))))
	if err != nil || string(start) != magic {
		return start, err
	}
	if info, err := file.Stat(); err == nil && info.Size() > maxStored {
		return nil, errTooLarge
	}
	// A pipe has no size to check beforehand.
	return io.ReadAll(io.LimitReader(io.MultiReader(bytes.NewReader(start), file), maxStored))
}
