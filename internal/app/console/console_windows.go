package console

import (
	"os"

	"golang.org/x/sys/windows"
)

// duplicateStderr joins the console that the game was started from, if any. A
// windowed program has none of its own.
func duplicateStderr() *os.File {
	const parentProcess = ^uintptr(0)
	attached, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole").Call(parentProcess)
	for _, stream := range []**os.File{&os.Stdout, &os.Stderr} {
		if attached != 0 && !connected(*stream) {
			*stream, _ = os.OpenFile("CONOUT$", os.O_WRONLY, 0) // a nil file takes no writes
		}
	}
	return os.Stderr
}

func connected(stream *os.File) bool {
	_, err := stream.Stat()
	return err == nil
}

func (c *Console) alertIfUnseen(message string) {
	if text, err := windows.UTF16PtrFromString(message); err == nil && !connected(c.out) {
		_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr("Snake cannot start"), windows.MB_ICONERROR)
	}
}

// Windows' own libraries print nothing.
func (c *Console) divertStderr() (restore func()) { return func() {} }
