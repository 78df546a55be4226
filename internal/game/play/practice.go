package play

import (
	"context"

	"snake/internal/control"
	"snake/internal/game/host"
	"snake/internal/game/route"
	"snake/internal/job"
	"snake/internal/modes/match"
	"snake/internal/modes/practice"
	"snake/internal/view/kit"
	"snake/internal/world"
)

// practiseButton leads back to the last move that could have saved the snake. It is nil unless the game has crashed.
func (g *Game) practiseButton() *kit.Control {
	isEditorsTest := g.IsUnrecorded() && g.retry == nil
	if !practice.CanRewind(g.Match) || isEditorsTest {
		return nil
	}
	help := g.UI.T("Go back to before the crash.")
	return kit.Button(g.UI.T("Practise"), g.findRetry).WithHelp(help)
}

// findRetry searches off the loop. A practice that follows another takes its place.
func (g *Game) findRetry() {
	if g.search.Running() {
		return
	}
	crashed := g.Clone()
	rewind := func(ctx context.Context) practice.Retry {
		retry, _ := practice.Rewind(ctx, crashed) // It fails only when it is cancelled, and then nobody waits for it.
		return retry
	}
	g.search = job.Start(g.UI.Jobs, rewind, func(retry practice.Retry) {
		if g.UI.Nav.Game().Match != g.Match {
			return // The player has gone on to watch the replay.
		}
		g.UI.Nav.Resume()
		if g.retry != nil {
			g.UI.Nav.Back()
		}
		g.UI.Nav.Go(route.Practise{Retry: retry})
	})
}

// practise begins a game that goes on from before a crash. It has no recorder, so it changes nothing that is saved.
func (k Kind) practise(retry practice.Retry) host.Game {
	m := retry.Match.Clone()
	m.Friend = match.Friend{}
	game := k.newGame(m, nil)
	game.retry = &retry
	game.arrow = retry.Move()
	game.label = k.UI.T("Practice")
	extended := k.mode.Extend(game)
	game.Briefs = false
	return extended
}

func (g *Game) practiceHints() []string {
	ui := g.UI
	if g.arrow == world.None {
		return []string{g.moveHint()}
	}
	how := ui.Devices.Hint(control.Confirm, ui.C("hint", "go"))
	if ui.Devices.Pointing {
		how = g.moveHint()
	}
	return []string{ui.T("The arrow shows the way out."), how}
}
