package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"
)

const (
	// temporarySuffix ends the name of a hidden file that is being written. No file of the player's is named so.
	temporarySuffix = ".snake-tmp"
	// maxLinks is the longest chain of links that is not taken for a loop.
	maxLinks = 40
)

// hiddenBeside returns the path of a hidden file that belongs to another file.
func hiddenBeside(path, suffix string) string {
	return filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+suffix)
}

// replace writes a file so that it is whole at every moment, even across a power cut. It calls beforeSwap once the
// new contents are safe on disk. The caller holds the lock, so one temporary name is enough for each file.
func replace(path string, data []byte, beforeSwap func(target string) error) error {
	target, err := followLinks(path) // a link into a dotfiles folder stays a link
	if err != nil {
		return err
	}
	temporary := hiddenBeside(target, temporarySuffix)
	err = writeLike(target, temporary, data)
	if err == nil {
		err = beforeSwap(target)
	}
	if err == nil {
		// On Windows a rename fails while a virus scanner has the file open, so this one tries for two seconds.
		err = robustio.Rename(temporary, target)
	}
	if err != nil {
		_ = os.Remove(temporary) // the first error is the one to report
		return aboutFile(path, err)
	}
	syncFolder(filepath.Dir(target))
	return nil
}

// aboutFile makes an error name the player's file, in place of the temporary one.
func aboutFile(path string, err error) error {
	pathErr, hasPath := errors.AsType[*fs.PathError](err)
	if hasPath {
		return fmt.Errorf("%s: %w", path, pathErr.Err)
	}
	return err
}

// syncFolder makes a rename last. It ignores errors, because not every system can sync a folder.
func syncFolder(path string) {
	folder, err := os.Open(path)
	if err != nil {
		return
	}
	_ = folder.Sync()
	_ = folder.Close()
}

// readOnly reports whether a file is to be left alone: one that its owner may not write, or a device or a pipe.
// The system would not stop a rename over it.
func readOnly(path string) bool {
	const ownerWrites = 0o200
	const special = fs.ModeDevice | fs.ModeNamedPipe | fs.ModeSocket
	info, err := os.Stat(path)
	return err == nil && (info.Mode()&ownerWrites == 0 || info.Mode()&special != 0)
}

// followLinks returns the file that a path leads to, which need not exist yet.
func followLinks(path string) (string, error) {
	for range maxLinks {
		// Join would tidy away a ".." that follows a link to a folder, and so reach the wrong file.
		dir, name := filepath.Split(path)
		dir, err := filepath.EvalSymlinks(dir)
		if err != nil {
			return "", err
		}
		path = filepath.Join(dir, name)
		next, _ := os.Readlink(path)
		switch {
		case next == "": // not a link
			return path, nil
		case filepath.IsAbs(next):
			path = next
		default:
			path = dir + string(filepath.Separator) + next
		}
	}
	return "", fmt.Errorf("%s is a loop of links", path)
}

// writeLike makes a new file, with the permissions of the model if that exists.
func writeLike(model, path string, data []byte) error {
	_ = os.Remove(path) // if a killed game left one that cannot be removed, the next line says so
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	info, err := os.Stat(model)
	if err == nil && info.Mode().IsRegular() {
		_ = file.Chmod(info.Mode().Perm()) // not every disk has permissions
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Sync(), file.Close())
}

// deleteIn deletes a file of one of the game's folders. It refuses any other path.
func deleteIn(dir, path string) error {
	if dir == "" || filepath.Dir(path) != dir {
		return fmt.Errorf("%s is not in the game's folder", path)
	}
	if readOnly(path) {
		return fmt.Errorf("%s is %w", path, errReadOnly)
	}
	if err := os.Remove(path); !absent(err) {
		return err
	}
	return nil
}
