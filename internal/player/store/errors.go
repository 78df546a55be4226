package store

import "errors"

var (
	errNoHome   = errors.New("no home directory")
	errReadOnly = errors.New("read-only")
	// errUnreadable refuses a write that the game could not read back. To try it again would not help.
	errUnreadable = errors.New("cannot be read")
)

// isDeliberate reports whether a write failed because of how the player has set things up. Waiting does not help then.
func isDeliberate(err error) bool { return errors.Is(err, errNoHome) || errors.Is(err, errReadOnly) }
