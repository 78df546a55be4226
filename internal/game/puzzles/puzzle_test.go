package puzzles_test

import (
	"context"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"snake/internal/control"
	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/modes/puzzle"
	"snake/internal/player/scores"
	"snake/internal/player/settings"
	"snake/internal/sfx"
	"snake/internal/view/scene"
	"snake/internal/world"
)

func puzzleText(rows ...string) string {
	return "version: 2\ngame: puzzle\nname: Mine\n\n" + strings.Join(rows, "\n") + "\n"
}

func drawnPuzzle(t *testing.T, rows ...string) *puzzle.Puzzle {
	t.Helper()
	drawn, err := puzzle.Parse([]byte(puzzleText(rows...)), "")
	if err != nil {
		t.Fatal(err)
	}
	return drawn
}

func solveInPar(p *gametest.Player, chosen *puzzle.Puzzle) {
	gametest.OpenPuzzle(p, chosen)
	gametest.MakeMoves(p, puzzle.Solve(p.T.Context(), chosen.Start()).Moves.String())
}

func wantTitle(p *gametest.Player, want string) {
	p.T.Helper()
	if got := p.Status().Title; got != "Snake - "+want {
		p.T.Fatalf("the title is %q, want %q", got, want)
	}
}

func wantBestSolve(p *gametest.Player, of *puzzle.Puzzle, want scores.Solve) {
	p.T.Helper()
	if got, _ := p.SavedScores().BestSolve(of.ID()); got != want {
		p.T.Fatalf("the best solve is %+v, want %+v", got, want)
	}
}

// hintedMove is the letter of the arrow on the board.
func hintedMove(p *gametest.Player) string {
	p.T.Helper()
	for arrow, letter := range map[string]string{"▲": "U", "►": "R", "▼": "D", "◄": "L"} {
		if strings.Contains(p.Text(), arrow) {
			return letter
		}
	}
	p.T.Fatalf("no arrow in %q", p.Text())
	return ""
}

func isAnimatedAfter(p *gametest.Player, wait time.Duration) bool {
	p.Draw(p.Canvas)
	_, moving := p.Canvas.Frame(p.UI.Clock + wait)
	return moving
}

func TestAPuzzleMoveGlidesOrBumpsAndThenAllIsAtRest(t *testing.T) {
	p := gametest.NewPuzzler(t)
	p.Sees("First bite", "Par 8", "0 moves", "Length 3")
	for _, key := range []string{"Right", "Up"} {
		p.Press(key)
		wantTitle(p, "First bite, 1 move")
		if !isAnimatedAfter(p, time.Millisecond) || isAnimatedAfter(p, time.Second) || p.Pace() != 0 {
			t.Errorf("%s must be animated for a moment, and want no ticks", key)
		}
	}
	if !slices.Equal(p.Heard, []sfx.Sound{sfx.Move, sfx.Bump}) {
		t.Errorf("heard %v", p.Heard)
	}
}

func TestUndoGoesBackThroughARestart(t *testing.T) {
	for name, undo := range map[string]func(*gametest.Player){
		"Z":         func(p *gametest.Player) { p.Press("Z") },
		"Backspace": func(p *gametest.Player) { p.Press("Backspace") },
		"B":         func(p *gametest.Player) { p.PressPad(1, control.Back) },
		"button":    func(p *gametest.Player) { p.Click("Z: Undo") },
	} {
		t.Run(name, func(t *testing.T) {
			p := gametest.NewPuzzler(t)
			p.Press("Right", "Right", "R", "Left")
			for _, want := range []string{"0 moves", "2 moves", "1 move", "0 moves", "0 moves"} {
				undo(p)
				wantTitle(p, "First bite, "+want)
			}
		})
	}
}

func TestAPuzzleLeavesBoundKeysAlone(t *testing.T) {
	p := gametest.NewPuzzler(t, func(c *game.Config) {
		c.Settings.Keys[control.Left][1].Key = control.KeyH
		c.Settings.Keys[control.Down][1].Key = control.KeyZ
	})
	p.Press("H", "Z")
	wantTitle(p, "First bite, 2 moves")
	p.Sees("Backspace: Undo", "|Hint|")
}

func TestHintsAloneSolveEveryPuzzleInParAndMarkTheSolve(t *testing.T) {
	p := gametest.NewPuzzler(t)
	for _, chapter := range puzzle.Chapters() {
		for _, level := range chapter.Levels {
			p.Sees(level.Name)
			gametest.TakeFirstHint(p)
			for range level.Par {
				p.Press("H")
				gametest.MakeMoves(p, hintedMove(p))
			}
			p.Sees("with hints")
			best, _ := p.Mazes().Records.BestSolve(level.ID())
			if best != (scores.Solve{Moves: level.Par, Hinted: true}) {
				t.Fatalf("%s: the best solve is %+v", level.Name, best)
			}
			if !strings.Contains(p.Text(), "All puzzles solved!") {
				p.Press("Enter")
			}
		}
	}
	p.Sees("All puzzles solved!")
	p.Press("Enter")
	wantTitle(p, "Puzzles")
}

