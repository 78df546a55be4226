package input

import (
	"fmt"
	"image"
	"log"
	"os"
	"strings"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/control"
	"snake/tools/rig"
)

// TestMain lets the tests start this binary as a program that pads can be plugged into.
func TestMain(m *testing.M) {
	if driver := os.Getenv("PRINT_PADS_AS_ON"); driver != "" {
		printPads(driver)
	}
	m.Run()
}

// printPads prints what pads do. As on Wayland, it has a window without the focus.
func printPads(driver string) {
	if err := sdl.Init(sdl.INIT_VIDEO); err != nil {
		log.Fatal(err)
	}
	if driver == "wayland" {
		if _, err := sdl.CreateWindow("", 0, 0, 10, 10, sdl.WINDOW_HIDDEN); err != nil {
			log.Fatal(err)
		}
	}
	source := Open(driver, testWindow{})
	source.SetSensitivity(control.Sensitivity(os.Getenv("SENSITIVITY")))
	connected, err := source.StartPads()
	if err != nil {
		log.Fatal(err)
	}
	for _, found := range connected {
		printInput(found)
	}
	for {
		source.Wait(Forever)
		for event, ok := source.Poll(); ok; event, ok = source.Poll() {
			printInput(event.Input)
			rumbleFor(source, event.Input)
		}
	}
}

func printInput(in control.Input) {
	types := map[control.PadType]string{
		control.PlayStationPad: "(PS)", control.PlayStation3Pad: "(PS3)",
		control.NintendoPad: "(Nintendo)", control.PlainJoystick: "(plain)",
	}
	switch {
	case in.Kind == control.PadFound:
		fmt.Printf("+%d%s ", in.Pad, types[in.PadType])
	case in.Kind == control.PadLost:
		fmt.Printf("-%d ", in.Pad)
	case in.Kind != control.PadPressed, in.Repeat: // A busy machine may hold any direction long enough to repeat it.
	case in.Twin:
		fmt.Printf("%d:twin ", in.Pad)
	case in.Button != 0:
		fmt.Printf("%d:#%d ", in.Pad, in.Button)
	default:
		fmt.Printf("%d:%v ", in.Pad, in.Action)
	}
}

type testWindow struct{}

func (testWindow) Density() float64 { return 1 }

func (testWindow) Pixels() image.Point { return image.Pt(800, 480) }

func desktop(t *testing.T) *rig.Desktop {
	t.Helper()
	t.Parallel()
	return rig.NewBareDesktop(t, 64, 64)
}

// listen starts printPads. What it returns checks all that was printed since the last check.
func listen(t *testing.T, d *rig.Desktop, driver string, env ...string) (expect func(want string)) {
	t.Helper()
	p := d.Start(append(env, "SDL_VIDEODRIVER=x11", "PRINT_PADS_AS_ON="+driver, os.Args[0])...)
	seen := 0
	return func(want string) {
		t.Helper()
		rig.Until(t, want, func() bool { return len(strings.Fields(p.Output()[seen:])) >= len(strings.Fields(want)) })
		got := p.Output()[seen:]
		seen += len(got)
		if strings.TrimSpace(got) != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	}
}

func TestPadsGetTheirNumbersBack(t *testing.T) {
	for name, models := range map[string][]rig.Model{
		"two models":             {rig.Gamepad(1, 0), rig.Gamepad(2, 0)},
		"one model with serials": {rig.Gamepad(1, 111), rig.Gamepad(1, 222)},
	} {
		t.Run(name, func(t *testing.T) {
			d := desktop(t)
			pads := d.NewPads(models...)
			first, second := pads[0], pads[1]
			expect := listen(t, d, "x11", first.Env...)
			first.Plug()
			second.Plug()
			first.Unplug()
			second.Unplug()
			expect("+1 +2 -1 -2")
			second.Plug()
			first.Plug()
			second.Press(rig.A)
			first.Press(rig.B)
			expect("+2 +1 2:Confirm 1:Back")
		})
	}
}

func TestTwinsAndASpare(t *testing.T) {
	d := desktop(t)
	pads := d.NewPads(rig.Gamepad(1, 0), rig.Gamepad(1, 0), rig.Gamepad(2, 0))
	first, twin, spare := pads[0], pads[1], pads[2]
	expect := listen(t, d, "x11", first.Env...)
	first.Plug()
	twin.Plug()
	twin.Unplug()
	twin.Plug()
	expect("+1 +2 -2 +2")
	first.Unplug()
	spare.Plug()
	first.Plug()
	expect("-1 +1 +3")
}

func TestJoystickWithNoMapping(t *testing.T) {
	d := desktop(t)
	stick := d.NewPads(rig.Model{Hats: 1, Axes: 2, Buttons: 12, Product: 1})[0]
	expect := listen(t, d, "x11", stick.Env...)
	stick.Plug()
	stick.Flick(rig.HatUp, rig.HatRight, rig.HatDown, rig.HatLeft)
	expect("+1(plain) 1:Up 1:Right 1:Down 1:Left")
	stick.Tilt(0, 32767)
	stick.Tilt(0, 0)
	stick.Tilt(1, -32768)
	expect("1:Right 1:Up")
	stick.Press(11, 0, 1)
	expect("1:#12 1:#1 1:#2")
	stick.Unplug()
	stick.Plug()
	stick.Press(0)
	expect("-1 +1(plain) 1:#1")
}

