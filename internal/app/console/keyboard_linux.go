package console

import (
	"io"
	"os"
	"os/exec"
	"os/signal"
	"strconv"
	"syscall"

	"golang.org/x/sys/unix"
)

// From linux/kd.h.
const (
	getKeyboardMode = 0x4B44
	setKeyboardMode = 0x4B45
	keyboardOff     = 4
)

// guardName is what the guard is started as. It is unlike the game's name, so
// that killing the game by name spares it.
const guardName = "keyboard-guard"

// terminalFD is where the guard finds the terminal: the first of its ExtraFiles.
const terminalFD = 3

// GuardKeyboard makes sure that a bare console's keyboard works again however
// the game ends. SDL turns it off for the length of the game, and no handler
// runs after a kill -9, so a second process waits to turn it on. Anywhere but
// on a bare console it does nothing.
func (c *Console) GuardKeyboard() (release func()) {
	terminal, err := os.Open("/dev/tty")
	if err != nil {
		return func() {}
	}
	defer func() { _ = terminal.Close() }()
	mode, err := unix.IoctlGetUint32(int(terminal.Fd()), getKeyboardMode)
	if err != nil || mode == keyboardOff { // It is not a console, or a desktop is using it.
		return func() {}
	}

	guard := &exec.Cmd{
		Path:       "/proc/self/exe",
		Args:       []string{guardName, strconv.Itoa(int(mode))},
		ExtraFiles: []*os.File{terminal},
		// In a group of its own, it outlives a signal to the game's whole job.
		SysProcAttr: &syscall.SysProcAttr{Setpgid: true},
	}
	pipe, err := guard.StdinPipe()
	if err == nil {
		err = guard.Start()
	}
	if err != nil {
		c.Warn("a crash would leave the keyboard off: " + err.Error())
		return func() {}
	}
	return func() {
		_ = pipe.Close()
		_ = guard.Wait() // Its exit code carries no information.
	}
}

// ServeAsGuard does the guard's work if GuardKeyboard started this process,
// and reports whether it did.
func ServeAsGuard() bool {
	if len(os.Args) != 2 || os.Args[0] != guardName {
		return false
	}
	signal.Ignore(syscall.SIGHUP, syscall.SIGINT, syscall.SIGTERM)
	_, _ = io.Copy(io.Discard, os.Stdin) // The copy ends when the game does.
	if mode, err := strconv.Atoi(os.Args[1]); err == nil {
		_ = unix.IoctlSetInt(terminalFD, setKeyboardMode, mode) // An error could not be shown anywhere.
	}
	return true
}
