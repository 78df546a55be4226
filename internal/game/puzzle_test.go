package game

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

// firstInPar solves the first puzzle.
const firstInPar = "RRRDDLLL"

// shippedPuzzle is one of the game's own, by its chapter and its place there, both from 1.
func shippedPuzzle(chapter, number int) *puzzle.Puzzle {
	return puzzle.Chapters()[chapter-1].Levels[number-1].Puzzle
}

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

// newPuzzler starts as --mode puzzle does.
func newPuzzler(t *testing.T, tweaks ...func(*Config)) *player {
	p := newPlayer(t, match.Classic, append(tweaks, func(c *Config) { c.Start = route.PlayPuzzle{} })...)
	p.settle()
	return p
}

func (p *player) openPuzzle(chosen *puzzle.Puzzle) {
	p.ui.Nav.Go(route.PlayPuzzle{Puzzle: chosen})
	p.settle()
}

func actionOfLetter(letter rune) control.Action {
	return map[rune]control.Action{'U': control.Up, 'R': control.Right, 'D': control.Down, 'L': control.Left}[letter]
}

// makeMoves presses an arrow for each of the letters U, R, D and L.
func (p *player) makeMoves(letters string) {
	for _, letter := range letters {
		p.press(actionOfLetter(letter).String())
	}
}

func (p *player) solveInPar(chosen *puzzle.Puzzle) {
	p.openPuzzle(chosen)
	p.makeMoves(puzzle.Solve(p.t.Context(), chosen.Start()).Moves.String())
}

func (p *player) wantTitle(want string) {
	p.t.Helper()
	if got := p.Status().Title; got != "Snake - "+want {
		p.t.Fatalf("the title is %q, want %q", got, want)
	}
}

func (p *player) wantBestSolve(of *puzzle.Puzzle, want scores.Solve) {
	p.t.Helper()
	if got, _ := p.savedScores().BestSolve(of.ID()); got != want {
		p.t.Fatalf("the best solve is %+v, want %+v", got, want)
	}
}

// hintedMove is the letter of the arrow on the board.
func (p *player) hintedMove() string {
	p.t.Helper()
	for arrow, letter := range map[string]string{"▲": "U", "►": "R", "▼": "D", "◄": "L"} {
		if strings.Contains(p.text(), arrow) {
			return letter
		}
	}
	p.t.Fatalf("no arrow in %q", p.text())
	return ""
}

func (p *player) isAnimatedAfter(wait time.Duration) bool {
	p.Draw(p.canvas)
	_, moving := p.canvas.Frame(p.ui.Clock + wait)
	return moving
}

func TestAPuzzleMoveGlidesOrBumpsAndThenAllIsAtRest(t *testing.T) {
	p := newPuzzler(t)
	p.sees("First bite", "Par 8", "0 moves", "Length 3")
	for _, key := range []string{"Right", "Up"} {
		p.press(key)
		p.wantTitle("First bite, 1 move")
		if !p.isAnimatedAfter(time.Millisecond) || p.isAnimatedAfter(time.Second) || p.Pace() != 0 {
			t.Errorf("%s must be animated for a moment, and want no ticks", key)
		}
	}
	if !slices.Equal(p.heard, []sfx.Sound{sfx.Bump}) {
		t.Errorf("heard %v", p.heard)
	}
}

func TestUndoGoesBackThroughARestart(t *testing.T) {
	for name, undo := range map[string]func(*player){
		"Z":         func(p *player) { p.press("Z") },
		"Backspace": func(p *player) { p.press("Backspace") },
		"B":         func(p *player) { p.pressPad(1, control.Back) },
		"button":    func(p *player) { p.click("Z: Undo") },
	} {
		t.Run(name, func(t *testing.T) {
			p := newPuzzler(t)
			p.press("Right", "Right", "R", "Left")
			for _, want := range []string{"0 moves", "2 moves", "1 move", "0 moves", "0 moves"} {
				undo(p)
				p.wantTitle("First bite, " + want)
			}
		})
	}
}

