package screen

import (
	"maps"
	"slices"

	"snake/internal/modes/match"
	"snake/internal/player/profile"
	"snake/internal/player/scores"
	"snake/internal/player/settings"
	"snake/internal/view/kit"
	"snake/internal/view/look"
)

// SpeedChoice sets the speed of games for one player. While play is turn-based it says so, and using it ends that.
func (ui *UI) SpeedChoice(chosen *profile.Settings) *kit.Control {
	if chosen.TurnBased {
		endTurnBased := func(int) { chosen.Change(func(s *settings.Settings) { s.TurnBased = false }) }
		choice := kit.Choice(ui.T("Speed"), ui.SpeedName(scores.TurnBased), endTurnBased)
		return choice.WithHelp(ui.T("Choosing a speed ends turn-based play."))
	}
	return ui.speedChoice(chosen.Speed, []int{chosen.AtStartup().Speed}, func(speed int) {
		chosen.Change(func(s *settings.Settings) { s.Speed = speed })
	})
}

// VersusSpeedChoice sets the speed of games between players. It goes lower than the speeds for one player,
// to suit small children.
func (ui *UI) VersusSpeedChoice(chosen *profile.Settings) *kit.Control {
	atStartup := chosen.AtStartup()
	unnamed := []int{match.MinSpeed, match.MinSpeed + 1, chosen.Speed, atStartup.SpeedOf(match.Versus)}
	return ui.speedChoice(chosen.SpeedOf(match.Versus), unnamed, func(speed int) {
		chosen.Change(func(s *settings.Settings) { s.VersusSpeed = speed })
	})
}

// speedChoice steps through the named speeds and some others, so that there is a way back to the speed of a flag.
func (ui *UI) speedChoice(current int, others []int, set func(speed int)) *kit.Control {
	speeds := slices.AppendSeq(append(others, current), maps.Keys(ui.SpeedNames()))
	slices.Sort(speeds)
	speeds = slices.Compact(speeds)
	choice := kit.Choice(ui.T("Speed"), ui.ShortSpeedName(current), func(by int) {
		set(speeds[min(max(slices.Index(speeds, current)+by, 0), len(speeds)-1)])
	})
	return choice.WithHelp(ui.F("The snake moves at %d steps/s.", current))
}

// GroundChoice sets the ground of Arcade and of games between players.
// It is nil in the blocks look, which has no grounds.
func (ui *UI) GroundChoice(chosen *profile.Settings) kit.Node {
	if chosen.Look == settings.Blocks {
		return nil
	}
	ground := look.Ground(chosen.Ground)
	choice := kit.Choice(ui.T("Ground"), ui.T(ground.Title()), func(by int) {
		next := kit.Next(look.Grounds(), ground, by)
		chosen.Change(func(s *settings.Settings) { s.Ground = string(next) })
	})
	return choice.WithHelp(ui.T("The ground changes only the picture, and never the rules."))
}
