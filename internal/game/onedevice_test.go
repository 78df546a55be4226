package game

import (
	"image"
	"math/rand/v2"
	"regexp"
	"testing"

	"snake/internal/control"
	"snake/internal/game/route"
	"snake/internal/modes/match"
)

// keyboardWords finds the name of a key, or a row that needs the clipboard.
const keyboardWords = `\b(Arrows|WASD|Esc\b|Enter:|Space:|Backspace|Ctrl|F11|Paste|Copy result|Copy as|clipboard)`

// wander makes random moves from Home, and fails if the screen ever shows one of the unwanted words.
func (p *player) wander(unwanted string, move func(*rand.Rand)) {
	p.t.Helper()
	words := regexp.MustCompile(unwanted)
	random := rand.New(rand.NewPCG(1, 1))
	reported := map[string]bool{}
	for range 100 {
		p.ui.Nav.Go(route.Home{})
		for range 30 {
			move(random)
			p.run(random.IntN(4))
			for _, shape := range p.shapes() {
				if words.MatchString(shape.Text) && !reported[shape.Text] {
					reported[shape.Text] = true
					p.t.Errorf("%q is shown in %q", shape.Text, p.text())
				}
			}
		}
	}
}

func TestAPlayStationPadAloneIsToldOfNoOtherDevice(t *testing.T) {
	const xboxWords = `\b([ABXY]|LB|RB|Start):|\b(Tap|tap|Swipe)\b`
	buttons := []control.Action{
		control.Up, control.Down, control.Down, control.Left, control.Right, control.Right,
		control.Confirm, control.Confirm, control.Back, control.Menu, control.Pause, control.StepOn,
	}
	p := newPlayer(t, match.Classic, onAHandheld(control.PlayStationPad))
	p.wander(keyboardWords+"|"+xboxWords, func(random *rand.Rand) { p.pressPad(1, buttons[random.IntN(len(buttons))]) })
}

func TestAFingerAloneIsToldOfNoOtherDevice(t *testing.T) {
	const padWords = `\b([ABXY]|LB|RB|Start):|D-pad`
	p := newPlayer(t, match.Classic, onATablet)
	p.wander(keyboardWords+"|"+padWords, func(random *rand.Rand) {
		from := image.Pt(random.IntN(700), random.IntN(700))
		to := from
		switch random.IntN(8) {
		case 0:
			from = image.Pt(25, 675) // the corner button
			to = from
		case 1:
			to = image.Pt(random.IntN(700), random.IntN(700))
		}
		p.finger(1, control.Pressed, from)
		p.finger(1, control.Pointed, to)
		p.finger(1, control.Released, to)
	})
}
