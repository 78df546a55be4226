package play_test

import (
	"slices"
	"testing"

	"snake/internal/control"
	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
	"snake/internal/player/scores"
	"snake/internal/player/settings"
	"snake/internal/sfx"
	"snake/internal/world"
)

func timesHeard(p *gametest.Player, sound sfx.Sound) int {
	return len(slices.DeleteFunc(slices.Clone(p.Heard), func(s sfx.Sound) bool { return s != sound }))
}

func TestEachTurnHasItsNoteAndAKeyThatTurnsNothingHasNone(t *testing.T) {
	p := gametest.NewPlayer(t, match.Arcade)
	p.Press("Up", "Up", "Down", "Left", "Down")
	wantHeard(p, sfx.Turn(world.North), sfx.Turn(world.West), sfx.Turn(world.South))
}

func TestANarrowEscapeIsHeardButNotInWalls(t *testing.T) {
	for mode, want := range map[match.Mode]int{match.Arcade: 1, match.Walls: 0} {
		p := gametest.NewPlayer(t, mode, gametest.InLook(settings.Garden))
		p.Press("Up")
		for !p.Board().World.Blocked(0, world.North) {
			p.Run(1)
		}
		p.Run(1)
		p.Press("Left")
		if got := timesHeard(p, sfx.Escape); got != want {
			t.Errorf("%s: heard %v", mode, p.Heard)
		}
	}
}

func TestTheAppleThatPassesATargetChimes(t *testing.T) {
	setup := gametest.PlainChallenge(1)
	setup.Friend = match.Friend{Known: true, Score: 5}
	best := scores.Entry{Table: profile.TableOf(setup), Score: 2}
	p := gametest.NewPlayer(t, match.Classic, func(c *game.Config) { c.Scores.Put(best) })
	p.Pick(setup)
	var chimedAt []int
	for score := 1; score <= 13; score++ {
		p.Heard = nil
		gametest.ChaseScore(p, score)
		if timesHeard(p, sfx.Chime) > 0 {
			chimedAt = append(chimedAt, p.Board().Score())
		}
	}
	if want := []int{3, 6, 12}; !slices.Equal(chimedAt, want) { // the best, the friend and bronze
		t.Errorf("chimes at %v, want %v", chimedAt, want)
	}
}

func TestThePadInHandRumblesForABiteAndACrashUnlessThatIsOff(t *testing.T) {
	felt := []gametest.Rumble{{Pad: 2, Strength: control.LightRumble}, {Pad: 2, Strength: control.FirmRumble}}
	for on, want := range map[bool][]gametest.Rumble{true: felt, false: nil} {
		p := gametest.NewPlayer(t, match.Arcade, func(c *game.Config) { c.Settings.Rumble = on })
		p.PressPad(1, control.Back)
		p.PressPad(2, control.Right)
		p.Run(100)
		if !slices.Equal(p.Felt, want) {
			t.Errorf("with rumble %v, felt %v", on, p.Felt)
		}
	}
}

func TestAStoredBestEarnsItsMedalAndSomeMixesHaveNone(t *testing.T) {
	table := profile.TableOf(match.Setup{Mode: match.Arcade, Speed: 6, Variant: match.DefaultVariant()})
	holdsSilver := func(c *game.Config) { c.Scores.Put(scores.Entry{Table: table, Score: 30}) }
	p := gametest.NewPlayer(t, match.Arcade, holdsSilver)
	p.DoesNotSee("Gold") // The game does not wait for its targets.
	p.Settle()
	p.Sees("Gold at 42")

	for _, option := range []func(*game.Config){gametest.WithTwists("peaceful"), gametest.TurnBased} {
		p := gametest.NewPlayer(t, match.Arcade, option)
		p.Settle()
		p.DoesNotSee(" at ")
	}
}
