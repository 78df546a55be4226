// Package textfile reads the game's files the way people's editors save them.
package textfile

import (
	"errors"
	"fmt"
	"io"
	"os"
)

// Megabyte is the unit of every size limit.
const Megabyte = 1 << 20

// Read returns a file's bytes. It refuses at once a file over the limit, and
// anything that is not a plain file and so might never end. Its errors leave
// the path for the caller to name.
func Read(path string, limit int64) (data []byte, err error) {
	defer func() {
		if pathErr, ok := errors.AsType[*os.PathError](err); ok {
			err = pathErr.Err
		}
	}()
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("not a plain file")
	case info.Size() > limit:
		return nil, fmt.Errorf("larger than the limit of %d MB", limit/Megabyte)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	data, err = io.ReadAll(io.LimitReader(file, limit))
	return data, errors.Join(err, file.Close())
}

// Load reads a file and hands it to parse. Its errors begin with the path.
func Load(path string, limit int64, parse func([]byte) error) error {
	data, err := Read(path, limit)
	if err == nil {
		err = parse(data)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// ErrNewer is the fault of a file that a later release could read.
var ErrNewer = errors.New("made by a newer Snake")

// CheckVersion accepts the format versions from 1 to the newest one known.
func CheckVersion(version, newest int) error {
	switch {
	case version > newest:
		return fmt.Errorf("%w (format %d; this one reads up to %d)", ErrNewer, version, newest)
	case version < 1:
		return errors.New("no valid format version")
	}
	return nil
}
