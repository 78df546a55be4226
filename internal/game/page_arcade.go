package game

import (
	"fmt"
	"strconv"

	"snake/internal/modes/match"
	"snake/internal/player/profile"
	"snake/internal/player/settings"
	"snake/internal/view/menu"
	"snake/internal/world"
)

func arcadePage(s *shared, d director) menu.Source {
	speedRow := s.speedRows()
	return func() menu.Page {
		chosen := s.settings.Arcade
		setup := match.Setup{Mode: match.Arcade, Speed: s.settings.Speed, Variant: chosen}
		var record string
		if high := s.records.High(profile.TableOf(setup)); high > 0 {
			record = s.F("high score %d", high)
		}
		return menu.Page{Title: s.T("Arcade"), Footer: s.speedWarning(d), Rows: []menu.Row{
			menu.Item(s.T("Play"), record, func() { begin(d, setup) }),
			menu.Item(s.T("Twists"), s.twistsSummary(chosen.Twists), func() { d.openPage(twistsPage(s, d)) }),
			menu.Choice(s.T("Board"), s.boardName(chosen.Board), func(by int) {
				board := menu.Next(match.Boards(), chosen.Board, by)
				s.settings.Change(func(s *settings.Settings) { s.Arcade.Board = board })
			}),
			menu.Choice(s.T("Apples"), strconv.Itoa(chosen.Apples), func(by int) {
				apples := menu.Next(match.AppleCounts(), chosen.Apples, by)
				s.settings.Change(func(s *settings.Settings) { s.Arcade.Apples = apples })
			}),
			speedRow(),
			s.backItem(d),
		}}
	}
}

func twistsPage(s *shared, d director) menu.Source {
	return func() menu.Page {
		var rows []menu.Row
		for _, twist := range world.AllTwists() {
			set := func(on bool) {
				s.settings.Change(func(s *settings.Settings) {
					s.Arcade.Twists &^= twist.Bit
					if on {
						s.Arcade.Twists |= twist.Bit
					}
				})
			}
			picture := s.picture(match.Arcade, twist.Sketch)
			rows = append(rows, menu.Switch(s.T(twist.Title), s.T(twist.Blurb), picture, s.settings.Arcade.Twists.Has(twist), set))
		}
		footer := s.devices.wording(s.T("Enter: on or off     Esc: done"), s.T("A: on or off     B: done"))
		return menu.Page{Title: s.T("Twists"), Rows: append(rows, s.backItem(d)), Footer: footer}
	}
}

func (s *shared) boardName(board match.BoardSize) string {
	columns, rows := board.Size()
	return fmt.Sprintf("%s, %d × %d", s.T(board.Title()), columns, rows)
}

// twistsSummary only counts more twists than a short line can name.
func (s *shared) twistsSummary(twists world.Twists) string {
	const mostNamed = 3
	if count := len(twists.List()); count > mostNamed {
		return s.N("%d twist", "%d twists", count)
	}
	return match.TwistTitles(twists, s.Catalogue)
}
