package play

import (
	"fmt"
	"strconv"
	"strings"

	"snake/internal/game/host"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
	"snake/internal/player/replay"
	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/world"
)

// Recording is a match that the player watches: a replay, or a game that bots play as it goes.
type Recording struct {
	*Board
	replay *replay.Replay // nil if bots play
	seeker *replay.Seeker // finds any step of the replay
}

// Watch prepares a replay for the viewer.
func (k Kind) Watch(game replay.Game) host.Recording {
	r := game.(*replay.Replay)
	recording := k.WatchBots(r.Setup)
	recording.label = k.UI.T("Replay")
	recording.replay = r
	recording.seeker = replay.NewSeeker(r)
	return recording
}

// WatchBots prepares a game whose seats are all bots.
func (k Kind) WatchBots(setup match.Setup) *Recording {
	table := profile.TableOf(setup)
	b := k.newBoard(match.New(setup))
	b.watched = true
	b.label = k.UI.T("Demo")
	b.ToBeat = k.Records.High(table)
	b.splitsToBeat = k.Records.RecordSplits(table)
	return &Recording{Board: b}
}

// Progress tells how far the match has come.
func (r *Recording) Progress() host.Progress {
	progress := host.Progress{
		Step: r.Steps(), Over: r.Over(), Speed: r.PresentSpeed(),
		Rests: r.BetweenRounds(), HasNoClock: r.TurnBased, Match: r.Match,
	}
	if r.replay != nil {
		progress.Length = r.replay.Steps
		progress.Over = r.Steps() == r.replay.Steps
	}
	return progress
}

// Step takes a step, or begins the next round.
func (r *Recording) Step(audible bool) {
	if r.BetweenRounds() {
		r.NextRound()
		return
	}
	var events world.Events
	if r.replay == nil {
		events = r.Match.Step()
	} else {
		events = r.replay.Step(r.Match)
	}
	r.news = look.Update{Stepped: true, Events: events}
	if audible {
		r.playSounds(events)
	}
}

// Seek shows the replay after so many steps.
func (r *Recording) Seek(step int) { r.Match = r.seeker.Seek(step) }

// Update lets the look catch up.
func (r *Recording) Update(pace float64) {
	if r.replay == nil {
		r.updateLook(pace, r.nextTurns())
	} else {
		r.updateLook(pace, r.replay.NextTurns(r.Match))
	}
}

// Draw adds the board to the canvas, and the banner between two rounds.
func (r *Recording) Draw(c *scene.Canvas) {
	r.Board.Draw(c)
	if r.BetweenRounds() {
		r.DrawRoundResult(c)
	}
}

// Result gives the score at the end.
func (r *Recording) Result() host.Result {
	ui := r.UI
	result := host.Result{
		Headline: ui.T("End of the replay"), Score: match.Tally(r.Scores()), Notes: []string{r.mode.Name(r.Setup)},
		Look: r.look, Avoid: r.look.CrashArea(r.asSeen(), ui.View, r.Theme()), Admire: r.isFull(),
	}
	if r.Kind().Ranked() {
		result.Score = strconv.Itoa(r.Score())
	}
	if r.replay == nil {
		result.Headline = ui.T("The board is full")
		result.Celebration = host.BigWin()
	}
	return result
}

// About also names the replay's file, as in "arcade-2026-12-25-183005-score-23".
func (r *Recording) About() host.About {
	about := r.Board.About()
	if r.replay != nil {
		score := strings.ReplaceAll(match.Tally(r.replay.Scores), " : ", "-")
		about.SaveAs = fmt.Sprintf("%s-%s-score-%s", r.Mode, r.Started.Format("2006-01-02-150405"), score)
	}
	return about
}
