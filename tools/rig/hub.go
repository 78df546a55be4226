package rig

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"time"
)

// hub is the connection to a library that is preloaded into a program. All the program's pads share one.
type hub struct {
	// Env is the NAME=value words to start the program with.
	Env []string
	// SocketEnv is the one word of Env that a program needs if it loads its own build of the library.
	SocketEnv string

	t        T
	listener *net.UnixListener
	conn     net.Conn
}

// newHub listens on a socket. The library reads the socket's path from the named variable.
func (d *Desktop) newHub(source, variable string) *hub {
	d.t.Helper()
	socket := filepath.Join(d.t.TempDir(), "s")
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Name: socket})
	Check(d.t, err)
	d.t.Cleanup(func() { _ = listener.Close() })
	h := &hub{SocketEnv: variable + "=" + socket, t: d.t, listener: listener}
	h.Env = []string{d.preload(source), h.SocketEnv}
	return h
}

// preload compiles a library, and returns the NAME=value word that loads it into a program.
func (d *Desktop) preload(source string) string {
	d.t.Helper()
	return "LD_PRELOAD=" + d.Compile(source, "-shared", "-fPIC")
}

// send gives the library a command, and waits for its answer.
func (h *hub) send(command string) {
	h.t.Helper()
	var err error
	if h.conn == nil {
		Check(h.t, h.listener.SetDeadline(time.Now().Add(timeout)))
		h.conn, err = h.listener.Accept()
		Check(h.t, err)
	}
	Check(h.t, h.conn.SetDeadline(time.Now().Add(timeout)))
	_, _ = fmt.Fprintln(h.conn, command)
	// Only silence is a failure: a command may have made the program quit.
	if _, err = h.conn.Read(make([]byte, 1)); os.IsTimeout(err) {
		h.t.Fatalf("the program never read %q", command)
	}
}
