package rig

import (
	"cmp"
	_ "embed" // for go:embed
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

//go:embed preload/pad.c
var padSource string

// Button is a button of a game controller, by SDL's number for it.
type Button int

// The buttons.
const (
	A      Button = 0
	B      Button = 1
	X      Button = 2
	Y      Button = 3
	Select Button = 4
	Start  Button = 6
	RB     Button = 10
	Up     Button = 11
	Down   Button = 12
	Left   Button = 13
	Right  Button = 14
)

// Hat is where a joystick's hat points, by SDL's number for it.
type Hat int

// The hat's directions.
const (
	HatUp Hat = 1 << iota
	HatRight
	HatDown
	HatLeft
)

// Model is a kind of pad or stick.
type Model struct {
	Mapped              bool // SDL knows it as a game controller
	Hats, Axes, Buttons int
	Vendor              int  // Zero stands for one that SDL does not know.
	Product             int  // SDL 2.26 cannot match a mapping to a product ID of zero.
	Pedal               bool // The second axis rests at its end.
	Serial              int  // Zero means that it has no serial number.
}

// Gamepad is an ordinary pad.
func Gamepad(product, serial int) Model {
	return Model{Mapped: true, Axes: 6, Buttons: 15, Product: product, Serial: serial}
}

func (m Model) plugCommand() string {
	kind := 0 // SDL_JOYSTICK_TYPE_UNKNOWN
	if m.Mapped {
		kind = 1 // SDL_JOYSTICK_TYPE_GAMECONTROLLER
	}
	vendor := cmp.Or(m.Vendor, 0xf055)
	rest := 0
	if m.Pedal {
		rest = math.MinInt16
	}
	return fmt.Sprintf("plug %d %d %d %d %d %d %d %d",
		kind, m.Hats, m.Axes, m.Buttons, vendor, m.Product, m.Serial, rest)
}

// PrintMotors is a NAME=value word that gives a program's pads motors. They print each change, as in
// "motors1:c000,8000 ": the pad's product ID, and the strengths of its heavy and its light motor.
const PrintMotors = "RIG_PAD_MOTORS=1"

// Pad is SDL's virtual joystick, inside an unmodified program.
type Pad struct {
	*hub
	index int
	model Model
}

// NewPad makes an ordinary pad that is not yet plugged in.
func (d *Desktop) NewPad() *Pad {
	d.t.Helper()
	return d.NewPads(Gamepad(1, 0))[0]
}

// NewPads makes up to eight pads for one program, not yet plugged in.
func (d *Desktop) NewPads(models ...Model) (pads []*Pad) {
	d.t.Helper()
	shared := d.newHub(padSource, "RIG_PAD_SOCKET")
	for i, model := range models {
		pads = append(pads, &Pad{shared, i, model})
	}
	return pads
}

// PluggedIn is the NAME=value words to start a program with these pads attached.
func (d *Desktop) PluggedIn(models ...Model) []string {
	d.t.Helper()
	plugs := "RIG_PAD_AT_START="
	for i, model := range models {
		plugs += fmt.Sprintf("%d %s;", i, model.plugCommand())
	}
	return []string{d.preload(padSource), plugs}
}

// Compile builds C source against SDL, and returns the path of the result.
func (d *Desktop) Compile(source string, flags ...string) string {
	d.t.Helper()
	output := filepath.Join(d.t.TempDir(), "compiled")
	words := append([]string{"cc", "-O2", "-Wall", "-Werror", "-pthread", "-o", output, "-xc", "-"}, flags...)
	words = append(words, "-DSDL_DISABLE_IMMINTRIN_H") // Those headers take most of the time to compile.
	cc := d.Command(append(words, strings.Fields(d.Run("pkg-config", "--cflags", "--libs", "sdl2"))...)...)
	cc.Stdin = strings.NewReader(source)
	if complaints, err := cc.CombinedOutput(); err != nil {
		d.t.Fatalf("cc: %v\n%s", err, complaints)
	}
	return output
}

// AtStart is the NAME=value words to start a program with this pad already plugged in.
func (p *Pad) AtStart() []string {
	return append(slices.Clone(p.Env), fmt.Sprintf("RIG_PAD_AT_START=%d %s;", p.index, p.model.plugCommand()))
}

// Plug connects the pad.
func (p *Pad) Plug() { p.do(p.model.plugCommand()) }

// Unplug pulls it out.
func (p *Pad) Unplug() { p.do("unplug") }

// Press taps buttons one after another.
func (p *Pad) Press(buttons ...Button) {
	for _, b := range buttons {
		p.Hold(b)
		p.Release(b)
	}
}

// Hold presses a button until Release.
func (p *Pad) Hold(b Button) { p.do(fmt.Sprint("button ", b, " 1")) }

// Release lets go of a button.
func (p *Pad) Release(b Button) { p.do(fmt.Sprint("button ", b, " 0")) }

// Tap holds a button for a set time, whether the program notices or not.
func (p *Pad) Tap(b Button, held time.Duration) {
	p.do(fmt.Sprint("tap ", b, " ", held.Milliseconds()))
}

// Tilt moves one axis of the left stick, from -32768 to 32767.
func (p *Pad) Tilt(axis, value int) { p.do(fmt.Sprint("axis ", axis, " ", value)) }

// Flick pushes the hat one way after another.
func (p *Pad) Flick(directions ...Hat) {
	for _, direction := range directions {
		p.do(fmt.Sprint("hat 0 ", direction))
		p.do("hat 0 0")
	}
}

func (p *Pad) do(command string) { p.send(fmt.Sprint(p.index, " ", command)) }
