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
	p.OpenPuzzle(chosen)
	p.MakeMoves(puzzle.Solve(p.T.Context(), chosen.Start()).Moves.String())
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
	if !slices.Equal(p.Heard, []sfx.Sound{sfx.Bump}) {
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
			for range level.Par {
				p.Press("H")
				p.MakeMoves(hintedMove(p))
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
	p.OpenPuzzle(drawnPuzzle(t, "########", "#E.S...#", "########"))
	p.Press("Right", "Right", "H")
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
	p.Press("H")
	p.Sees("Thinking")
	p.Press("Right")
	p.DeliverResults()
	p.DoesNotSee("Follow the arrow")
	p.MakeMoves(gametest.FirstInPar[1:])
	wantBestSolve(p, gametest.ShippedPuzzle(1, 1), scores.Solve{Moves: 8})
}

func TestTheMarkOfAHintLastsUntilTheSolve(t *testing.T) {
	yard := drawnPuzzle(t, "######", "#S..E#", "#....#", "######")
	p := gametest.NewPuzzler(t)
	p.OpenPuzzle(yard)
	p.Press("H", "Right", "R")
	p = p.KillAndRelaunch()
	p.OpenPuzzle(yard)
	p.MakeMoves("RRR")
	p.Sees("3 moves, with hints")

	p.Press("R")
	p.MakeMoves("DRRRU")
	p.Sees("5 moves · Par 3", "Your best so far!")
	p.Press("R")
	p.MakeMoves("RRR")
	p.Sees("Perfect")
	p.Press("R")
	p.MakeMoves("DRRRU")
	p.Sees("Your best: 3 moves")
	wantBestSolve(p, yard, scores.Solve{Moves: 3})
}

func TestEachRefusalSaysWhy(t *testing.T) {
	for want, tc := range map[string]struct{ row, moves string }{
		"taken every key":     {"#k.SLE#", "R"},
		"eaten all the fruit": {"#a.SE.#", "R"},
		"body is in the way":  {"#S...E#", "RL"},
		"needs empty floor":   {"#.SoE.#", "R"},
		"You are stuck":       {"#S#.#E#", "URRD"},
	} {
		p := gametest.NewPuzzler(t)
		p.OpenPuzzle(drawnPuzzle(t, "#######", "#.....#", tc.row, "#######"))
		p.MakeMoves(tc.moves)
		p.Sees(want)
	}
}

func TestAPuzzleWithNoFruitCountsNone(t *testing.T) {
	p := gametest.NewPuzzler(t)
	p.OpenPuzzle(gametest.ShippedPuzzle(2, 1))
	p.DoesNotSee("0/0")
	if slices.ContainsFunc(p.Shapes(), func(s scene.Shape) bool { return s.Counter && s.Text == "" }) {
		t.Error("an empty counter is painted as a black bar")
	}
}

func TestKeysAreCountedWhereThereAreAny(t *testing.T) {
	p := gametest.NewPuzzler(t)
	p.OpenPuzzle(drawnPuzzle(t, "#######", "#Sk.kE#", "#######"))
	p.Sees("0/2")
	p.MakeMoves("R")
	p.Sees("1/2")
}

func TestTheRolledUpLengthCountsDown(t *testing.T) {
	for _, look := range []settings.Look{settings.Garden, settings.Blocks} {
		p := gametest.NewPuzzler(t, func(c *game.Config) { c.Settings.Look = look })
		p.Sees("+2")
		p.MakeMoves("R")
		p.Sees("+1")
		p.MakeMoves("R")
		p.DoesNotSee("+")
	}
}

func TestTheResultOfAPuzzleKeepsToTheStrips(t *testing.T) {
	for _, size := range []image.Point{{320, 240}, {700, 700}, {1920, 1080}} {
		p := gametest.NewPuzzler(t)
		p.ResizeTo(size.X, size.Y)
		p.MakeMoves(gametest.FirstInPar)
		for _, text := range []string{"Solved!", "8 moves · Par 8", "Enter: Next puzzle"} {
			if at := p.MiddleOf(text); at.In(p.UI.View.BetweenStrips()) {
				t.Errorf("in %v, %q is at %v, over the board", size, text, at)
			}
		}
	}
}

func TestAKioskTeachesEveryVisitor(t *testing.T) {
	p := gametest.NewPuzzler(t, gametest.InKiosk)
	solveInPar(p, gametest.ShippedPuzzle(2, 1))
	solveInPar(p, gametest.ShippedPuzzle(2, 2))
	p.OpenPuzzle(gametest.ShippedPuzzle(2, 1))
	p.Sees("Take every key")
}

func TestEachNewIdeaIsTaughtUntilItIsLearnt(t *testing.T) {
	p := gametest.NewPuzzler(t)
	p.Sees("then go into the burrow", "Arrows or WASD: move")
	for _, tc := range []struct {
		chapter, number int
		lesson          string
	}{
		{1, 7, "A gap in the edge"}, {2, 1, "Take every key"}, {3, 1, "push a boulder"},
		{4, 1, "swaps your head and your tail"}, {5, 1, "Go into a portal"},
	} {
		p.OpenPuzzle(gametest.ShippedPuzzle(tc.chapter, tc.number))
		p.Sees(tc.lesson)
		p.Press("Escape")
		p.Choose("How to play")
		p.Sees(tc.lesson)
	}
	solveInPar(p, gametest.ShippedPuzzle(2, 1))
	solveInPar(p, gametest.ShippedPuzzle(2, 2))
	p.Press("Enter")
	p.DoesNotSee("Take every key")
}

func TestTheTailIsTaughtWhenItCanBeFollowed(t *testing.T) {
	p := gametest.NewPuzzler(t)
	p.OpenPuzzle(gametest.ShippedPuzzle(1, 2))
	p.MakeMoves("RRU")
	p.DoesNotSee("Your tail makes way")
	p.MakeMoves("L")
	p.Sees("Your tail makes way")
}

func TestThePuzzleInHandSurvivesAKillAndIsOfferedOnHome(t *testing.T) {
	p := gametest.NewPuzzler(t)
	p.Press("Right", "Right", "R", "Left")
	p = p.KillAndRelaunch()
	p.Press("Escape")
	p.Sees("First bite · 1 move", "0 of 40")
	p.Choose("Continue")
	p.Press("Z", "Z")
	wantTitle(p, "First bite, 2 moves")
	p.MakeMoves(gametest.FirstInPar[2:])

	p = p.Relaunch()
	p.Press("Escape")
	p.Sees("1 of 40")
	p.DoesNotSee("Continue")
}

func TestAPuzzleAndAnotherGameWaitSideBySide(t *testing.T) {
	p := gametest.NewPlayer(t, match.Walls)
	p.ReachScore(1)
	p.OpenPuzzle(gametest.ShippedPuzzle(1, 1))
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
	p.ReachScore(1)
	p.OpenPuzzle(gametest.ShippedPuzzle(1, 1))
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
	p.Sees("0 moves", "B: Undo", "Y: Hint", "LB: Restart", "Start: Menu")
	for _, letter := range gametest.FirstInPar {
		p.PressPad(1, gametest.ActionOfLetter(letter))
	}
	p.PressPad(1, control.Confirm, control.Pause)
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
	p.Tap("Next puzzle", "Hint", "►")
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
	p.MakeMoves(gametest.FirstInPar)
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
	if saved := p.SavedPuzzles(); len(saved) > 0 {
		t.Errorf("saved %v", saved)
	}
	p.MakeMoves("RR")
	p.Sees("Solved!", "Back to the editor")
	p.Press("Enter")
	p.DoesNotSee("Mine")
	wantBestSolve(p, drawn, scores.Solve{})
}

func TestNoInputUpsetsAPuzzle(t *testing.T) {
	keys := strings.Fields("Up Down Left Right Up Down Left Right Z Backspace R H B Enter Space Escape")
	random := rand.New(rand.NewPCG(1, 2))
	p := gametest.NewPuzzler(t, gametest.InKiosk) // where no row quits
	for _, chapter := range puzzle.Chapters() {
		for _, level := range chapter.Levels {
			p.OpenPuzzle(level.Puzzle)
			p.ResizeTo(1+random.IntN(900), 1+random.IntN(900))
			for range 25 {
				p.Press(keys[random.IntN(len(keys))])
				p.Shapes()
			}
			p.ClickAt(image.Pt(random.IntN(p.UI.View.Pixels.X), random.IntN(p.UI.View.Pixels.Y)))

			p.OpenPuzzle(level.Puzzle)
			p.Press("R")
			p.MakeMoves(puzzle.Solve(t.Context(), level.Start()).Moves.String())
			if p.Own().Phase != screen.Ended {
				t.Fatalf("%s is not solved: %q", level.Name, p.Text())
			}
		}
	}
}
