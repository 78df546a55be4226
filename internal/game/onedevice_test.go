package game_test

import (
	"image"
	"math/rand/v2"
	"regexp"
	"testing"

	"snake/internal/control"
	"snake/internal/game/gametest"
	"snake/internal/game/route"
	"snake/internal/modes/match"
)

// keyboardWords finds the name of a key, or a row that needs the clipboard.
const keyboardWords = `\b(Arrows|WASD|Esc\b|Enter:|Space:|Backspace|Ctrl|F11|Paste|Copy result|Copy as|clipboard)`

// wander makes random moves from Home, and fails if the screen ever shows one of the unwanted words.
func wander(p *gametest.Player, unwanted string, move func(*rand.Rand)) {
	p.T.Helper()
	words := regexp.MustCompile(unwanted)
	random := rand.New(rand.NewPCG(1, 1))
	reported := map[string]bool{}
	for range 100 {
		p.UI.Nav.Go(route.Home{})
		for range 30 {
			move(random)
			p.Run(random.IntN(4))
			for _, shape := range p.Shapes() {
				if words.MatchString(shape.Text) && !reported[shape.Text] {
					reported[shape.Text] = true
					p.T.Errorf("%q is shown in %q", shape.Text, p.Text())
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
	p := gametest.NewPlayer(t, match.Classic, gametest.OnAHandheld(control.PlayStationPad))
	wander(
		p,
		keyboardWords+"|"+xboxWords,
		func(random *rand.Rand) { p.PressPad(1, buttons[random.IntN(len(buttons))]) },
	)
}

func TestAFingerAloneIsToldOfNoOtherDevice(t *testing.T) {
	const padWords = `\b([ABXY]|LB|RB|Start):|D-pad`
	p := gametest.NewPlayer(t, match.Classic, gametest.OnATablet)
	wander(p, keyboardWords+"|"+padWords, func(random *rand.Rand) {
		from := image.Pt(random.IntN(700), random.IntN(700))
		to := from
		switch random.IntN(8) {
		case 0:
			from = image.Pt(25, 675) // the corner button
			to = from
		case 1:
			to = image.Pt(random.IntN(700), random.IntN(700))
		}
		p.Finger(1, control.Pressed, from)
		p.Finger(1, control.Pointed, to)
		p.Finger(1, control.Released, to)
	})
}
