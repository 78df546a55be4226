package picker_test

import (
	"fmt"
	"image"
	"testing"

	"snake/internal/control"
	"snake/internal/game/gametest"
	"snake/internal/game/picker"
	"snake/internal/modes/match"
	"snake/internal/view/look"
	"snake/internal/view/scene/scenetest"
)

// tenTabs has eight cards on each tab, and notes which was opened.
type tenTabs struct{ opened string }

func (s *tenTabs) Uncovered() {}

func (s *tenTabs) Leave() {}

func (s *tenTabs) Tabs() (tabs []picker.Tab) {
	for tab := range 10 {
		card := func(index int) picker.Card {
			label := fmt.Sprintf("Card %d.%d", tab, index)
			return picker.Card{Label: label, Best: "120", Open: func() { s.opened = label }}
		}
		title := fmt.Sprint("A long chapter ", tab)
		tabs = append(tabs, picker.Tab{Title: title, Progress: "3/8", Ground: look.Lawn, Count: 8, Card: card})
	}
	return tabs
}

func TestTenTabsAreLegibleAndWithinReachInEveryWindow(t *testing.T) {
	for _, size := range []image.Point{{320, 240}, {480, 320}, {640, 480}, {700, 700}, {480, 800}, {1920, 1080}} {
		t.Run(size.String(), func(t *testing.T) {
			p := gametest.NewPlayer(t, match.Classic, gametest.OnHome)
			p.ResizeTo(size.X, size.Y)
			shelf := &tenTabs{}
			screen := picker.New(p.UI, "Levels")
			screen.Add(shelf)
			p.UI.Nav.Open(screen)
			p.Settle()
			p.Draw(p.Canvas)
			if !p.Layout().Scrolls() {
				scenetest.WantLegible(t, p.Canvas, p.Canvas.Window())
			}

			p.PressPad(1, control.Left)
			p.Sees("A long chapter 9", "3/8")
			p.Choose("Card 9.7")
			if shelf.opened != "Card 9.7" {
				t.Errorf("opened %q", shelf.opened)
			}
			p.Click("►")
			p.Sees("A long chapter 0")
		})
	}
}
