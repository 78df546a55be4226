package input

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"io"
	"net"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// The objects of a short talk with the compositor, which must be numbered in
// the order that they are made. The seats follow.
const (
	displayID uint32 = iota + 1
	registryID
	listedID // answers once every global has been listed
	firstSeatID
)

// Opcodes and values from wayland.xml.
const (
	displaySync        = 0
	displayGetRegistry = 1
	registryBind       = 0
	registryGlobal     = 0
	seatCapabilities   = 0
	keyboardCapability = 2
)

const (
	headerSize = 8
	// seatInterface is a string as it is sent: its length comes before it.
	seatInterface = "wl_seat\x00"
	// answerWithin bounds how long a stuck compositor can hold up the game.
	answerWithin = time.Second
)

// waylandHasKeyboard asks the compositor whether there is a keyboard, which
// SDL knows but does not tell.
func waylandHasKeyboard() (bool, error) {
	socket := cmp.Or(os.Getenv("WAYLAND_DISPLAY"), "wayland-0")
	if !filepath.IsAbs(socket) {
		socket = filepath.Join(os.Getenv("XDG_RUNTIME_DIR"), socket)
	}
	conn, err := net.DialTimeout("unix", socket, answerWithin)
	if err != nil {
		return false, err
	}
	defer func() { _ = conn.Close() }()
	if err := conn.SetDeadline(time.Now().Add(answerWithin)); err != nil {
		return false, err
	}
	return askSeats(conn)
}

func askSeats(conn io.ReadWriter) (keyboard bool, err error) {
	globals, err := roundTrip(conn, request(displayID, displayGetRegistry, words(registryID)), listedID)
	if err != nil {
		return false, err
	}
	var binds []byte
	next := firstSeatID
	seat := append(words(uint32(len(seatInterface))), seatInterface...)
	for _, m := range globals {
		if m.object == registryID && m.opcode == registryGlobal && bytes.HasPrefix(m.body[4:], seat) {
			const version = 1
			binds = append(binds, request(registryID, registryBind, slices.Concat(m.body[:4], seat, words(version, next)))...)
			next++
		}
	}
	answers, err := roundTrip(conn, binds, next)
	return slices.ContainsFunc(answers, message.offersKeyboard), err
}

// message is an event from the compositor. All those met here have a body.
type message struct {
	object uint32
	opcode uint16
	body   []byte
}

func (m message) offersKeyboard() bool {
	return m.object >= firstSeatID && m.opcode == seatCapabilities && binary.NativeEndian.Uint32(m.body)&keyboardCapability != 0
}

// roundTrip sends requests and collects all that they lead to. The end is
// marked by a new object, done.
func roundTrip(conn io.ReadWriter, requests []byte, done uint32) (events []message, err error) {
	if _, err := conn.Write(append(requests, request(displayID, displaySync, words(done))...)); err != nil {
		return nil, err
	}
	for {
		m, err := readMessage(conn)
		if err != nil || m.object == done {
			return events, err
		}
		events = append(events, m)
	}
}

func readMessage(conn io.Reader) (message, error) {
	var header struct{ Object, SizeAndOpcode uint32 }
	if err := binary.Read(conn, binary.NativeEndian, &header); err != nil {
		return message{}, err
	}
	size := int(header.SizeAndOpcode>>16) - headerSize
	if size < 4 {
		return message{}, errors.New("a Wayland event with no body")
	}
	m := message{object: header.Object, opcode: uint16(header.SizeAndOpcode), body: make([]byte, size)}
	_, err := io.ReadFull(conn, m.body)
	return m, err
}

func request(object, opcode uint32, body []byte) []byte {
	return append(words(object, uint32(headerSize+len(body))<<16|opcode), body...)
}

func words(values ...uint32) (encoded []byte) {
	for _, value := range values {
		encoded = binary.NativeEndian.AppendUint32(encoded, value)
	}
	return encoded
}