func TestAHintSaysUndoUntilThereIsAWayAgain(t *testing.T) {
	p := gametest.NewPuzzler(t)
	gametest.OpenPuzzle(p, drawnPuzzle(t, "########", "#E.S...#", "########"))
	p.Press("Right", "Right")
	gametest.TakeFirstHint(p)
	p.Sees("no way to win from here")
	p.Press("Z")
	p.Sees("no way to win from here")
	p.Press("Z")
	p.Sees("You can win in 2 moves", "◄")
}

func TestAHintThatComesAfterAMoveIsIgnored(t *testing.T) {
	p := gametest.NewPuzzler(t)
	p.UI.Bots.SolveLightly = func(context.Context, puzzle.State) puzzle.Solution {
		t.Error("the search for a hint is a light one")
		return puzzle.Solution{}
	}
	p.HoldsResults = true
	gametest.TakeFirstHint(p)
	p.Sees("Thinking")
	p.Press("Right")
	p.DeliverResults()
	p.DoesNotSee("Follow the arrow")
	gametest.MakeMoves(p, gametest.FirstInPar[1:])
	wantBestSolve(p, gametest.ShippedPuzzle(1, 1), scores.Solve{Moves: 8})
}

func TestTheMarkOfAHintLastsUntilTheSolve(t *testing.T) {
	yard := drawnPuzzle(t, "######", "#S..E#", "#....#", "######")
	p := gametest.NewPuzzler(t)
	gametest.OpenPuzzle(p, yard)
	gametest.TakeFirstHint(p)
	p.Press("Right", "R")
	p = p.KillAndRelaunch()
	gametest.OpenPuzzle(p, yard)
	gametest.MakeMoves(p, "RRR")
	p.Sees("3 moves, with hints")

	p.Press("R")
	gametest.MakeMoves(p, "DRRRU")
	p.Sees("5 moves · Par 3", "New best!")
	p.Press("R")
	gametest.MakeMoves(p, "RRR")
	p.Sees("Perfect")
	p.Press("R")
	gametest.MakeMoves(p, "DRRRU")
	p.Sees("Your best: 3 moves")
	wantBestSolve(p, yard, scores.Solve{Moves: 3})
}

func TestAPuzzleWithNoFruitCountsNone(t *testing.T) {
	p := gametest.NewPuzzler(t)
	gametest.OpenPuzzle(p, gametest.ShippedPuzzle(2, 1))
	p.DoesNotSee("0/0")
	if slices.ContainsFunc(p.Shapes(), func(s scene.Shape) bool { return s.Counter && s.Text == "" }) {
		t.Error("an empty counter is painted as a black bar")
	}
}

func TestKeysAreCountedWhereThereAreAny(t *testing.T) {
	p := gametest.NewPuzzler(t)
	gametest.OpenPuzzle(p, drawnPuzzle(t, "#######", "#Sk.kE#", "#######"))
	p.Sees("0/2")
	gametest.MakeMoves(p, "R")
	p.Sees("1/2")
}

func TestTheRolledUpLengthCountsDown(t *testing.T) {
	for _, look := range []settings.Look{settings.Garden, settings.Blocks} {
		p := gametest.NewPuzzler(t, func(c *game.Config) { c.Settings.Look = look })
		p.Sees("+2")
		gametest.MakeMoves(p, "R")
		p.Sees("+1")
		gametest.MakeMoves(p, "R")
		p.DoesNotSee("+")
	}
}

func TestTheResultWaitsForTheBurrowButItsKeysDoNot(t *testing.T) {
	p := gametest.NewPuzzler(t)
	gametest.MakeMoves(p, gametest.FirstInPar)
	p.Draw(p.Canvas)
	const longestDive = 480 * time.Millisecond
	for wait, want := range map[time.Duration]bool{longestDive - 1: false, time.Second: true} {
		frame, _ := p.Canvas.Frame(p.UI.Clock + wait)
		shown := slices.ContainsFunc(frame.Shapes, func(s scene.Shape) bool { return s.Text == "Solved!" })
		if shown != want {
			t.Errorf("after %v, shown is %v", wait, shown)
		}
	}
	p.Sees("Solved!", "8 moves · Par 8")
	p.Press("Enter")
	wantTitle(p, "U-turn, 0 moves")
}

