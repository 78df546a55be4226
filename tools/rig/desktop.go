package rig

import (
	"bufio"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
)

// Desktop is a private X server, with a private home folder for its programs.
type Desktop struct {
	Home      string
	Display   string
	ServerPID int

	t    T
	conn *xgb.Conn
	root xproto.Window
}

// xgbSetup guards the tables that xgb shares between connections.
var xgbSetup sync.Mutex

// NewBareDesktop starts an X server with no window manager.
func NewBareDesktop(t T, width, height int) *Desktop {
	t.Helper()
	screen := fmt.Sprintf("%dx%dx24", width, height)
	server := exec.Command("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", screen)
	announce, err := server.StdoutPipe()
	Check(t, err)
	background(t, server)
	number, err := bufio.NewReader(announce).ReadString('\n')
	Check(t, err)

	d := &Desktop{Home: t.TempDir(), Display: ":" + strings.TrimSpace(number), ServerPID: server.Process.Pid, t: t}
	d.conn = d.connect(xtest.Init)
	d.root = xproto.Setup(d.conn).DefaultScreen(d.conn).Root
	return d
}

// NewDesktop starts an X server with a window manager.
func NewDesktop(t T, width, height int) *Desktop {
	t.Helper()
	d := NewBareDesktop(t, width, height)
	// Openbox loses windows that open before it has run its start-up command.
	ready := d.Home + "/openbox-ready"
	background(t, d.Command("openbox", "--startup", "touch "+ready))
	Until(t, "the window manager", func() bool { return os.Remove(ready) == nil })
	return d
}

// RemoveSocketFile leaves the X server with only its abstract socket, as a container may see it.
func (d *Desktop) RemoveSocketFile() {
	d.t.Helper()
	Check(d.t, os.Remove("/tmp/.X11-unix/X"+strings.TrimPrefix(d.Display, ":")))
}

func background(t T, cmd *exec.Cmd) {
	t.Helper()
	Check(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		_ = cmd.Wait()
	})
}

func (d *Desktop) connect(extension func(*xgb.Conn) error) *xgb.Conn {
	xgbSetup.Lock()
	defer xgbSetup.Unlock()
	xgb.Logger.SetOutput(io.Discard)
	conn, err := xgb.NewConnDisplay(d.Display)
	Check(d.t, err)
	d.t.Cleanup(conn.Close)
	Check(d.t, extension(conn))
	return conn
}

// Command prepares a program that sees this display and home, a sound device
// that plays nothing, and nothing of the real user's environment but PATH.
// Leading NAME=value words set its environment, as in a shell.
func (d *Desktop) Command(words ...string) *exec.Cmd {
	env := []string{"PATH=" + os.Getenv("PATH"), "DISPLAY=" + d.Display, "HOME=" + d.Home, "SDL_AUDIODRIVER=dummy"}
	// Without this, a busy program may drop a test's first click as the click that gave it the focus.
	env = append(env, "SDL_MOUSE_FOCUS_CLICKTHROUGH=1")
	for strings.Contains(words[0], "=") {
		env = append(env, words[0])
		words = words[1:]
	}
	cmd := exec.Command(words[0], words[1:]...)
	cmd.Env = env
	return cmd
}

// Run runs a program to its end, and returns its output. It fails if the program fails.
func (d *Desktop) Run(words ...string) string {
	d.t.Helper()
	output, err := d.Command(words...).CombinedOutput()
	if err != nil {
		d.t.Fatalf("%v: %v\n%s", words, err, output)
	}
	return string(output)
}

// Press types keys, by their xdotool names.
func (d *Desktop) Press(keys ...string) {
	d.t.Helper()
	// SDL takes a key that is pressed within 2 ms of its release for auto-repeat.
	d.Run(append([]string{"xdotool", "key", "--delay", "12"}, keys...)...)
}

// Screenshot returns a picture of a part of the screen.
func (d *Desktop) Screenshot(area image.Rectangle) *image.RGBA {
	d.t.Helper()
	screen := xproto.Setup(d.conn).DefaultScreen(d.conn)
	area = area.Intersect(image.Rect(0, 0, int(screen.WidthInPixels), int(screen.HeightInPixels)))
	reply, err := xproto.GetImage(d.conn, xproto.ImageFormatZPixmap, xproto.Drawable(d.root),
		int16(area.Min.X), int16(area.Min.Y), uint16(area.Dx()), uint16(area.Dy()), 0xffffffff).Reply()
	Check(d.t, err)
	for p := reply.Data; len(p) >= 4; p = p[4:] {
		p[0], p[2] = p[2], p[0] // X sends blue first.
		p[3] = 255
	}
	return &image.RGBA{Pix: reply.Data, Stride: 4 * area.Dx(), Rect: image.Rectangle{Max: area.Size()}}
}

func (d *Desktop) title(window xproto.Window) string {
	request := xproto.GetProperty(d.conn, false, window, xproto.AtomWmName, xproto.GetPropertyTypeAny, 0, 256)
	reply, err := request.Reply()
	if err != nil || reply == nil {
		return ""
	}
	return string(reply.Value)
}

func (d *Desktop) atom(name string) xproto.Atom {
	reply, err := xproto.InternAtom(d.conn, false, uint16(len(name)), name).Reply()
	Check(d.t, err)
	return reply.Atom
}
