package game_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"snake/internal/control"
	"snake/internal/game/gametest"
	"snake/internal/game/route"
	"snake/internal/view/scene"
)

func (m *monkey) pressUsefulKey() {
	key, _ := control.ParseKey(anyOf(m,
		"Up", "Up", "Down", "Down", "Down", "Down", "Left", "Left", "Right", "Right", "Right",
		"Enter", "Enter", "Enter", "Enter", "Enter", "Escape", "Escape", "Space", "Space", "Backspace", "Delete",
		"E", "H", "R", "Z", "W", "I", "1", "3", "4", "5", "6", "9", "0", ",", ".",
	))
	m.input(control.Input{Kind: control.KeyPressed, Key: control.Keystroke{Position: key, Repeat: m.oneIn(12)}})
}

func (m *monkey) pressAnyKey() {
	key := control.Keystroke{
		Position: control.Key(m.random.IntN(256)), Ctrl: m.oneIn(6), Alt: m.oneIn(6), Shift: m.oneIn(6),
	}
	m.input(control.Input{Kind: control.KeyPressed, Key: key})
}

func (m *monkey) pressChord() {
	if m.oneIn(2) {
		m.Clipboard = anyOf(m, oddTexts()...)
	}
	key := control.Keystroke{Ctrl: true, Shift: m.oneIn(5)}
	key.Position = anyOf(m, control.KeyV, control.KeyV, control.KeyC, control.KeyZ, control.KeyY, control.KeyS)
	m.input(control.Input{Kind: control.KeyPressed, Key: key})
}

func (m *monkey) pressPadButton() {
	in := control.Input{Kind: control.PadPressed, Pad: anyOf(m, 1, 1, 1, 2, 3, 4)}
	if m.oneIn(6) {
		in.Action = control.None
		in.Button = 1 + m.random.IntN(8)
	} else {
		in.Action = anyOf(m,
			control.Up, control.Down, control.Down, control.Left, control.Right, control.Confirm, control.Confirm,
			control.Back, control.Menu, control.Pause, control.PauseOnly, control.StepBack, control.StepOn,
		)
		in.Repeat = in.Action.Steers() && m.oneIn(6)
	}
	m.input(in)
}

// tapSomething aims at a shape, because most pixels do nothing.
func (m *monkey) tapSomething() {
	shapes := m.Shapes()
	if len(shapes) == 0 {
		return
	}
	rect := shapes[m.random.IntN(len(shapes))].Rect
	at := rect.Min.Add(rect.Max).Div(2)
	m.input(control.Input{Kind: control.Pressed, At: at, Finger: m.oneIn(2)})
	m.input(control.Input{Kind: control.Released, At: at})
}

// usePointer presses, moves and releases in any order, and also outside the window.
func (m *monkey) usePointer() {
	const beyond = 30
	size := m.UI.View.Pixels
	in := control.Input{
		Kind: anyOf(m,
			control.Pressed, control.Pressed, control.Pointed, control.Pointed, control.Pointed,
			control.Released, control.Released, control.RightClicked, control.Scrolled,
		),
		At:     image.Pt(m.random.IntN(size.X+2*beyond)-beyond, m.random.IntN(size.Y+2*beyond)-beyond),
		Action: anyOf(m, control.Up, control.Down, control.Left, control.Right),
	}
	if m.oneIn(2) {
		in.Finger = true
		in.FingerID = anyOf[int64](m, 1, 1, 2)
	}
	m.input(in)
}

func (m *monkey) typeText() {
	text := anyOf(m, "", "a", " ", "í", "庭", "\x00", "\xff", "%s", "\n", strings.Repeat("W", 50))
	m.input(control.Input{Kind: anyOf(m, control.Typed, control.Typed, control.Composing), Text: text})
}

func (m *monkey) actAsTheDesktop() {
	in := control.Input{Kind: anyOf(m,
		control.PadFound, control.PadFound, control.PadLost, control.PadLost, control.FocusLost, control.FocusLost,
		control.LayoutChanged, control.Dropped, control.Dropped, control.Dropped, control.Closed,
		0, // an event that is no input
	)}
	switch in.Kind {
	case control.PadFound, control.PadLost:
		in.Pad = 1 + m.random.IntN(4)
		in.PadType = anyOf(m, control.XboxPad, control.PlayStationPad, control.NintendoPad, control.PlainJoystick)
	case control.Dropped:
		in.Path = anyOf(m, slices.Concat(m.files, m.storedFiles())...)
	}
	m.input(in)
}

func (m *monkey) resizeWindow() {
	size := anyOf(m,
		image.Pt(1, 1), image.Pt(40, 900), image.Pt(900, 40), image.Pt(320, 240), image.Pt(480, 800),
		image.Pt(640, 480), image.Pt(700, 700), image.Pt(700, 700), image.Pt(800, 480), image.Pt(1920, 1080),
	)
	m.note("resize to " + size.String())
	m.Resize(scene.View{Pixels: size, Scale: anyOf(m, 1, 1, 1.5, 2)})
	m.Settle()
}

// wait lets ticks pass, and the results of the disk arrive. Now and then it waits until the next day.
func (m *monkey) wait() {
	pause := anyOf(m, time.Second, time.Second, time.Second, time.Minute, 24*time.Hour)
	m.note("wait " + pause.String())
	m.Computer.Clock = m.Computer.Clock.Add(pause)
	m.Run(anyOf(m, 1, 3, 10, 60))
	m.Store.Flush()
	m.Settle()
}

func (m *monkey) takeShortcut() {
	if len(m.zoo.shortcuts) == 0 {
		return
	}
	to := m.zoo.shortcuts[m.random.IntN(len(m.zoo.shortcuts))]
	m.note(fmt.Sprintf("go to %T%+v", to, to))
	m.UI.Nav.Go(route.Home{})
	if to != (route.Home{}) {
		m.UI.Nav.Go(to)
	}
	m.Settle()
}

func (m *monkey) fillOrFreeDisk() {
	if m.oneIn(4) {
		m.note("fill the disk")
		gametest.FillDisk(m.Player)
	} else if m.Computer.DiskIsFull {
		m.note("free the disk")
		gametest.FreeDisk(m.Player)
	}
}
