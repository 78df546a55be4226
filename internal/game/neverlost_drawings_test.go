package game_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"snake/internal/game/gametest"
	"snake/internal/game/route"
	"snake/internal/game/workshop"
)

// openADrawing opens a new maze, a new puzzle, or one of the last drawings in the folder.
func (s *sitting) openADrawing() {
	s.UI.Nav.Go(route.Home{})
	s.UI.Nav.Go(route.MakeYourOwn{})
	s.Settle()
	for range s.random.IntN(5) {
		s.Press("Left")
	}
	s.Press("E")
	if gametest.OpenEditor(s.Player) == nil {
		s.Press("Enter")
	}
}

func (s *sitting) draw() {
	if s.Top() != gametest.OpenEditor(s.Player) {
		return
	}
	keys := []string{"Up", "Down", "Left", "Right", "Space", "Space", "1", "3", "4"}
	for range 6 {
		s.Press(keys[s.random.IntN(len(keys))])
	}
}

// pasteADrawing pastes a maze that has a name of its own, or something that is no drawing.
func (s *sitting) pasteADrawing() {
	s.Clipboard = strings.Replace(gametest.PastedYard, "Gift", fmt.Sprint("Gift ", s.random.Uint32()), 1)
	if s.random.IntN(4) == 0 {
		s.Clipboard = fmt.Sprint(s.random.Uint32())
	}
	s.Paste()
}

// drawingLedger knows the drawings that some file must hold: each as it was last left, and each that a paste has
// replaced.
type drawingLedger struct {
	owed map[string]bool // by text

	editor    *workshop.Editor // these three are as they were before the happening
	text      string
	clipboard string

	onFullDisk   int // how many changes were made while the disk was full
	pastedOver   int
	pastedToPlay int
}

func (l *drawingLedger) reset() { l.owed = map[string]bool{} }

func (l *drawingLedger) before(p *gametest.Player) {
	l.clipboard = p.Clipboard
	l.editor = gametest.OpenEditor(p)
	if l.editor != nil {
		l.text = l.editor.Draft().Text()
	}
}

func (l *drawingLedger) after(p *gametest.Player) {
	pasted := p.Clipboard != l.clipboard
	game := p.Own().Match
	if pasted && game != nil && game.Level != nil && strings.Contains(p.Clipboard, game.Level.Name) {
		l.owed[game.Level.Draft().Text()] = true
		l.pastedToPlay++
	}
	if l.editor == nil || l.editor.Draft().Text() == l.text {
		return
	}
	if pasted && l.owed[l.text] {
		l.pastedOver++
	} else {
		delete(l.owed, l.text)
	}
	l.owed[l.editor.Draft().Text()] = true
	if p.Computer.DiskIsFull {
		l.onFullDisk++
	}
}

func (l *drawingLedger) audit(p *gametest.Player) {
	saved := gametest.MazeTexts(p)
	for text := range l.owed {
		if !slices.Contains(saved, text) {
			p.T.Fatalf("no file holds\n%s", text)
		}
	}
}

func (l *drawingLedger) checkCoverage(t *testing.T) {
	if min(l.onFullDisk, l.pastedOver, l.pastedToPlay) < 5 {
		t.Errorf("only %d changes on a full disk, %d pastes over work, and %d pastes to play",
			l.onFullDisk, l.pastedOver, l.pastedToPlay)
	}
}
