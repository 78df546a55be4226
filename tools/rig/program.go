package rig

import (
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/jezek/xgb/xproto"
)

// titleBeforeFirstFrame is the title of the game's window while it still shows whatever lay behind it.
const titleBeforeFirstFrame = "Snake"

// Program is a running program and its window.
type Program struct {
	*Desktop
	Process *os.Process

	cmd    *exec.Cmd
	window xproto.Window
	log    string
	exited chan struct{}
}

// Start runs a program, given as to Command, without waiting for its window.
func (d *Desktop) Start(words ...string) *Program {
	d.t.Helper()
	p := &Program{
		Desktop: d,
		cmd:     d.Command(words...),
		log:     filepath.Join(d.t.TempDir(), "output"),
		exited:  make(chan struct{}),
	}
	log, err := os.Create(p.log)
	Check(d.t, err)
	p.cmd.Stdout = log
	p.cmd.Stderr = log
	Check(d.t, p.cmd.Start())
	Check(d.t, log.Close())
	p.Process = p.cmd.Process
	go func() {
		_ = p.cmd.Wait() // ExitCode reads the result from ProcessState.
		close(p.exited)
	}()
	d.t.Cleanup(p.Kill)
	return p
}

// Launch starts a program and waits until its window has the focus and a picture.
func (d *Desktop) Launch(words ...string) *Program {
	d.t.Helper()
	before := d.focus()
	p := d.Start(words...)
	Until(d.t, "a window", func() bool {
		if p.ended() {
			d.t.Fatalf("%v ended at once: %s", words, p.Output())
		}
		p.window = d.focus()
		return p.window != before && p.Title() != "" && p.Title() != titleBeforeFirstFrame
	})
	Until(d.t, "a first frame", func() bool {
		picture := p.Picture()
		return picture.Rect.Dx() < 20 || Count(picture, color.RGBA{A: 255}) < len(picture.Pix)/4
	})
	return p
}

func (d *Desktop) focus() xproto.Window {
	reply, err := xproto.GetInputFocus(d.conn).Reply()
	Check(d.t, err)
	return reply.Focus
}

// Title is the window's title.
func (p *Program) Title() string { return p.title(p.window) }

// AwaitTitle waits until the title holds some text.
func (p *Program) AwaitTitle(text string) {
	p.t.Helper()
	if !comes(func() bool { return strings.Contains(p.Title(), text) }) {
		p.t.Fatalf("gave up waiting for the title to say %q: it is %q", text, p.Title())
	}
}

// Bounds is where the inside of the window is on the screen.
func (p *Program) Bounds() image.Rectangle {
	p.t.Helper()
	size, err := xproto.GetGeometry(p.conn, xproto.Drawable(p.window)).Reply()
	Check(p.t, err)
	corner, err := xproto.TranslateCoordinates(p.conn, p.window, p.root, 0, 0).Reply()
	Check(p.t, err)
	return image.Rect(0, 0, int(size.Width), int(size.Height)).Add(image.Pt(int(corner.DstX), int(corner.DstY)))
}

// AwaitSize waits until the window has a size.
func (p *Program) AwaitSize(width, height int) {
	p.t.Helper()
	size := image.Pt(width, height)
	Until(p.t, "a window of "+size.String(), func() bool { return p.Bounds().Size() == size })
}

// Picture is what the window shows.
func (p *Program) Picture() *image.RGBA { return p.Screenshot(p.Bounds()) }

// AwaitPixel waits until a pixel of the window has a colour.
func (p *Program) AwaitPixel(x, y int, want color.RGBA) {
	p.t.Helper()
	Until(p.t, "a colour at "+image.Pt(x, y).String(), func() bool { return p.Picture().RGBAAt(x, y) == want })
}

// Resize asks for a new size, as dragging a corner would.
func (p *Program) Resize(width, height int) {
	p.t.Helper()
	const both = xproto.ConfigWindowWidth | xproto.ConfigWindowHeight
	Check(p.t, xproto.ConfigureWindowChecked(p.conn, p.window, both, []uint32{uint32(width), uint32(height)}).Check())
}

// ClickClose sends the window the message that its close button sends.
func (p *Program) ClickClose() {
	p.t.Helper()
	message := xproto.ClientMessageEvent{
		Format: 32,
		Window: p.window,
		Type:   p.atom("WM_PROTOCOLS"),
		Data:   xproto.ClientMessageDataUnionData32New([]uint32{uint32(p.atom("WM_DELETE_WINDOW")), 0, 0, 0, 0}),
	}
	Check(p.t, xproto.SendEventChecked(p.conn, false, p.window, 0, string(message.Bytes())).Check())
}

// ID is the window's number, as xdotool takes it.
func (p *Program) ID() string { return strconv.Itoa(int(p.window)) }

// Output is all that the program has printed.
func (p *Program) Output() string {
	output, err := os.ReadFile(p.log)
	Check(p.t, err)
	return string(output)
}

// ExitCode waits for the program to end.
func (p *Program) ExitCode() int {
	p.t.Helper()
	Until(p.t, "the program to end", p.ended)
	return p.cmd.ProcessState.ExitCode()
}

// Kill ends the program with no chance to clean up.
func (p *Program) Kill() {
	_ = p.Process.Kill() // The program may have ended already.
	<-p.exited
}

func (p *Program) ended() bool {
	select {
	case <-p.exited:
		return true
	default:
		return false
	}
}