func TestAllPuzzlesInThePauseMenuCostsNothing(t *testing.T) {
	p := gametest.NewPuzzler(t)
	p.Press("Right", "Escape")
	p.Click("All puzzles")
	wantTitle(p, "Puzzles")
	gametest.OpenPuzzle(p, gametest.ShippedPuzzle(1, 1))
	gametest.MakeMoves(p, gametest.FirstInPar[1:])
	wantBestSolve(p, gametest.ShippedPuzzle(1, 1), scores.Solve{Moves: 8})
}

func TestAKioskTeachesEveryVisitor(t *testing.T) {
	p := gametest.NewPuzzler(t, gametest.InKiosk)
	solveInPar(p, gametest.ShippedPuzzle(2, 1))
	solveInPar(p, gametest.ShippedPuzzle(2, 2))
	gametest.OpenPuzzle(p, gametest.ShippedPuzzle(2, 1))
	p.Sees("Take every key")
}

func TestEachIdeaIsTaughtWhereItFirstAppears(t *testing.T) {
	p := gametest.NewPuzzler(t)
	p.Sees("then go into the burrow", "Arrows or WASD: move")
	untaught := []string{
		"A gap in the edge", "Take every key", "push a boulder", "swaps your head and your tail", "Go into a portal",
	}
	for _, chapter := range puzzle.Chapters() {
		for _, level := range chapter.Levels {
			gametest.OpenPuzzle(p, level.Puzzle)
			board := p.Text()
			p.Press("Escape")
			p.Choose("How to play")
			untaught = slices.DeleteFunc(untaught, func(lesson string) bool {
				appears := strings.Contains(p.Text(), lesson)
				if appears && !strings.Contains(board, lesson) {
					t.Errorf("%s does not teach %q: %q", level.Name, lesson, board)
				}
				return appears
			})
			if len(untaught) == 0 {
				return
			}
			solveInPar(p, level.Puzzle)
		}
	}
	t.Errorf("no puzzle teaches %q", untaught)
}

func TestTheLeastPractisedIdeaIsTaughtUntilItIsLearnt(t *testing.T) {
	p := gametest.NewPuzzler(t)
	solveInPar(p, gametest.ShippedPuzzle(2, 1))
	gametest.OpenPuzzle(p, gametest.ShippedPuzzle(2, 3))
	p.Sees("Take every key")
	gametest.OpenPuzzle(p, drawnPuzzle(t, "#######", ".SkLE#.", "#######"))
	p.Sees("A gap in the edge")
	solveInPar(p, gametest.ShippedPuzzle(2, 2))
	gametest.OpenPuzzle(p, gametest.ShippedPuzzle(2, 3))
	p.DoesNotSee("Take every key")
}

func TestTheTailIsTaughtWhenItCanBeFollowed(t *testing.T) {
	p := gametest.NewPuzzler(t)
	gametest.OpenPuzzle(p, gametest.ShippedPuzzle(1, 2))
	gametest.MakeMoves(p, "RRU")
	p.DoesNotSee("Your tail makes way")
	gametest.MakeMoves(p, "L")
	p.Sees("Your tail makes way")
}

func TestThePuzzleInHandSurvivesAKillAndIsOfferedOnHome(t *testing.T) {
	p := gametest.NewPuzzler(t)
	p.Press("Right", "Right", "R", "Left")
	p = p.KillAndRelaunch()
	p.Press("Escape")
	p.Sees("First bite · 1 move", "0 of 80")
	p.Choose("Continue")
	p.Press("Z", "Z")
	wantTitle(p, "First bite, 2 moves")
	gametest.MakeMoves(p, gametest.FirstInPar[2:])

	p = p.Relaunch()
	p.Press("Escape")
	p.Sees("1 of 80")
	p.DoesNotSee("Continue")
}

func TestAPuzzleAndAnotherGameWaitSideBySide(t *testing.T) {
	p := gametest.NewPlayer(t, match.Walls)
	gametest.ReachScore(p, 1)
	gametest.OpenPuzzle(p, gametest.ShippedPuzzle(1, 1))
	p.Press("Right")
	p = p.Relaunch()
	p.Press("Escape")
	p.Sees("First bite · 1 move")
	p.Click("Others")
	p.Choose("Walls")
	p.FromHome()
	p.Click("Others")
	p.Choose("First bite")
	wantTitle(p, "First bite, 1 move")
}

func TestContinueOffersAGameThatWasTakenUpAgainAfterAPuzzle(t *testing.T) {
	p := gametest.NewPlayer(t, match.Walls)
	gametest.ReachScore(p, 1)
	gametest.OpenPuzzle(p, gametest.ShippedPuzzle(1, 1))
	p.Press("Right")
	p.FromHome()
	p.Click("Others")
	p.Choose("Walls")
	p.UI.Nav.Go(route.Demo{})
	p.FromHome()
	p.Sees("Walls · score 1")

	p = p.Relaunch()
	p.Press("Escape")
	p.Sees("Walls · score 1")
}

