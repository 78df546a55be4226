package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// privateFolder is the mode that the XDG specification gives to a folder that is missing.
const privateFolder = 0o700

// locked runs write while no other game writes in a folder. The system drops the lock of a game that is killed.
func locked(dir string, write func() error) error {
	if dir == "" {
		return errNoHome
	}
	if err := os.MkdirAll(dir, privateFolder); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	lock := flock.New(filepath.Join(dir, ".lock"))
	if _, err := lock.TryLockContext(ctx, 2*time.Millisecond); err != nil {
		return fmt.Errorf("lock %s: %w", dir, err)
	}
	return errors.Join(write(), lock.Unlock())
}
