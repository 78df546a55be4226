package tour

import (
	"strings"
	"testing"
	"time"

	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/modes/puzzle"
	"snake/internal/modes/trial"
	"snake/internal/player/profile"
	"snake/internal/player/scores"
)

// ownWord is in every name that the player has made up. Only such a name may be cut short.
const ownWord = "Zig"

const longName = "Zigzag Zigzag Zigzag Zigzag Zigzag"

// writeDrawings gives the player a maze with a long name, a puzzle, and two files that cannot be played.
func writeDrawings(t *testing.T, computer *gametest.Computer) {
	computer.WriteMaze(t, "0.txt", "name: "+longName+"\n"+gametest.Yard)
	computer.WriteMaze(t, "1.txt", gametest.SmallPuzzle)
	computer.WriteMaze(t, "2.txt", "#####\n#S...\n#####\n#####\n#####")
	computer.WriteMaze(t, "3.txt", "#####\n#S..#\n#####\n#####\n#####")
}

// withYearsOfScores fills every tab of Records, and leaves only the last maze and the last puzzle to do.
func withYearsOfScores(c *game.Config) {
	today := c.Now()
	fill := func(table scores.Table, best int) {
		for i := range 10 {
			date := today.AddDate(0, 0, -i*i*5)
			c.Scores.Put(scores.Entry{Table: table, MazeName: longName, Score: best - 2*i, Time: 9000 - i, Date: date})
		}
	}
	for _, twists := range []string{"", "mirror,poison", "wrap,mirror,flip,warp,keys,poison,rubble,moult,drift,haste"} {
		fill(scores.Table{Mode: "arcade", Speed: 6, Board: "medium", Apples: 3, Twists: twists}, 30+len(twists)*3)
	}
	fill(scores.Table{Mode: "classic", Speed: 6}, 1234)
	fill(scores.Table{Mode: "walls", Speed: 17}, 123)
	fill(scores.Table{Mode: "together", Speed: 6, Players: 4}, 88)
	fill(scores.Table{Mode: "maze", Speed: 6, Maze: "5eed"}, 347)

	for day := range 120 {
		date := today.AddDate(0, 0, -day)
		setup := challenge.Daily(date)
		setup.Started = date
		c.Scores.Put(scores.Entry{Table: profile.TableOf(setup), Score: 10 + day%30, Date: date})
		c.Scores.PutDailyMedal(date.Format(time.DateOnly), trial.Gold-trial.Medal(day%3))
	}
	finishAllButTheLast(&c.Scores, today)
}

func finishAllButTheLast(done *scores.Scores, today time.Time) {
	mazes := maze.Levels()
	for i, level := range mazes[:len(mazes)-1] {
		table := profile.TableOf(match.Setup{Mode: match.Maze, Level: level, Speed: 6})
		done.Put(scores.Entry{Table: table, MazeName: level.Name, Score: 400 + 31*i, Date: today})
		done.PutClearedMaze(i + 1)
	}
	var puzzles []puzzle.Level
	for _, chapter := range puzzle.Chapters() {
		puzzles = append(puzzles, chapter.Levels...)
	}
	for i, level := range puzzles[:len(puzzles)-1] {
		done.PutSolve(level.ID(), scores.Solve{Moves: level.Par + i%2*100, Hinted: i%3 == 2})
	}
}

// IsOwnText reports whether a line holds a name of the player's, or a path.
func IsOwnText(line string) bool {
	return strings.Contains(line, ownWord) || strings.Count(line, "/") > 1
}