func TestAPadTellsWhatIsPrintedOnItsButtons(t *testing.T) {
	made := func(vendor, product int) rig.Model {
		model := rig.Gamepad(product, 0)
		model.Vendor = vendor
		return model
	}
	const microsoft, sony, nintendo = 0x045e, 0x054c, 0x057e
	d := desktop(t)
	env := d.PluggedIn(made(microsoft, 0x028e), made(sony, 0x05c4), made(sony, 0x0268), made(nintendo, 0x2009))
	listen(t, d, "x11", env...)("+1 +2(PS) +3(PS3) +4(Nintendo)")
}

func TestATriggerIsAButtonWithNoAction(t *testing.T) {
	const leftTrigger = 4
	d := desktop(t)
	pad := d.NewPad()
	expect := listen(t, d, "x11", pad.Env...)
	pad.Plug()
	for _, pull := range []int{-32768, 32767, 30000, -32768, 32767} {
		pad.Tilt(leftTrigger, pull)
	}
	pad.Press(rig.A)
	expect("+1 1:None 1:None 1:Confirm")
}

func TestPadsAtTheStartAreFoundButPedalsAreNot(t *testing.T) {
	d := desktop(t)
	pedals, stick := rig.Model{Axes: 3, Product: 1}, rig.Model{Hats: 1, Buttons: 2, Product: 2}
	pad := d.NewPads(rig.Model{}, rig.Model{}, rig.Model{}, rig.Gamepad(4, 0))[3]
	expect := listen(t, d, "x11", append(pad.Env, d.PluggedIn(pedals, stick, rig.Gamepad(3, 0))...)...)
	expect("+1(plain) +2")
	pad.Plug()
	pad.Press(rig.A)
	expect("+3 3:Confirm")
}

func TestOnWaylandAnUnfocusedPadPlaysUntilAKeyboardIsSeen(t *testing.T) {
	d := desktop(t)
	pad := d.NewPad()
	expect := listen(t, d, "wayland", pad.Env...)
	pad.Plug()
	pad.Press(rig.A)
	expect("+1 1:Confirm")
}

func TestOnWaylandAPadIsIgnoredOnceTheFocusHasLeft(t *testing.T) {
	source := Source{pads: pads{checkFocus: true}}
	source.translate(&sdl.WindowEvent{Event: sdl.WINDOWEVENT_FOCUS_GAINED})
	// This process has no window with the focus.
	if in := source.pads.press(0, control.Confirm); in.Kind != control.NoInput {
		t.Errorf("got %+v", in)
	}
}

func TestSelectIsNotY(t *testing.T) {
	d := desktop(t)
	pad := d.NewPad()
	expect := listen(t, d, "x11", pad.Env...)
	pad.Plug()
	pad.Press(rig.Select, rig.Y)
	expect("+1 1:PauseOnly 1:Pause")
}

func TestAPadWithNoStartOpensTheMenuByAnotherButton(t *testing.T) {
	d := desktop(t)
	fourButtons := rig.Model{Mapped: true, Axes: 2, Buttons: 4, Product: 2}
	twoButtons := rig.Model{Mapped: true, Axes: 2, Buttons: 2, Product: 3}
	pads := d.NewPads(rig.Gamepad(1, 0), fourButtons, twoButtons)
	expect := listen(t, d, "x11", pads[0].Env...)
	for _, pad := range pads {
		pad.Plug()
	}
	pads[0].Press(rig.X, rig.Start)
	pads[1].Press(rig.X, rig.B)
	pads[2].Press(rig.A, rig.B)
	expect("+1 +2 +3 1:None 1:Menu 2:Menu 2:Back 3:Confirm 3:Menu")
}

func TestAnAxisCountsOnceItHasBeenAtItsCentre(t *testing.T) {
	d := desktop(t)
	wheel := d.NewPads(rig.Model{Axes: 2, Buttons: 4, Product: 1, Pedal: true})[0]
	expect := listen(t, d, "x11", wheel.Env...)
	wheel.Plug()
	wheel.Tilt(0, 10000)
	wheel.Tilt(0, 32767)
	expect("+1(plain) 1:Right")
	wheel.Tilt(0, 0)
	wheel.Tilt(1, -24000)
	wheel.Tilt(1, 0)
	wheel.Tilt(1, 32767)
	expect("1:Down")
}

func TestAStickThatIsPushedAcrossAndHeldStillPresses(t *testing.T) {
	d := desktop(t)
	pad := d.NewPad()
	expect := listen(t, d, "x11", pad.Env...)
	pad.Plug()
	pad.Tilt(0, 32767)
	expect("+1 1:Right")
	pad.Tilt(0, -32768)
	expect("1:Left")
}

func TestASensitiveStickPressesAtHalfItsTravel(t *testing.T) {
	d := desktop(t)
	pad := d.NewPad()
	expect := listen(t, d, "x11", append(pad.Env, "SENSITIVITY=high")...)
	pad.Plug()
	pad.Tilt(0, 16384)
	expect("+1 1:Right")
}
