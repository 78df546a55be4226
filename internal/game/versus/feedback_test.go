package versus_test

import (
	"fmt"
	"image"
	"reflect"
	"slices"
	"testing"

	"snake/internal/control"
	"snake/internal/game/gametest"
	"snake/internal/modes/bot"
	"snake/internal/modes/match"
	"snake/internal/sfx"
	"snake/internal/view/garden"
	"snake/internal/view/scene"
	"snake/internal/world"
)

// iconsOnScreen lists where an icon is drawn.
func iconsOnScreen(p *gametest.Player, icon garden.Icon) (places []image.Rectangle) {
	shapes := slices.Clone(p.Shapes())
	p.UI.Looks.Art.Icon(icon, true)(p.Canvas, image.Rect(0, 0, 9, 9))
	withIcon := p.Canvas.Scene().Shapes
	for _, shape := range shapes {
		if reflect.DeepEqual(shape.Drawing, withIcon[len(withIcon)-1].Drawing) {
			places = append(places, shape.Rect)
		}
	}
	return places
}

func TestTheLastTenSecondsAreCountedAndMarked(t *testing.T) {
	for _, mode := range []match.Mode{match.Feast, match.Together} {
		p := gametest.NewPlayer(t, mode)
		p.Press("Enter")
		p.Run(gametest.CountdownSeconds)
		isUrgent := func(s scene.Shape) bool { return s.Fill == p.Canvas.Theme().Alert }
		if slices.ContainsFunc(p.Shapes(), isUrgent) {
			t.Errorf("%s begins with an urgent clock", mode)
		}
		counted := 0
		for !p.Board().Over() {
			p.Heard = nil
			p.Run(1)
			if slices.Contains(p.Heard, sfx.Pip) && slices.ContainsFunc(p.Shapes(), isUrgent) {
				p.Sees(fmt.Sprintf("0:%02d", 10-counted))
				counted++
			}
		}
		if counted != 10 {
			t.Errorf("%s counted %d seconds", mode, counted)
		}
	}
}

func TestTheLeaderOfAFeastWearsTheCrown(t *testing.T) {
	p := gametest.NewPlayer(t, match.Feast, seated(match.Arrows, match.HardBot))
	p.Press("Enter")
	if crowns := iconsOnScreen(p, garden.CrownIcon); crowns != nil {
		t.Errorf("equal snakes have crowns at %v", crowns)
	}
	p.Run(100)
	crowns := iconsOnScreen(p, garden.CrownIcon)
	if leader, _ := p.Board().Leader(); leader != 1 || len(crowns) != 1 || crowns[0].Min.X < p.UI.View.Pixels.X/4 {
		t.Errorf("snake %d leads, and the crowns are at %v", leader, crowns)
	}
}

func TestATeamWearsTheCrownOnceItHasPassedItsBest(t *testing.T) {
	home := gametest.NewComputer(t)
	first := home.Launch(t, match.Together, seated(match.Arrows, match.EasyBot))
	first.Press("Enter")
	gametest.PlayToResult(first)
	first.CloseWindow()
	best := first.Board().Score()

	p := home.Launch(t, match.Together, seated(match.Arrows, match.HardBot))
	p.Press("Enter")
	for p.Board().Score() <= best {
		if iconsOnScreen(p, garden.CrownIcon) != nil || p.Board().Over() {
			t.Fatalf("the team has %d against a best of %d, in %q", p.Board().Score(), best, p.Text())
		}
		p.Run(5)
	}
	if len(iconsOnScreen(p, garden.CrownIcon)) != 1 {
		t.Errorf("no crown for %d against a best of %d", p.Board().Score(), best)
	}
}

func TestAnAssistedSnakeIsMarkedInTheLobbyAndInPlay(t *testing.T) {
	p := gametest.NewPlayer(t, match.Versus)
	if shields := iconsOnScreen(p, garden.ShieldIcon); shields != nil {
		t.Errorf("nobody is assisted, but there are shields at %v", shields)
	}
	for _, label := range []string{"assist Blue", "Play"} {
		p.Choose(label)
		shields := iconsOnScreen(p, garden.ShieldIcon)
		if len(shields) != 1 || shields[0].Min.X < p.UI.View.Pixels.X/2 {
			t.Errorf("after %s, the shields are at %v", label, shields)
		}
	}
}

func TestEachPadRumblesOnlyForItsOwnSnake(t *testing.T) {
	p := gametest.Family(t, 2)
	p.ChooseByPad(1, "Feast", "White", "Play") // with a bot, whose bites nobody feels
	felt := map[gametest.Rumble]bool{}
	for !p.Board().Over() {
		for snake := range 2 {
			if p.Board().Steps() < 200 && p.Board().World.Snake(snake).Alive() { // After that, both run into walls.
				chaseApple(p, snake)
			}
		}
		before := [2]world.Snake{*p.Board().World.Snake(0), *p.Board().World.Snake(1)}
		p.Felt = nil
		p.Run(1)
		var want []gametest.Rumble
		for snake := range before {
			switch now := p.Board().World.Snake(snake); {
			case before[snake].Alive() && !now.Alive():
				want = append(want, gametest.Rumble{Pad: snake + 1, Strength: control.FirmRumble})
			case now.Apples() > before[snake].Apples():
				want = append(want, gametest.Rumble{Pad: snake + 1, Strength: control.LightRumble})
			}
		}
		if !slices.Equal(p.Felt, want) {
			t.Fatalf("at step %d the pads felt %v, want %v", p.Board().Steps(), p.Felt, want)
		}
		for _, rumble := range want {
			felt[rumble] = true
		}
	}
	if len(felt) != 4 {
		t.Errorf("each pad should have felt a bite and a crash, but they felt only %v", felt)
	}
}

// chaseApple steers a snake by its pad, as a bot would.
func chaseApple(p *gametest.Player, snake int) {
	turn := (&bot.Hard{Random: world.NewRandom(1)}).Turn(p.Board().World, snake)
	for _, action := range control.Directions() {
		if action.Dir() == turn {
			p.PressPad(snake+1, action)
		}
	}
}
