// Package desktop finds out what SDL does not tell about an X display.
package desktop

import (
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// Facts describes a display.
type Facts struct {
	Scale         float64 // pixels in a point, where the window system does not do the scaling
	WindowManager bool
	GPU           bool // OpenGL would run on hardware
}

// Probe looks at the display that SDL's video driver is using.
func Probe(videoDriver string) Facts {
	facts := Facts{Scale: 1, WindowManager: true, GPU: videoDriver != "dummy" && videoDriver != "offscreen"}
	if videoDriver != "x11" {
		return facts
	}
	xgb.Logger.SetOutput(io.Discard)
	conn, err := xgb.NewConn()
	if err != nil {
		return facts
	}
	defer conn.Close()
	facts.Scale = scaleFrom(string(rootProperty(conn, "RESOURCE_MANAGER")))
	facts.WindowManager = len(rootProperty(conn, "_NET_SUPPORTING_WM_CHECK")) > 0
	facts.GPU = hasGPU(extensions(conn), fileExists) && os.Getenv("LIBGL_ALWAYS_SOFTWARE") != "1"
	return facts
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
			if dpi, err := strconv.ParseFloat(strings.TrimSpace(value), 64); err == nil && dpi >= 96 && dpi <= 8*96 {
				return math.Round(dpi/96*4) / 4
			}
		}
	}
	return 1
}

func rootProperty(conn *xgb.Conn, name string) []byte {
	atom, err := xproto.InternAtom(conn, true, uint16(len(name)), name).Reply()
	if err != nil || atom == nil || atom.Atom == xproto.AtomNone {
		return nil
	}
	root := xproto.Setup(conn).DefaultScreen(conn).Root
	property, err := xproto.GetProperty(conn, false, root, atom.Atom, xproto.GetPropertyTypeAny, 0, 1<<16).Reply()
	if err != nil || property == nil {
		return nil
	}
	return property.Value
}

func extensions(conn *xgb.Conn) (present []string) {
	for _, name := range []string{"DRI2", "DRI3", "NV-GLX"} {
		if reply, err := xproto.QueryExtension(conn, uint16(len(name)), name).Reply(); err == nil && reply != nil && reply.Present {
			present = append(present, name)
		}
	}
	return present
}
