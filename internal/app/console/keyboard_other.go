//go:build !linux

package console

// GuardKeyboard has work to do only on Linux's bare console.
func (c *Console) GuardKeyboard() (release func()) { return func() {} }

// ServeAsGuard reports false: no guard is started here.
func ServeAsGuard() bool { return false }
