package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

const (
	temporarySuffix = ".new"
	mostLinks       = 40 // in a chain, beyond which it is taken for a loop
)

// replace writes a file so that it is whole at every moment, even across a
// power cut. It calls beforeSwap once the new contents are safe on disk. The
// caller holds the lock, so one temporary name serves and none pile up.
func replace(path string, data []byte, beforeSwap func(target string) error) error {
	if readOnly(path) {
		return fmt.Errorf("%s is read-only", path)
	}
	target, err := followLinks(path) // a link into a dotfiles folder stays a link
	if err != nil {
		return err
	}
	temporary := target + temporarySuffix
	err = writeLike(target, temporary, data)
	if err == nil {
		err = beforeSwap(target)
	}
	if err == nil {
		err = os.Rename(temporary, target)
	}
	if err != nil {
		_ = os.Remove(temporary) // the first error is the one to report
		return err
	}
	if dir, err := os.Open(filepath.Dir(target)); err == nil {
		_, _ = dir.Sync(), dir.Close() // not every system can sync a folder
	}
	return nil
}

// readOnly reports whether a file is to be left alone: one that its owner may
// not write, or a device or pipe. The system would not stop a rename over it.
func readOnly(path string) bool {
	const ownerWrites, special = 0o200, fs.ModeDevice | fs.ModeNamedPipe | fs.ModeSocket
	info, err := os.Stat(path)
	return err == nil && (info.Mode()&ownerWrites == 0 || info.Mode()&special != 0)
}

// followLinks is the file that a path leads to, which need not exist yet.
func followLinks(path string) (string, error) {
	for range mostLinks {
		// Join would tidy away a ".." that follows a link to a folder, and so go astray.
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
	_ = os.Remove(path) // if one was left behind, and stays, the next line says so
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if info, err := os.Stat(model); err == nil && info.Mode().IsRegular() {
		_ = file.Chmod(info.Mode().Perm()) // not every disk has permissions
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Sync(), file.Close())
}
