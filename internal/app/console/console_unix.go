//go:build unix

package console

import (
	"os"

	"golang.org/x/sys/unix"
)

func duplicateStderr() *os.File {
	fd, err := unix.FcntlInt(uintptr(unix.Stderr), unix.F_DUPFD_CLOEXEC, 3)
	if err != nil {
		return os.Stderr
	}
	return os.NewFile(uintptr(fd), "stderr")
}

// A desktop keeps a program's standard error in its log.
func (c *Console) alertIfUnseen(string) {}

// divertStderr does nothing if it cannot: some noise is the worst that follows.
func (c *Console) divertStderr() (restore func()) {
	null, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	if err != nil {
		return func() {}
	}
	_ = unix.Dup2(int(null.Fd()), unix.Stderr)
	return func() {
		_ = unix.Dup2(int(c.out.Fd()), unix.Stderr)
		_ = null.Close()
	}
}
