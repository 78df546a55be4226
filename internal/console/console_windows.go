package console

import "os"

func duplicateStderr() *os.File { return os.Stderr }

// Windows' own libraries print nothing.
func (c *Console) divertStderr() (restore func()) { return func() {} }
