// Package console writes the game's warnings to standard error, keeps the
// messages of system libraries off it, and guards a bare console's keyboard.
package console

import (
	"fmt"
	"os"
	"strings"
	"sync"
)

// Console is standard error. It is safe for concurrent use.
type Console struct {
	out         *os.File // still the real standard error during SuppressStderr
	suppressing sync.Mutex
}

// Open takes hold of standard error.
func Open() *Console { return &Console{out: duplicateStderr()} }

// Warn prints a message as one line.
func (c *Console) Warn(message string) {
	line := strings.ReplaceAll(strings.TrimSpace(message), "\n", "; ")
	_, _ = fmt.Fprintln(c.out, "snake:", Printable(line))
}

// Fail tells why the game cannot go on, in a way that is sure to be seen.
func (c *Console) Fail(message string) {
	c.Warn(message)
	c.alertIfUnseen(message)
}

// SuppressStderr runs f, and throws away whatever C libraries print meanwhile. With
// no sound card, ALSA alone prints eight lines, which would hide the game's warning.
func (c *Console) SuppressStderr(f func()) {
	c.suppressing.Lock()
	defer c.suppressing.Unlock()
	defer c.divertStderr()()
	f()
}