func TestAPuzzleLeavesBoundKeysAlone(t *testing.T) {
	p := newPuzzler(t, func(c *Config) {
		c.Settings.Keys[control.Left][1].Key = control.KeyH
		c.Settings.Keys[control.Down][1].Key = control.KeyZ
	})
	p.press("H", "Z")
	p.wantTitle("First bite, 2 moves")
	p.sees("Backspace: Undo", "|Hint|")
}

func TestHintsAloneSolveEveryPuzzleInParAndMarkTheSolve(t *testing.T) {
	p := newPuzzler(t)
	for _, chapter := range puzzle.Chapters() {
		for _, level := range chapter.Levels {
			p.sees(level.Name)
			for range level.Par {
				p.press("H")
				p.makeMoves(p.hintedMove())
			}
			p.sees("with hints")
			best, _ := p.Mazes().Records.BestSolve(level.ID())
			if best != (scores.Solve{Moves: level.Par, Hinted: true}) {
				t.Fatalf("%s: the best solve is %+v", level.Name, best)
			}
			if !strings.Contains(p.text(), "All puzzles solved!") {
				p.press("Enter")
			}
		}
	}
	p.sees("All puzzles solved!")
	p.press("Enter")
	p.wantTitle("Puzzles")
}

func TestAHintSaysUndoUntilThereIsAWayAgain(t *testing.T) {
	p := newPuzzler(t)
	p.openPuzzle(drawnPuzzle(t, "########", "#E.S...#", "########"))
	p.press("Right", "Right", "H")
	p.sees("no way to win from here")
	p.press("Z")
	p.sees("no way to win from here")
	p.press("Z")
	p.sees("You can win in 2 moves", "◄")
}

func TestAHintThatComesAfterAMoveIsIgnored(t *testing.T) {
	p := newPuzzler(t)
	p.ui.Bots.SolveLightly = func(context.Context, puzzle.State) puzzle.Solution {
		t.Error("the search for a hint is a light one")
		return puzzle.Solution{}
	}
	p.holdsResults = true
	p.press("H")
	p.sees("Thinking")
	p.press("Right")
	p.deliverResults()
	p.doesNotSee("Follow the arrow")
	p.makeMoves(firstInPar[1:])
	p.wantBestSolve(shippedPuzzle(1, 1), scores.Solve{Moves: 8})
}

func TestTheMarkOfAHintLastsUntilTheSolve(t *testing.T) {
	yard := drawnPuzzle(t, "######", "#S..E#", "#....#", "######")
	p := newPuzzler(t)
	p.openPuzzle(yard)
	p.press("H", "Right", "R")
	p = p.killAndRelaunch()
	p.openPuzzle(yard)
	p.makeMoves("RRR")
	p.sees("3 moves, with hints")

	p.press("R")
	p.makeMoves("DRRRU")
	p.sees("5 moves · Par 3", "Your best so far!")
	p.press("R")
	p.makeMoves("RRR")
	p.sees("Perfect")
	p.press("R")
	p.makeMoves("DRRRU")
	p.sees("Your best: 3 moves")
	p.wantBestSolve(yard, scores.Solve{Moves: 3})
}

func TestEachRefusalSaysWhy(t *testing.T) {
	for want, tc := range map[string]struct{ row, moves string }{
		"taken every key":     {"#k.SLE#", "R"},
		"eaten all the fruit": {"#a.SE.#", "R"},
		"body is in the way":  {"#S...E#", "RL"},
		"needs empty floor":   {"#.SoE.#", "R"},
		"You are stuck":       {"#S#.#E#", "URRD"},
	} {
		p := newPuzzler(t)
		p.openPuzzle(drawnPuzzle(t, "#######", "#.....#", tc.row, "#######"))
		p.makeMoves(tc.moves)
		p.sees(want)
	}
}

func TestAPuzzleWithNoFruitCountsNone(t *testing.T) {
	p := newPuzzler(t)
	p.openPuzzle(shippedPuzzle(2, 1))
	p.doesNotSee("0/0")
	if slices.ContainsFunc(p.shapes(), func(s scene.Shape) bool { return s.Counter && s.Text == "" }) {
		t.Error("an empty counter is painted as a black bar")
	}
}

