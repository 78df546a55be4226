package game

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"snake/internal/control"
	"snake/internal/game/route"
	"snake/internal/modes/match"
	"snake/internal/view/widget"
)

func (p *player) isOnHome() bool {
	return p.top() == p.background() && p.top().Title() == p.ui.T("Home")
}

// fromHome goes to Home by keys, and then chooses items. A label that ends in + opens that tile's options.
func (p *player) fromHome(labels ...string) {
	p.t.Helper()
	for tries := 0; !p.isOnHome(); tries++ {
		if tries == 10 {
			p.t.Fatalf("no way Home from %q", p.text())
		}
		if layout := p.layout(); layout != nil && controlIndex(layout, p.ui.T("Home")) >= 0 {
			p.choose(p.ui.T("Home"))
		} else {
			p.press("Escape")
		}
	}
	for _, label := range labels {
		tile, options := strings.CutSuffix(label, "+")
		p.moveTo(tile)
		if options {
			p.press("Space")
		} else {
			p.press("Enter")
		}
	}
}

// selectedOnHome is the title of the item under Home's cursor. It is empty for the button that has only a globe.
func (p *player) selectedOnHome() string {
	for _, shape := range p.shapes() {
		colours := p.canvas.Theme()
		if shape.Text != "" && (shape.Ink == colours.Accent || shape.Ink == colours.AccentInk) {
			return shape.Text
		}
	}
	return ""
}

// moveOnHome walks along each row of Home in turn.
func (p *player) moveOnHome(title string) {
	p.t.Helper()
	for step := range 200 {
		if p.selectedOnHome() == title {
			return
		}
		if step%8 == 7 {
			p.press("Down")
		} else {
			p.press("Right")
		}
	}
	p.t.Fatalf("no %q on Home: %q", title, p.text())
}

func onHome(c *Config) { c.Start = route.Home{} }

func TestTheOpeningBoardInvitesThePlayerHome(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.sees("Esc: Home")
	p.press("Escape")
	p.sees("Today", "Mazes", "Arcade", "Versus", "Classic", "Records", "Replays", "Make your own", "Settings", "Quit")
	p.doesNotSee("Continue")
	p.press("Escape", "Right")
	if p.Pace() == 0 {
		t.Errorf("an arrow did not start Classic: %q", p.text())
	}
}

func TestAStartOnHomeHasNoBoardToGoBackTo(t *testing.T) {
	p := newPlayer(t, match.Classic, onHome)
	p.press("Escape")
	if !p.isOnHome() {
		t.Errorf("Esc led to %q", p.text())
	}
}

func TestHomeReflowsAndKeepsClearOfTheEdges(t *testing.T) {
	wanted := map[image.Point]int{{1920, 1080}: 3, {800, 480}: 3, {700, 700}: 2, {480, 800}: 2, {320, 240}: 1}
	for size, columns := range wanted {
		p := newPlayer(t, match.Classic, onHome)
		p.resize(size.X, size.Y)
		safe := image.Rectangle{size.Div(20), size.Sub(size.Div(20))}
		lefts := map[int]bool{}
		for _, shape := range p.shapes() {
			if shape.Text != "" && !shape.Rect.Inset(shape.TextSize/2).In(safe) {
				t.Errorf("%v: %q is at %v", size, shape.Text, shape.Rect)
			}
			if slices.Contains([]string{"Today", "Puzzles", "Mazes", "Arcade", "Versus", "Classic"}, shape.Text) {
				lefts[shape.Rect.Min.X] = true
			}
		}
		if len(lefts) != columns {
			t.Errorf("%v: tiles begin at %v, want %d columns", size, lefts, columns)
		}
		if _, moving := p.canvas.Frame(p.ui.Clock); moving || p.Pace() != 0 {
			t.Errorf("%v: Home is not at rest", size)
		}
		p.choose("Quit")
		if !p.hasQuit || p.ticks == 0 {
			t.Errorf("%v: quit: %v, after %d ticks", size, p.hasQuit, p.ticks)
		}
	}
}

func TestHomeContinuesThePausedGameAndListsTheOthers(t *testing.T) {
	p := newPlayer(t, match.Walls)
	p.reachScore(2)
	p.fromHome("Classic")
	p.reachScore(7)
	p.fromHome()
	p.sees("Continue", "Classic · score 7", "High score 7")
	p.choose("Continue")
	p.sees("Size 7", "Paused")
	p.fromHome("Continue+", "Walls")
	p.sees("Score 2", "Paused")
	p.wantWaiting(2, 7)
}

