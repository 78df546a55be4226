package puzzles_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"snake/internal/game/gametest"
	"snake/internal/modes/match"
	"snake/internal/text/locale"
	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/world"
)

// boardArea is where the puzzle in play lies, given its columns and rows.
func boardArea(p *gametest.Player, columns, rows int) image.Rectangle {
	board := &world.Board{Columns: columns, Rows: rows}
	seen := look.Game{Move: &look.Move{After: look.Snapshot{Board: board}}}
	p.Draw(p.Canvas)
	cell := func(x, y int) image.Rectangle {
		return p.UI.Looks.OfMode(match.Maze).CellArea(seen, p.Canvas.View(), *p.Canvas.Theme(), world.Cell{X: x, Y: y})
	}
	return cell(0, 0).Union(cell(columns-1, rows-1))
}

func TestTheCaptionAndTheButtonsFitTheSmallestWindow(t *testing.T) {
	for _, language := range locale.Languages() {
		p := gametest.NewPuzzler(t, gametest.Speaking(language))
		p.ResizeTo(320, 240)
		check := func() {
			p.Draw(p.Canvas)
			below := image.Rect(0, p.Canvas.View().BetweenStrips().Max.Y, 320, 240)
			var seen []scene.Shape
			for _, shape := range p.Shapes() {
				if isPlate := shape.Border > 0; isPlate && shape.Rect.Max.Y > below.Max.Y {
					t.Errorf("%v: a button at %v leaves the window", language, shape.Rect)
				}
				if shape.Text == "" || !shape.Rect.Overlaps(below) {
					continue
				}
				middle := shape.Rect.Min.Add(shape.Rect.Max).Div(2)
				overlaps := slices.ContainsFunc(seen, func(s scene.Shape) bool { return middle.In(s.Rect) })
				if !shape.Rect.In(below.Inset(-1)) || overlaps {
					t.Errorf("%v: %q at %v does not fit in %v", language, shape.Text, shape.Rect, below)
				}
				seen = append(seen, shape)
			}
			p.Sees("|"+p.UI.T("Menu")+"|", "|"+p.UI.T("Restart")+"|", "|"+p.UI.T("Hint"))
		}
		check()
		gametest.MakeMoves(p, "RL")
		check()
		gametest.TakeFirstHint(p)
		check()
		for chapter := 2; chapter <= 5; chapter++ {
			gametest.OpenPuzzle(p, gametest.ShippedPuzzle(chapter, 1))
			check()
		}
	}
}

func TestAFingerFindsEachButton(t *testing.T) {
	const fingertip = 44
	p := gametest.NewPuzzler(t)
	p.ResizeTo(480, 800)
	p.Stroke(image.Pt(1, 1))
	var plates int
	for _, shape := range p.Shapes() {
		if shape.Text == "" && shape.Rect.Min.Y >= p.UI.BarArea().Min.Y && shape.Radius > 0 {
			plates++
			if min(shape.Rect.Dx(), shape.Rect.Dy()) < fingertip {
				t.Errorf("a button is %v", shape.Rect.Size())
			}
		}
	}
	if plates != 5 {
		t.Errorf("there are %d buttons", plates)
	}
}

func TestTheTagLeavesASmallSnakeInView(t *testing.T) {
	rows := slices.Repeat([]string{"#" + strings.Repeat(".", 38) + "#"}, 30)
	rows[0] = strings.Repeat("#", 40)
	rows[29] = rows[0]
	rows[5] = "#....S" + strings.Repeat(".", 32) + "E#"
	p := gametest.NewPuzzler(t)
	p.ResizeTo(640, 480)
	gametest.OpenPuzzle(p, drawnPuzzle(t, rows...))
	cell := cellsOf(p, 40, 30)
	for _, move := range []struct {
		letter, tag string
		body        []image.Point
	}{{"", "+2", []image.Point{cell(5, 5)}}, {"U", "+1", []image.Point{cell(5, 5), cell(5, 4)}}} {
		gametest.MakeMoves(p, move.letter)
		p.Sees(move.tag)
		for _, shape := range p.Shapes() {
			covers := func(at image.Point) bool { return at.In(shape.Rect) }
			if shape.Text == move.tag && slices.ContainsFunc(move.body, covers) {
				t.Errorf("%s at %v covers the snake at %v", move.tag, shape.Rect, move.body)
			}
		}
	}
}