func TestKeysAreCountedWhereThereAreAny(t *testing.T) {
	p := newPuzzler(t)
	p.openPuzzle(drawnPuzzle(t, "#######", "#Sk.kE#", "#######"))
	p.sees("0/2")
	p.makeMoves("R")
	p.sees("1/2")
}

func TestTheRolledUpLengthCountsDown(t *testing.T) {
	for _, look := range []settings.Look{settings.Garden, settings.Blocks} {
		p := newPuzzler(t, func(c *Config) { c.Settings.Look = look })
		p.sees("+2")
		p.makeMoves("R")
		p.sees("+1")
		p.makeMoves("R")
		p.doesNotSee("+")
	}
}

func TestTheResultOfAPuzzleKeepsToTheStrips(t *testing.T) {
	for _, size := range []image.Point{{320, 240}, {700, 700}, {1920, 1080}} {
		p := newPuzzler(t)
		p.resize(size.X, size.Y)
		p.makeMoves(firstInPar)
		for _, text := range []string{"Solved!", "8 moves · Par 8", "Enter: Next puzzle"} {
			if at := p.middleOf(text); at.In(p.ui.View.BetweenStrips()) {
				t.Errorf("in %v, %q is at %v, over the board", size, text, at)
			}
		}
	}
}

func TestTheLastSolveOfAChapterIsCelebratedOnce(t *testing.T) {
	p := newPuzzler(t)
	for _, level := range slices.Backward(puzzle.Chapters()[0].Levels) {
		p.doesNotSee("Chapter solved!")
		p.solveInPar(level.Puzzle)
	}
	p.sees("Chapter solved!", "every puzzle in this chapter: The body")
	if last := p.heard[len(p.heard)-1]; last != sfx.Fanfare {
		t.Errorf("heard %v", last)
	}
	p.press("R")
	p.makeMoves(firstInPar)
	p.doesNotSee("Chapter solved!")
}

func TestAKioskTeachesEveryVisitor(t *testing.T) {
	p := newPuzzler(t, inKiosk)
	p.solveInPar(shippedPuzzle(2, 1))
	p.solveInPar(shippedPuzzle(2, 2))
	p.openPuzzle(shippedPuzzle(2, 1))
	p.sees("Take every key")
}

func TestEachNewIdeaIsTaughtUntilItIsLearnt(t *testing.T) {
	p := newPuzzler(t)
	p.sees("then go into the burrow", "Arrows or WASD: move")
	for _, tc := range []struct {
		chapter, number int
		lesson          string
	}{
		{1, 7, "A gap in the edge"}, {2, 1, "Take every key"}, {3, 1, "push a boulder"},
		{4, 1, "swaps your head and your tail"}, {5, 1, "Go into a portal"},
	} {
		p.openPuzzle(shippedPuzzle(tc.chapter, tc.number))
		p.sees(tc.lesson)
		p.press("Escape")
		p.choose("How to play")
		p.sees(tc.lesson)
	}
	p.solveInPar(shippedPuzzle(2, 1))
	p.solveInPar(shippedPuzzle(2, 2))
	p.press("Enter")
	p.doesNotSee("Take every key")
}

func TestTheTailIsTaughtWhenItCanBeFollowed(t *testing.T) {
	p := newPuzzler(t)
	p.openPuzzle(shippedPuzzle(1, 2))
	p.makeMoves("RRU")
	p.doesNotSee("Your tail makes way")
	p.makeMoves("L")
	p.sees("Your tail makes way")
}

func TestThreePuzzlesAreOpenAndThreeSolvesOpenAChapter(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.fromHome("Puzzles")
	p.click("Two rooms")
	p.sees("Each puzzle that you solve opens another")
	p.click("Keys")
	p.press("Enter")
	p.sees("Solve 3 more puzzles")

	for _, number := range []int{3, 4, 1} {
		p.doesNotSee("A new chapter")
		p.solveInPar(shippedPuzzle(1, number))
	}
	p.sees("A new chapter is open: Keys")
	p.press("Escape")
	p.choose("All puzzles")
	p.sees("3/8", "Your best: 8 moves")
	p.click("Keys")
	p.press("Enter")
	p.wantTitle("Latchkey, 0 moves")
}

