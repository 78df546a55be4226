package input

import (
	"encoding/binary"
	"net"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"

	"snake/tools/rig"
)

// compositor answers as one with an output and two seats. Only the second can have a keyboard.
type compositor struct {
	keyboard atomic.Bool
	talks    atomic.Int32
}

func (c *compositor) serve(listener net.Listener) {
	for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
		for m, err := readMessage(conn); err == nil; m, err = readMessage(conn) {
			_, _ = conn.Write(c.answer(m))
		}
		_ = conn.Close()
		c.talks.Add(1)
	}
}

func (c *compositor) answer(m message) []byte {
	first, last := binary.NativeEndian.Uint32(m.body), binary.NativeEndian.Uint32(m.body[len(m.body)-4:])
	global := func(name, length uint32, padded string) []byte {
		return request(last, 0, slices.Concat(words(name, length), []byte(padded), words(1)))
	}
	const pointer, pointerAndKeyboard = 1, 3
	switch {
	case m.object == 1 && m.opcode == 1: // get_registry
		return slices.Concat(global(7, 10, "wl_output\x00\x00\x00"), global(8, 8, "wl_seat\x00"), global(9, 8, "wl_seat\x00"))
	case m.object == 1: // sync
		return request(last, 0, words(0))
	case first == 7 || first == 9 && c.keyboard.Load(): // an output's first event is no seat's
		return request(last, 0, words(pointerAndKeyboard))
	}
	return request(last, 0, words(pointer))
}

func TestUnfocusedPadPlaysOnWaylandOnlyWithNoKeyboard(t *testing.T) {
	d := desktop(t)
	listener, err := net.Listen("unix", filepath.Join(d.Home, "w"))
	rig.Check(t, err)
	defer func() { _ = listener.Close() }()
	var c compositor
	go c.serve(listener)

	pad := d.NewPad()
	expect := listen(t, d, "wayland", append(pad.Env, "XDG_RUNTIME_DIR="+d.Home, "WAYLAND_DISPLAY=w")...)
	pad.Plug()
	pad.Press(rig.A)
	expect("+1 1:Confirm")

	c.keyboard.Store(true)
	pad.Press(rig.B)
	rig.Until(t, "a second question", func() bool { return c.talks.Load() == 2 })
	c.keyboard.Store(false)
	pad.Press(rig.Y)
	expect("1:Pause")
}
