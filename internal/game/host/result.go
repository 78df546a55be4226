package host

import (
	"image"
	"image/color"
	"time"

	"snake/internal/game/route"
	"snake/internal/modes/trial"
	"snake/internal/player/replay"
	"snake/internal/sfx"
	"snake/internal/view/kit"
	"snake/internal/view/look"
)

// Result is how a game has ended. The host makes the card from it, and adds Play again, Watch and Home.
type Result struct {
	Headline string     // the good news if there is any, and otherwise the cause
	Ink      color.RGBA // of the headline, if it names a player
	Score    string     // is drawn large
	Notes    []string   // short phrases for one line, such as how far the next medal is
	Figure   kit.Node   // below that line: the medals, or a table of players

	Onward  *kit.Control // takes the place of Play again as the likeliest choice
	Lesson  *kit.Control // goes before Watch
	Buttons []kit.Node   // the game's own few others
	Replay  replay.Game  // what Watch shows, or nil

	Celebration Celebration
	Look        look.Look       // animates the card's arrival and the confetti
	Avoid       image.Rectangle // such as the crash
	Admire      bool            // the board stays uncovered for a moment
	Delay       time.Duration   // a look that animates shows the card so much later, though its keys work at once
}

// Celebration is how much there is to celebrate. Its zero value is nothing.
type Celebration struct {
	Confetti int
	Trophy   bool
	Medal    trial.Medal // shown in place of the trophy
	Sound    sfx.Sound
}

// NewBest celebrates a score.
func NewBest() Celebration { return Celebration{Confetti: 40, Sound: sfx.Cheer} }

// SmallWin celebrates a level that is done, or a medal.
func SmallWin(medal trial.Medal) Celebration {
	return Celebration{Confetti: 30 + 15*int(medal), Trophy: true, Medal: medal, Sound: sfx.Cheer}
}

// BigWin celebrates a match, a full board or a group of levels.
func BigWin() Celebration { return Celebration{Confetti: 110, Trophy: true, Sound: sfx.Fanfare} }

// FinalWin celebrates the last of all levels.
func FinalWin() Celebration { return Celebration{Confetti: 200, Trophy: true, Sound: sfx.Fanfare} }

// resultButtons lists the buttons of a game's result, the likeliest first.
func (s *Screen) resultButtons(result Result) (buttons []kit.Node) {
	ui := s.ui
	if result.Onward != nil {
		result.Onward.Plate = kit.Bright
		buttons = append(buttons, result.Onward, kit.Button(ui.T("Play again"), s.playAgain))
	} else {
		buttons = append(buttons, kit.Primary(ui.T("Play again"), s.playAgain))
	}
	if result.Lesson != nil {
		buttons = append(buttons, result.Lesson)
	}
	if s.IsUnrecorded() {
		return append(buttons, kit.Button(s.game.About().Leave, ui.Nav.Back))
	}
	if result.Replay != nil {
		buttons = append(buttons, kit.Button(ui.T("Watch"), func() { ui.Nav.Go(route.Watch{Game: result.Replay}) }))
	}
	buttons = append(buttons, result.Buttons...)
	return append(buttons, kit.Button(ui.T("Home"), func() { ui.Nav.Go(route.Home{}) }))
}