func TestThePuzzleInHandSurvivesAKillAndIsOfferedOnHome(t *testing.T) {
	p := newPuzzler(t)
	p.press("Right", "Right", "R", "Left")
	p = p.killAndRelaunch()
	p.press("Escape")
	p.sees("First bite · 1 move", "0 of 40")
	p.choose("Continue")
	p.press("Z", "Z")
	p.wantTitle("First bite, 2 moves")
	p.makeMoves(firstInPar[2:])

	p = p.relaunch()
	p.press("Escape")
	p.sees("1 of 40")
	p.doesNotSee("Continue")
}

func TestAPuzzleAndAnotherGameWaitSideBySide(t *testing.T) {
	p := newPlayer(t, match.Walls)
	p.reachScore(1)
	p.openPuzzle(shippedPuzzle(1, 1))
	p.press("Right")
	p = p.relaunch()
	p.press("Escape")
	p.sees("First bite · 1 move")
	p.click("Others")
	p.choose("Walls")
	p.fromHome()
	p.click("Others")
	p.choose("First bite")
	p.wantTitle("First bite, 1 move")
}

func TestContinueOffersAGameThatWasTakenUpAgainAfterAPuzzle(t *testing.T) {
	p := newPlayer(t, match.Walls)
	p.reachScore(1)
	p.openPuzzle(shippedPuzzle(1, 1))
	p.press("Right")
	p.fromHome()
	p.click("Others")
	p.choose("Walls")
	p.ui.Nav.Go(route.Demo{})
	p.fromHome()
	p.sees("Walls · score 1")

	p = p.relaunch()
	p.press("Escape")
	p.sees("Walls · score 1")
}

func TestTheBestSolveIsWatchedFromRecordsAndFromItsCard(t *testing.T) {
	p := newPuzzler(t)
	p.makeMoves("RR")
	p.press("R")
	p.makeMoves(firstInPar)
	p = p.relaunch()
	p.fromHome("Records", "Puzzles", "First bite")
	p.run(3)
	p.wantTitle("Replay: First bite, 3 moves")
	p.press("Left")
	p.run(1)
	p.wantTitle("Replay: First bite, 2 moves")
	p.press("Enter")
	p.run(100)
	p.wantTitle("Replay: First bite, 8 moves")
	if p.Pace() != 0 {
		t.Error("a replay that has ended wants ticks")
	}
	p.press("Escape")
	p.sees("8 moves · Par 8")

	p.press("Escape", "Escape")
	p.choose("Puzzles")
	p.press("Left", "B")
	p.wantTitle("Replay: First bite, 0 moves")
}

func TestPuzzlesByPadAlone(t *testing.T) {
	p := newPuzzler(t, func(c *Config) { c.Settings.TwoButtons = true })
	p.pressPad(1, control.Right, control.StepBack)
	p.sees("0 moves", "B: Undo", "Y: Hint", "LB: Restart", "Start: Menu")
	for _, letter := range firstInPar {
		p.pressPad(1, actionOfLetter(letter))
	}
	p.pressPad(1, control.Confirm, control.Pause)
	p.sees("U-turn", "Follow the arrow")
	p.pressPad(1, control.Menu)
	p.sees("All puzzles")
}

func TestPuzzlesByFingerAlone(t *testing.T) {
	p := newPuzzler(t, func(c *Config) { c.Settings.TwoButtons = true })
	p.resize(480, 320)
	for _, letter := range firstInPar {
		from := image.Pt(240, 150)
		p.stroke(from, from.Add(image.Point(world.Cell{}.Toward(actionOfLetter(letter).Dir())).Mul(60)))
	}
	p.tap("Next puzzle", "Hint", "►")
	p.wantTitle("U-turn, 1 move")
	p.tap("Restart", "Undo")
	p.wantTitle("U-turn, 1 move")
	p.tap("Menu", "All puzzles", "Not so fast")
	p.wantTitle("Not so fast, 0 moves")
}

