package game

import (
	"fmt"
	"strconv"

	"snake/internal/match"
	"snake/internal/menu"
	"snake/internal/profile"
	"snake/internal/settings"
	"snake/internal/world"
)

func arcadePage(s *shared, d director) menu.Source {
	speedRow := speedRows(s.settings)
	return func() menu.Page {
		chosen := s.settings.Arcade
		setup := match.Setup{Mode: match.Arcade, Speed: s.settings.Speed, Variant: chosen}
		var record string
		if high := s.records.High(profile.TableOf(setup)); high > 0 {
			record = fmt.Sprintf("high score %d", high)
		}
		return menu.Page{Title: "Arcade", Footer: speedWarning(d), Rows: []menu.Row{
			menu.Item("Play", record, func() { begin(d, setup) }),
			menu.Item("Twists", twistsSummary(chosen.Twists), func() { d.openPage(twistsPage(s, d)) }),
			menu.Choice("Board", boardName(chosen.Board), func(by int) {
				board := menu.Next(match.Boards(), chosen.Board, by)
				s.settings.Change(func(s *settings.Settings) { s.Arcade.Board = board })
			}),
			menu.Choice("Apples", strconv.Itoa(chosen.Apples), func(by int) {
				apples := menu.Next(match.AppleCounts(), chosen.Apples, by)
				s.settings.Change(func(s *settings.Settings) { s.Arcade.Apples = apples })
			}),
			speedRow(),
			backItem(d),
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
			rows = append(rows, menu.Switch(twist.Title, twist.Blurb, picture, s.settings.Arcade.Twists.Has(twist), set))
		}
		footer := s.devices.wording("Enter: on or off     Esc: done", "A: on or off     B: done")
		return menu.Page{Title: "Twists", Rows: append(rows, backItem(d)), Footer: footer}
	}
}

func boardName(board match.BoardSize) string {
	columns, rows := board.Size()
	return fmt.Sprintf("%s, %d × %d", board.Title(), columns, rows)
}

// twistsSummary only counts more twists than a short line can name.
func twistsSummary(twists world.Twists) string {
	const mostNamed = 3
	if count := len(twists.List()); count > mostNamed {
		return fmt.Sprintf("%d twists", count)
	}
	return match.TwistTitles(twists)
}
