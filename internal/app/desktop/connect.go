package desktop

import (
	"io"
	"net"
	"os"
	"strings"

	"github.com/jezek/xgb"
)

// connect opens the display. In a container, a local one may have only its abstract socket, which xgb does not try.
func connect() (*xgb.Conn, error) {
	xgb.Logger.SetOutput(io.Discard)
	conn, err := xgb.NewConn()
	displayAndScreen, isLocal := strings.CutPrefix(os.Getenv("DISPLAY"), ":")
	if err == nil || !isLocal {
		return conn, err
	}
	display, _, _ := strings.Cut(displayAndScreen, ".")
	socket, err := net.Dial("unix", "@/tmp/.X11-unix/X"+display)
	if err != nil {
		return nil, err
	}
	conn, err = xgb.NewConnNet(socket)
	if err != nil {
		_ = socket.Close() // The first error says more.
	}
	return conn, err
}
