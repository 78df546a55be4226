package game

import (
	"fmt"

	"snake/internal/match"
	"snake/internal/menu"
	"snake/internal/profile"
)

func mazePage(s *shared, d director, kind match.Kind) menu.Source {
	index := s.furthestLevel()
	leaf := func(by int) { index = menu.Cycle(index, by, s.furthestLevel()+1) }
	return func() menu.Page {
		levels := s.levels()
		setup := match.Setup{Mode: kind.Mode, Speed: s.settings.Speed, Level: levels[index]}
		facts := fmt.Sprintf("%d apples", setup.Level.Apples)
		if high := s.records.High(profile.TableOf(setup)); high > 0 {
			facts = fmt.Sprintf("%d apples, high score %d", setup.Level.Apples, high)
		}
		return menu.Page{Title: kind.Title, Rows: []menu.Row{
			menu.Note(fmt.Sprintf("%d of %d cleared. Each opens the next.", min(s.records.MazesCleared, len(levels)), len(levels))),
			menu.Item("Play", facts, func() {
				d.deal(setup)
				d.closeMenus()
			}),
			menu.Choice(fmt.Sprintf("Level %d", index+1), setup.Level.Name, leaf),
			backItem(d),
		}}
	}
}
