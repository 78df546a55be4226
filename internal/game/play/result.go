package play

import (
	"strconv"

	"snake/internal/game/host"
	"snake/internal/game/words"
	"snake/internal/modes/match"
	"snake/internal/modes/trial"
	"snake/internal/player/replay"
	"snake/internal/view/kit"
	"snake/internal/world"
)

// Result tells how a game for one player has ended. Good news is the headline, and otherwise the cause.
func (g *Game) Result() host.Result {
	ui := g.UI
	result := g.BareResult()
	result.Score = strconv.Itoa(g.Score())
	result.Avoid = g.look.CrashArea(g.asSeen(), ui.View, g.Theme())
	result.Admire = g.isFull()
	result.Buttons = []kit.Node{g.copyButton()}
	result.Lesson = g.practiseButton()

	cause := causeOf(g.World.Snake(0).Crash().Into, ui.Words)
	result.Headline, result.Celebration = g.headline()
	if result.Headline == "" {
		result.Headline, cause = cause, ""
	}
	if g.retry != nil {
		result.Celebration = host.Celebration{}
		result.Notes = []string{ui.T("Practice does not count")}
	}
	if g.Friend.Known {
		result.Notes = append(result.Notes, g.friendsScore())
	}
	result.Notes = append(result.Notes, g.nextMedalNote(), g.BestNote(), cause)
	if goal, known := g.goal(); known {
		result.Figure = ui.MedalBar(goal.Medals, g.Score(), max(goal.Held, g.Medal()))
	}
	return result
}

// BareResult has what the results of all matches share.
func (g *Game) BareResult() host.Result {
	result := host.Result{Look: g.look}
	if g.Steps() <= replay.MaxSteps {
		result.Replay = replay.Of(g.Match)
	}
	return result
}

// isFull reports whether a lone snake has won by filling the board.
func (b *Board) isFull() bool {
	return b.Over() && b.Players() == 1 && b.Level == nil && b.World.Snake(0).Alive()
}

// headline is the best that can be said of the game, or nothing.
func (g *Game) headline() (headline string, celebration host.Celebration) {
	ui := g.UI
	goal, _ := g.goal()
	newMedal := g.Medal() > goal.Held
	if newMedal {
		celebration = host.SmallWin(g.Medal())
	} else if g.IsNewBest() {
		celebration = host.NewBest()
	}
	switch {
	case g.isFull():
		return ui.T("You win!"), host.BigWin()
	case g.World.Snake(0).Alive():
		return ui.T("Maze cleared!"), host.SmallWin(g.Medal())
	case g.Verdict() == match.Won:
		return ui.T("You won!"), host.SmallWin(g.Medal())
	case g.Verdict() == match.Tied:
		return ui.T("You tied"), celebration
	case g.IsNewBest():
		return ui.T("New best!"), celebration
	case newMedal:
		return ui.MedalNews(g.Medal()), celebration
	}
	return "", celebration
}

// IsNewBest is false for the first score of a table, which had nothing to beat.
func (g *Game) IsNewBest() bool { return !g.IsUnrecorded() && g.recorder.IsRecord() && g.ToBeat > 0 }

// BestNote names the best score, unless this game is the first of its table.
func (g *Game) BestNote() string {
	switch {
	case g.ToBeat == 0:
		return ""
	case g.IsNewBest():
		return g.UI.F("Best was %d", g.ToBeat)
	}
	return g.UI.F("Best %d", g.ToBeat)
}

// nextMedalNote tells how far the target is that the score line names.
func (g *Game) nextMedalNote() string {
	next, target := g.nextMedal()
	if next == trial.NoMedal || target <= g.Score() {
		return ""
	}
	return g.UI.MoreFor(next, target-g.Score())
}

func causeOf(obstacle world.Obstacle, texts *words.Words) string {
	switch obstacle {
	case world.Wall:
		return texts.T("You hit the wall")
	case world.Itself:
		return texts.T("You ran into yourself")
	case world.Rival:
		return texts.T("You ran into another snake")
	case world.Reflection:
		return texts.T("You ran into your reflection")
	case world.Rock:
		return texts.T("You hit a stone")
	case world.Skin:
		return texts.T("You ran into your old skin")
	case world.Lock:
		return texts.T("That apple was still locked")
	}
	return ""
}
