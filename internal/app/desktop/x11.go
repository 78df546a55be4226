// Package desktop finds out what SDL does not tell about an X display.
package desktop

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// PlainDPI is the dots an inch that desktops give for a scale of 1.
const PlainDPI = 96

// Desktop describes a display.
type Desktop struct {
	Scale         float64 // pixels in a point, where the window system does not do the scaling
	WindowManager bool
	GPU           bool // OpenGL would run on hardware

	conn *xgb.Conn // nil unless it is an X display
}

// Open looks at the display that SDL's video driver is using.
func Open(videoDriver string) *Desktop {
	d := &Desktop{Scale: 1, WindowManager: true, GPU: videoDriver != "dummy" && videoDriver != "offscreen"}
	if videoDriver != "x11" {
		return d
	}
	conn, err := connect()
	if err != nil {
		return d
	}
	root := xproto.Setup(conn).DefaultScreen(conn).Root
	d.conn = conn
	d.Scale = scaleFrom(string(d.property(root, "RESOURCE_MANAGER")))
	d.WindowManager = len(d.property(root, "_NET_SUPPORTING_WM_CHECK")) > 0
	d.GPU = hasGPU(extensions(conn), fileExists) && os.Getenv("LIBGL_ALWAYS_SOFTWARE") != "1"
	return d
}

// Close lets go of the display.
func (d *Desktop) Close() {
	if d.conn != nil {
		d.conn.Close()
	}
}

// Fullscreen reports whether the window manager has an X window in full screen.
func (d *Desktop) Fullscreen(window uint32) bool {
	if d.conn == nil {
		return false
	}
	fullscreen := d.atom("_NET_WM_STATE_FULLSCREEN")
	const atomSize = 4
	for state := range slices.Chunk(d.property(xproto.Window(window), "_NET_WM_STATE"), atomSize) {
		if len(state) == atomSize && xproto.Atom(xgb.Get32(state)) == fullscreen {
			return true
		}
	}
	return false
}

// hasGPU judges without loading OpenGL, which costs 60 MB even when it turns
// out to be emulated. Both a device and the server's access to it are needed:
// VNC and Xvfb emulate on a machine that has one.
func hasGPU(extensions []string, exists func(pattern string) bool) bool {
	has := func(name string) bool { return slices.Contains(extensions, name) }
	return has("NV-GLX") || exists("/dev/dxg") || (has("DRI3") || has("DRI2")) && exists("/dev/dri/renderD*")
}

func fileExists(pattern string) bool {
	matches, _ := filepath.Glob(pattern)
	return len(matches) > 0
}

// scaleFrom reads Xft.dpi, which desktops set to 96 times their scale.
func scaleFrom(resources string) float64 {
	for line := range strings.Lines(resources) {
		if value, found := strings.CutPrefix(line, "Xft.dpi:"); found {
			dpi, err := strconv.ParseFloat(strings.TrimSpace(value), 64)
			if err == nil && dpi >= PlainDPI && dpi <= 8*PlainDPI {
				return math.Round(dpi/PlainDPI*4) / 4
			}
		}
	}
	return 1
}

func (d *Desktop) atom(name string) xproto.Atom {
	reply, err := xproto.InternAtom(d.conn, true, uint16(len(name)), name).Reply()
	if err != nil || reply == nil {
		return xproto.AtomNone
	}
	return reply.Atom
}

func (d *Desktop) property(window xproto.Window, name string) []byte {
	atom := d.atom(name)
	if atom == xproto.AtomNone {
		return nil
	}
	reply, err := xproto.GetProperty(d.conn, false, window, atom, xproto.GetPropertyTypeAny, 0, 1<<16).Reply()
	if err != nil || reply == nil {
		return nil
	}
	return reply.Value
}

func extensions(conn *xgb.Conn) (present []string) {
	for _, name := range []string{"DRI2", "DRI3", "NV-GLX"} {
		reply, err := xproto.QueryExtension(conn, uint16(len(name)), name).Reply()
		if err == nil && reply != nil && reply.Present {
			present = append(present, name)
		}
	}
	return present
}