func TestADroppedPuzzleIsPlayedAndItsParIsFound(t *testing.T) {
	p := newPlayer(t, match.Classic, func(c *Config) { c.Settings.Look = settings.Blocks })
	path := filepath.Join(t.TempDir(), "mine.txt")
	for _, tc := range []struct{ row, want string }{
		{"#S..E#", "Par 3"}, {"#S.#E#", "This puzzle has no solution."}, {"#S.?E#", "line 6"},
	} {
		if err := os.WriteFile(path, []byte(puzzleText("######", tc.row, "######")), 0o600); err != nil {
			t.Fatal(err)
		}
		p.send(control.Input{Kind: control.Dropped, Path: path})
		p.sees(tc.want)
	}
}

func TestADroppedSolveIsWatched(t *testing.T) {
	p := newPuzzler(t)
	p.makeMoves(firstInPar)
	p.disk()
	path := filepath.Join(p.computer.dirs.Puzzles(), "record-"+shippedPuzzle(1, 1).ID()+".replay")
	p.send(control.Input{Kind: control.Dropped, Path: path})
	p.run(100)
	p.wantTitle("Replay: First bite, 8 moves")
}

func TestATestOfAPuzzleSavesNothing(t *testing.T) {
	p := newPlayer(t, match.Classic)
	drawn := drawnPuzzle(t, "######", "#S..E#", "######")
	p.ui.Nav.Go(route.TestPuzzle{Puzzle: drawn})
	p.press("H", "Right")
	if saved := p.savedPuzzles(); len(saved) > 0 {
		t.Errorf("saved %v", saved)
	}
	p.makeMoves("RR")
	p.sees("Solved!", "Back to the editor")
	p.press("Enter")
	p.doesNotSee("Mine")
	p.wantBestSolve(drawn, scores.Solve{})
}

func TestNoInputUpsetsAPuzzle(t *testing.T) {
	keys := strings.Fields("Up Down Left Right Up Down Left Right Z Backspace R H B Enter Space Escape")
	random := rand.New(rand.NewPCG(1, 2))
	p := newPuzzler(t, inKiosk) // where no row quits
	for _, chapter := range puzzle.Chapters() {
		for _, level := range chapter.Levels {
			p.openPuzzle(level.Puzzle)
			p.resize(1+random.IntN(900), 1+random.IntN(900))
			for range 25 {
				p.press(keys[random.IntN(len(keys))])
				p.shapes()
			}
			p.clickAt(image.Pt(random.IntN(p.ui.View.Pixels.X), random.IntN(p.ui.View.Pixels.Y)))

			p.openPuzzle(level.Puzzle)
			p.press("R")
			p.makeMoves(puzzle.Solve(t.Context(), level.Start()).Moves.String())
			if p.own().Phase != screen.Ended {
				t.Fatalf("%s is not solved: %q", level.Name, p.text())
			}
		}
	}
}

// readPuzzles reads each chapter, each lesson, a hint, a refusal, a result and a replay.
func (r *reader) readPuzzles() {
	r.begin(match.Classic)
	for chapter := range puzzle.Chapters() {
		for _, number := range []int{1, 7} {
			r.openPuzzle(shippedPuzzle(chapter+1, number))
			r.readWithEachDevice()
			r.press("Escape")
			r.readMenu()
			r.choose(r.ui.T("How to play"))
			r.readMenu()
		}
		r.ui.Nav.Go(route.ChoosePuzzle{At: shippedPuzzle(chapter+1, 8)})
		r.readWithEachDevice()
	}
	r.openPuzzle(shippedPuzzle(1, 1))
	for _, key := range []string{"H", "Right", "Left"} {
		r.press(key)
		r.read()
	}
	r.makeMoves(firstInPar[1:])
	r.readWithEachDevice()
	r.ui.Nav.Go(route.PuzzleRecords{})
	r.readMenu()
	r.choose(r.ui.C("puzzle", "First bite"))
	r.readWithEachDevice()
}
