package play

import (
	"image"
	"strconv"
	"time"

	"snake/internal/game/devices"
	"snake/internal/modes/match"
	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

func (b *board) standings() (standings []look.Standing) {
	for i, score := range b.Scores() {
		snake := b.World.Snake(i)
		standing := look.Standing{Text: strconv.Itoa(score), Out: !snake.Alive()}
		if !b.Kind().Timed {
			standing.Text = strconv.Itoa(snake.Apples())
			standing.Wins = score
			standing.WinsNeeded = match.RoundsToWin
		}
		standings = append(standings, standing)
	}
	if b.Kind().Timed {
		standings = append(standings, look.Standing{Text: b.timeLeft(), Clock: true})
	}
	return standings
}

// teamScoreLine has the one score that a team shares, the record for a team of its size, and the time that is left.
func (b *board) teamScoreLine() look.Score {
	score := look.Score{Phrases: b.phrases(), Count: strconv.Itoa(b.Score()), Clock: b.timeLeft()}
	if b.toBeat > 0 {
		score.Best = b.ui.F("Best %d", b.highScore())
		score.Phrases = append(score.Phrases, score.Best)
	}
	return score
}

// timeLeft is rounded up, so that 0:00 is the end.
func (b *board) timeLeft() string { return minutes(b.Time(b.World.StepsLeft()) + time.Second - 1) }

// drawNameTags puts the name of each seat beside its snake's head. People's tags are filled, so that they stand out.
func (b *board) drawNameTags(c *scene.Canvas) {
	const textSize = 22 // in points
	view := c.View()
	game := b.asSeen()
	for i, seat := range b.Seats {
		snake := b.World.Snake(i)
		if !snake.Alive() {
			continue
		}
		colour := c.Theme().Rivals[i]
		size, style := widget.Label(c, b.ui.Devices.SeatName(seat), float64(view.Px(textSize)))
		style.Fill = c.Theme().Surface
		style.Ink = colour
		style.Border = view.Px(2)
		style.Edge = colour
		if devices.IsPerson(seat) {
			style.Fill = colour
			style.Ink = c.Theme().Surface
			style.Edge = c.Theme().Surface
		}
		head := b.look.CellArea(game, view, b.theme(), snake.Head())
		c.Put(tagPlace(head, size, c.Window()), style)
	}
}

// tagPlace is above or below a head, on the side away from the countdown in the middle.
// It keeps to the head's half of the window, so that the tags of neighbours do not overlap.
func tagPlace(head image.Rectangle, size image.Point, window image.Rectangle) image.Rectangle {
	middle := window.Size().Div(2)
	gap := head.Dy() // The tail may be in the cell beside the head.
	top := head.Max.Y + gap
	if head.Min.Y < middle.Y {
		top = head.Min.Y - gap - size.Y
	}
	half := window
	if head.Min.X < middle.X {
		half.Max.X = middle.X - 1
	} else {
		half.Min.X = middle.X + 1
	}
	left := (head.Min.X + head.Max.X - size.X) / 2
	left = max(half.Min.X, min(left, half.Max.X-size.X))
	top = max(half.Min.Y, min(top, half.Max.Y-size.Y))
	return scene.RectAt(left, top, size.X, size.Y)
}

// drawRoundResult draws the banner between two rounds.
func (b *board) drawRoundResult(c *scene.Canvas) {
	winner, _ := b.World.Outcome()
	if winner < 0 {
		widget.Banner(c, b.ui.T("A drawn round"), c.Theme().Accent)
		return
	}
	widget.Banner(c, b.ui.F("%s wins the round", b.ui.ColourName(winner)), c.Theme().Rivals[winner])
}