func TestPuzzlesByPadAlone(t *testing.T) {
	p := gametest.NewPuzzler(t, func(c *game.Config) { c.Settings.TwoButtons = true })
	p.PressPad(1, control.Right, control.StepBack)
	p.Sees("0 moves", "B: Undo", "RB: Redo", "Y: Hint", "LB: Restart", "Start: Menu")
	for _, letter := range gametest.FirstInPar {
		p.PressPad(1, gametest.ActionOfLetter(letter))
	}
	p.PressPad(1, control.Confirm, control.Pause, control.Right, control.Confirm)
	p.Sees("U-turn", "Follow the arrow")
	p.PressPad(1, control.Menu)
	p.Sees("All puzzles")
}

func TestPuzzlesByFingerAlone(t *testing.T) {
	p := gametest.NewPuzzler(t, func(c *game.Config) { c.Settings.TwoButtons = true })
	p.ResizeTo(480, 320)
	for _, letter := range gametest.FirstInPar {
		from := image.Pt(240, 150)
		p.Stroke(from, from.Add(image.Point(world.Cell{}.Toward(gametest.ActionOfLetter(letter).Dir())).Mul(60)))
	}
	p.Idle(time.Second)
	p.Tap("Next puzzle", "Hint", "Hint", "►")
	wantTitle(p, "U-turn, 1 move")
	p.Tap("Restart", "Undo")
	wantTitle(p, "U-turn, 1 move")
	p.Tap("Menu", "All puzzles", "Not so fast")
	wantTitle(p, "Not so fast, 0 moves")
}

func TestADroppedPuzzleIsPlayedAndItsParIsFound(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, func(c *game.Config) { c.Settings.Look = settings.Blocks })
	path := filepath.Join(t.TempDir(), "mine.txt")
	for _, tc := range []struct{ row, want string }{
		{"#S..E#", "Par 3"}, {"#S.#E#", "This puzzle has no solution."}, {"#S.?E#", "line 6"},
	} {
		if err := os.WriteFile(path, []byte(puzzleText("######", tc.row, "######")), 0o600); err != nil {
			t.Fatal(err)
		}
		p.Send(control.Input{Kind: control.Dropped, Path: path})
		p.Sees(tc.want)
	}
}

func TestADroppedSolveIsWatched(t *testing.T) {
	p := gametest.NewPuzzler(t)
	gametest.MakeMoves(p, gametest.FirstInPar)
	p.Disk()
	path := filepath.Join(p.Computer.Dirs.Puzzles(), "record-"+gametest.ShippedPuzzle(1, 1).ID()+".replay")
	p.Send(control.Input{Kind: control.Dropped, Path: path})
	p.Run(100)
	wantTitle(p, "Replay: First bite, 8 moves")
}

func TestATestOfAPuzzleSavesNothing(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	drawn := drawnPuzzle(t, "######", "#S..E#", "######")
	p.UI.Nav.Go(route.TestPuzzle{Puzzle: drawn})
	p.Press("H", "Right")
	if saved := gametest.SavedPuzzles(p); len(saved) > 0 {
		t.Errorf("saved %v", saved)
	}
	gametest.MakeMoves(p, "RR")
	p.Sees("Solved!", "Back to the editor")
	p.Choose("Back to the editor")
	p.DoesNotSee("Mine")
	wantBestSolve(p, drawn, scores.Solve{})
}

func TestNoInputUpsetsAPuzzle(t *testing.T) {
	keys := strings.Fields("Up Down Left Right Up Down Left Right Z Y Backspace R H B Enter Space Escape")
	random := rand.New(rand.NewPCG(1, 2))
	p := gametest.NewPuzzler(t, gametest.InKiosk) // where no row quits
	for _, chapter := range puzzle.Chapters() {
		for _, level := range chapter.Levels {
			gametest.OpenPuzzle(p, level.Puzzle)
			p.ResizeTo(1+random.IntN(900), 1+random.IntN(900))
			for range 25 {
				p.Press(keys[random.IntN(len(keys))])
				p.Shapes()
			}
			p.ClickAt(image.Pt(random.IntN(p.UI.View.Pixels.X), random.IntN(p.UI.View.Pixels.Y)))

			gametest.OpenPuzzle(p, level.Puzzle)
			p.Press("R")
			gametest.MakeMoves(p, puzzle.Solve(t.Context(), level.Start()).Moves.String())
			if p.Own().Phase != screen.Ended {
				t.Fatalf("%s is not solved: %q", level.Name, p.Text())
			}
		}
	}
}
