package puzzles

import (
	"fmt"
	"image"

	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/modes/puzzle"
	"snake/internal/sfx"
	"snake/internal/view/kit"
	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/view/theme"
	"snake/internal/world"
)

// board is an attempt as it is shown, whether it is played or watched.
type board struct {
	puzzles *Puzzles
	ui      *screen.UI
	attempt puzzle.Attempt
	move    look.Move // the latest

	ground look.Ground
	par    int // or 0 while it is not known
}

func (p *Puzzles) newBoard(attempt puzzle.Attempt) *board {
	b := &board{puzzles: p, ui: p.UI}
	b.jumpTo(attempt)
	b.ground = p.Chapters.GroundOf(b.puzzle().ID())
	if level, found := p.Chapters.WithID(b.puzzle().ID()); found {
		b.par = level.Content.Par
	}
	return b
}

func (b *board) state() puzzle.State { return b.attempt.State() }

func (b *board) puzzle() *puzzle.Puzzle { return b.state().Puzzle() }

func (b *board) name() string { return b.puzzles.Chapters.Name(b.puzzle()) }

// look is that of the mazes. A puzzle's look remembers nothing, so it is chosen afresh and follows the settings.
func (b *board) look() look.Look { return b.ui.Looks.OfMode(match.Maze) }

func (b *board) theme() theme.Theme { return b.look().Theme(b.ui.Looks.Theme()) }

// jumpTo shows another attempt at once.
func (b *board) jumpTo(attempt puzzle.Attempt) {
	b.attempt = attempt
	b.move = look.Move{After: snapshotOf(attempt.State())}
}

// step makes a move or bumps, with its sounds or without.
func (b *board) step(dir world.Dir, audible bool) puzzle.Outcome {
	before := b.move.After
	attempt, outcome := b.attempt.Move(dir)
	b.attempt = attempt
	b.move = moveOf(before, attempt.State(), dir, outcome)
	b.move.Since = b.ui.Clock
	if !audible {
		return outcome
	}
	for _, sound := range soundsOf(outcome, b.look().Traits().RichSounds) {
		b.ui.PlaySound(sound)
	}
	return outcome
}

// soundsOf lists the sounds of a move. A look without rich sounds has one for all that is taken, and none for a portal.
func soundsOf(outcome puzzle.Outcome, rich bool) (sounds []sfx.Sound) {
	switch {
	case outcome.Refused():
		return []sfx.Sound{sfx.Bump}
	case !rich && (outcome.Ate || outcome.TookKey):
		return []sfx.Sound{sfx.Crunch}
	case outcome.Ate:
		sounds = append(sounds, sfx.Bite)
	case outcome.TookKey:
		sounds = append(sounds, sfx.Unlock)
	case outcome.Pushed:
		sounds = append(sounds, sfx.Push)
	case !outcome.Portal || !rich:
		sounds = append(sounds, sfx.Move)
	}
	if outcome.Portal && rich {
		sounds = append(sounds, sfx.Portal)
	}
	return sounds
}

// summary is the score line as a sentence.
func (b *board) summary() string {
	return fmt.Sprintf("%s, %s", b.name(), b.ui.Moves(b.attempt.MoveCount()))
}

func (b *board) parText() string {
	if b.par == 0 {
		return ""
	}
	return b.ui.F("Par %d", b.par)
}

// asSeen describes the puzzle to the look.
func (b *board) asSeen() look.Game {
	moves := b.ui.Moves(b.attempt.MoveCount())
	score := look.Score{
		Title:   b.name(),
		Phrases: []string{b.name(), moves},
		Points:  moves,
		Target:  b.parText(),
		Note:    b.ui.F("Length %d", b.state().FullLength()),
		Ahead:   b.rolledUp() > 0, // the length cannot be seen yet, so it stands out
	}
	if fruit := b.puzzle().Start().FruitLeft(); fruit > 0 {
		score.Count = fmt.Sprintf("%d/%d", fruit-b.state().FruitLeft(), fruit)
	}
	if keys := b.puzzle().Start().KeysLeft(); keys > 0 {
		score.Keys = fmt.Sprintf("%d/%d", keys-b.state().KeysLeft(), keys)
	}
	return look.Game{Move: &b.move, Ground: b.ground, Score: score}
}

// captionArea has room for two lines, above the buttons.
func (b *board) captionArea() image.Rectangle {
	area := b.ui.BarArea()
	return scene.RectAt(area.Min.X, area.Min.Y-3*b.ui.View.SmallText(), area.Dx(), 3*b.ui.View.SmallText())
}

// view is the window, with room below the board for a caption.
func (b *board) view() scene.View {
	view := b.ui.View
	view.Footer = view.BetweenStrips().Max.Y - b.captionArea().Min.Y
	return view
}

// draw begins the canvas, and adds the board and its score line.
func (b *board) draw(c *scene.Canvas, arrow world.Dir) {
	c.Begin(b.view(), b.theme())
	game := b.asSeen()
	game.Arrow = arrow
	b.look().Draw(c, game)
	b.drawRolledUp(c)
}

// drawCaption writes a line below the board.
func (b *board) drawCaption(c *scene.Canvas, words string, urgent bool) {
	large := kit.Text{Words: words, Align: kit.Centre, OneLine: true}
	if urgent {
		large.Ink = kit.Accent
	}
	small := large
	small.Size = kit.Small
	kit.Place(kit.FirstThatFits(large, small), b.captionArea(), b.ui.View, b.ui.Font).Draw(c)
}

func (b *board) cellArea(cell world.Cell) image.Rectangle {
	return b.look().CellArea(b.asSeen(), b.view(), b.theme(), cell)
}

// dirTowards is the direction from the head to a point in the head's row or column, or else world.None.
func (b *board) dirTowards(at image.Point) world.Dir {
	head := b.cellArea(b.state().Head())
	inRow := at.Y >= head.Min.Y && at.Y < head.Max.Y
	inColumn := at.X >= head.Min.X && at.X < head.Max.X
	switch {
	case inRow == inColumn, !at.In(b.view().BetweenStrips()):
		return world.None
	case inRow && at.X < head.Min.X:
		return world.West
	case inRow:
		return world.East
	case at.Y < head.Min.Y:
		return world.North
	}
	return world.South
}
