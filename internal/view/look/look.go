// Package look is the interface between the game and its two ways of drawing a board: blocks and the garden.
package look

import (
	"image"
	"time"

	"snake/internal/view/scene"
	"snake/internal/view/theme"
	"snake/internal/world"
)

// Look draws games, and pictures of games. It may hold the animation of one board, so each board has its own Look.
type Look interface {
	// Traits tells how the look differs, besides in what it draws.
	Traits() Traits
	// Theme adjusts the player's theme, so that panels and text suit the look.
	Theme(chosen theme.Theme) theme.Theme

	// Update tells the animation what has happened since the last Update.
	Update(Update)
	// Draw adds a board and its score line to the canvas. It may change the canvas's theme to suit the ground.
	Draw(*scene.Canvas, Game)
	// CrashArea is where Draw shows a crash and the head beside it. It is empty if nothing has crashed.
	CrashArea(Game, scene.View, theme.Theme) image.Rectangle
	// CellArea is where Draw shows one cell of the board.
	CellArea(Game, scene.View, theme.Theme, world.Cell) image.Rectangle
	// DrawCountdown shows one number of a countdown, which came up at the given time.
	DrawCountdown(c *scene.Canvas, number string, since time.Duration)
	// DrawResult presents the panel of a game that has ended.
	DrawResult(*scene.Canvas, Result)
	// DrawEditorView shows a maze or a puzzle that is being drawn.
	DrawEditorView(*scene.Canvas, EditorView)

	// Picture is a still picture of a board, for a menu.
	Picture(Snapshot, Skins) scene.Picture
	// Thumbnail is a picture of a whole level, which keeps its proportions in any area.
	Thumbnail(Snapshot) scene.Picture
	// Portrait is a still picture of one snake, in the skin of the given rival.
	Portrait(board Snapshot, rival int) scene.Picture
}

// Traits is what the game must know about a look.
type Traits struct {
	RichSounds   bool // each event has its own sound, where a plain look has only a crunch and a beep
	AlwaysFramed bool // the board never stretches over the window, so hints have only a strip
}

// Skins chooses how the snakes of a board are coloured.
type Skins uint8

// The choices of skins.
const (
	SoloSkin    Skins = iota // one snake, and perhaps its mirror image
	ClassicSkin              // the colours that Classic's rules prescribe
	RivalSkins               // a colour and a marking for each player
)

// Game is a game as a look needs to see it.
type Game struct {
	World  *world.World
	Move   *Move // in place of World, for a game that has none, such as a puzzle
	Skins  Skins
	Ground Ground
	// Stretched asks for the board to cover the whole window. Otherwise it has square cells, between two strips.
	Stretched bool
	Rotation  *Rotation // of the World, or nil for an upright board

	Arrow    world.Dir             // a move to show beside the first snake's head, in the world's directions
	Assisted [world.MaxSnakes]bool // these snakes wear a mark

	Score     Score      // in a game for one player
	Standings []Standing // in a game between rivals
}

// Snapshot is the board as it stands.
func (g Game) Snapshot() Snapshot {
	var snapshot Snapshot
	if g.Move != nil {
		snapshot = g.Move.After
	} else {
		snapshot = g.Rotation.Apply(SnapshotOf(g.World))
	}
	snapshot.Ground = g.Ground
	snapshot.Assisted = g.Assisted
	return snapshot
}

// CellOnScreen is where a cell of the world is in the Snapshot.
func (g Game) CellOnScreen(c world.Cell) world.Cell {
	if g.Rotation == nil {
		return c
	}
	return turnCell(c, g.World.Board())
}

// Score holds the parts of a score line. Each look arranges them in its own way, and skips those that are empty.
type Score struct {
	Phrases []string // the mode's own wording, as in "Score 5" and "High score 9"
	Count   string   // the main number alone, as in "5" or "3/10"
	Keys    string   // the keys that a puzzle's snake has taken, as in "1/2"
	Points  string   // the score, if Count is something else
	Title   string   // the name of the maze
	Best    string   // the record
	Steps   string   // how far a replay has come
	Clock   string
	Note    string // a split time, a friend's score that is beaten, or a puzzle's length
	Ahead   bool   // the note stands out, as good news does

	Label       string // what sets this game apart, as in "Practice"; it is never left out
	PointsLabel string // what Points counts, as in "Score"
	Leading     bool   // the score is above the best, and wears a crown
	Urgent      bool   // the Clock is counting the last seconds

	Target string          // the next thing to beat, in a few words
	Icons  []scene.Picture // such as those of the twists in play
}

// LeaveOutOne removes the least important part, for a line that is too long. It reports whether there was one.
func (s *Score) LeaveOutOne() bool {
	if len(s.Icons) > 0 && s.Note == "" {
		s.Icons = nil
		return true
	}
	for _, part := range []*string{&s.Note, &s.Best, &s.Steps, &s.Title, &s.PointsLabel, &s.Target} {
		if *part != "" {
			*part = ""
			return true
		}
	}
	return false
}

// Standing is how one rival is doing.
type Standing struct {
	Text string // the rival's score
	// In a match of several rounds, the rival has won Wins of the WinsNeeded, and Text counts apples.
	Wins, WinsNeeded int
	Out              bool
	Clock            bool // this is not a rival, but the time that is left. It comes last.
	Leading          bool // the rival wears a crown
	Urgent           bool // the Clock is counting the last seconds
}

// Update is the state of a game after an input or a step.
type Update struct {
	World    *world.World
	Rotation *Rotation // as in Game
	Now      time.Duration
	Turns    world.Turns // the snakes' next turns as far as they are known, in the screen's directions
	Pace     float64     // ticks a second, or 0 while the game stands still
	Speed    float64     // steps a second while the game runs

	Stepped bool         // the world has taken a step
	Events  world.Events // what happened in that step
	Escaped bool         // in that step, the first snake turned away from a crash at the last moment
	Passed  bool         // in that step, the score passed a best, a friend's score or a medal's target
	Jolted  bool         // that step had a crash that a person should feel
}

// Result is the panel at the end of a game.
type Result struct {
	DrawPanel func()
	Confetti  int           // the number of pieces
	Since     time.Duration // when the game ended
}