func TestATilesOptionsAreOneTapAway(t *testing.T) {
	p := newPlayer(t, match.Classic, onHome)
	p.resize(1920, 1080)
	p.click("Walls")
	p.click("Walls")
	if p.board().Mode != match.Walls || p.gameIsCovered() {
		t.Errorf("got %q", p.text())
	}
}

func TestThePauseMenuIsShortAndExplainsTheGameInHand(t *testing.T) {
	p := newPlayer(t, match.Arcade, withTwists("mirror,keys"))
	p.press("Escape")
	var labels []string
	for _, row := range p.panel().Rows {
		if row.Kind == widget.Item && row.Label != "Copy code" {
			labels = append(labels, row.Label)
		}
	}
	if want := []string{"Resume", "Restart", "How to play", "Settings", "Home"}; !slices.Equal(labels, want) {
		t.Errorf("got %q", labels)
	}
	p.choose("How to play")
	p.sees("Eat apples", "Mirror", "Keys")
	p.doesNotSee("Poison")
}

func TestAStrayRLosesNoRun(t *testing.T) {
	p := newPlayer(t, match.Walls)
	for _, score := range []int{4, 1, 2} {
		p.reachScore(score)
		p.press("R")
		p.sees("Score 0", fmt.Sprint("continue Walls, score ", score))
	}
	p.wantWaiting(2, 4)
}

func TestRSteersIfThePlayerHasBoundIt(t *testing.T) {
	p := newPlayer(t, match.Walls, func(c *Config) { c.Settings.Keys[control.Right][1].Key = control.KeyR })
	p.press("Down", "R")
	p.run(1)
	p.wantHead(5, 5)
}

func TestRDoesNotEndARoundBetweenRivals(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.ui.Nav.Go(route.NewGame{Setup: match.Setup{Mode: match.Versus}})
	p.run(countdownSeconds + 1)
	p.press("R")
	if p.board().Steps() != 2 {
		t.Errorf("the round is at step %d", p.board().Steps())
	}
}

func TestALanguageIsFoundWithoutReading(t *testing.T) {
	p := newPlayer(t, match.Classic, onHome, speaking("ja"))
	p.choose("") // the globe
	p.sees("English", "Deutsch")
	p.choose("Deutsch")
	p.sees("Einstellungen")
	if !p.isOnHome() || p.savedSettings().Language != "de" {
		t.Errorf("saved %q, and shows %q", p.savedSettings().Language, p.text())
	}
}

func TestAStepDownNeverRaisesTheSize(t *testing.T) {
	p := newPlayer(t, match.Classic, func(c *Config) { c.Settings.Size = 50 })
	p.fromHome("Settings", "Display")
	p.moveTo("Size")
	p.press("Left")
	p.sees("50%")
}

func TestSettingsDoNotSayTurnBasedBetweenRivals(t *testing.T) {
	p := newPlayer(t, match.Classic, func(c *Config) { c.Settings.TurnBased = true })
	p.ui.Nav.Go(route.NewGame{Setup: match.Setup{Mode: match.Versus}})
	p.press("Escape")
	p.choose("Settings")
	p.doesNotSee("Turn-based")
	p.press("Right")
	if !p.settings.TurnBased || p.settings.VersusSpeed != 8 {
		t.Errorf("got %+v", p.settings.Settings)
	}
}

func TestASpeedChosenOnHomeLeavesThePausedGameItsOwn(t *testing.T) {
	p := newPlayer(t, match.Walls)
	p.reachScore(2)
	p.fromHome("Settings", "Speed")
	p.doesNotSee("starts a new game")
	p.fromHome("Continue")
	p.sees("Score 2", "Paused")
	if p.board().Speed != 6 || p.settings.Speed != 8 {
		t.Errorf("the game has speed %d, and the setting is %d", p.board().Speed, p.settings.Speed)
	}
}

func TestALongPageOfTextIsReadFromTheTopByKeys(t *testing.T) {
	p := newPlayer(t, match.Arcade, func(c *Config) { c.Settings.Arcade.Twists = 1<<10 - 1 })
	p.resize(320, 240)
	p.press("Escape")
	p.choose("How to play")
	p.sees("Eat apples")
	read := p.text()
	for range 20 {
		p.press("Down")
		read += p.text()
	}
	for _, twist := range p.board().Variant.Twists.List() {
		if !strings.Contains(read, twist.Title) {
			t.Errorf("%s was never in view", twist.Title)
		}
	}
	p.sees("Back")
	for range 20 {
		p.press("Up")
		if strings.Contains(p.text(), "Eat apples") {
			return
		}
	}
	t.Errorf("Up never reaches the top: %q", p.text())
}
