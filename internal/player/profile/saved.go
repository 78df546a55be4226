package profile

import (
	"slices"
	"time"

	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/modes/puzzle"
	"snake/internal/player/replay"
)

// SavedGames lists the games of every kind that can be continued, in the order in which they were last played.
//
// It knows the games that were saved when the program began, and its own. So it never deletes a game that
// another window has saved meanwhile.
type SavedGames struct {
	games   []listedGame // the one that was played last comes first
	onBoard string       // the name of the game on the board, if that is saved
	disk    Disk
	now     func() time.Time
}

type listedGame struct {
	replay.SavedGame
	slot        string // kept here because it is slow to work out
	interrupted bool   // the player did not choose to leave the game
}

// NewSavedGames wraps the games that were loaded at startup.
func NewSavedGames(loaded []replay.SavedGame, disk Disk, now func() time.Time) *SavedGames {
	g := &SavedGames{disk: disk, now: now}
	for _, saved := range loaded {
		g.games = append(g.games, listedGame{SavedGame: saved, slot: saved.Game.Slot()})
	}
	return g
}

// All lists the games, except for the one on the board. Those that have barely begun come after the others.
func (g *SavedGames) All() []replay.SavedGame {
	return g.where(func(listedGame) bool { return true })
}

// InSlot lists those of All that are in a slot.
func (g *SavedGames) InSlot(slot string) []replay.SavedGame {
	return g.where(func(game listedGame) bool { return game.slot == slot })
}

func (g *SavedGames) where(wanted func(listedGame) bool) []replay.SavedGame {
	var withProgress, barelyBegun []replay.SavedGame
	for _, game := range g.games {
		switch {
		case game.Name == g.onBoard || !wanted(game):
		case game.Game.HasProgress():
			withProgress = append(withProgress, game.SavedGame)
		default:
			barelyBegun = append(barelyBegun, game.SavedGame)
		}
	}
	return append(withProgress, barelyBegun...)
}

func (g *SavedGames) named(name string) (saved replay.SavedGame, found bool) {
	return g.latest(func(game listedGame) bool { return game.Name == name })
}

// latest finds the game that was played last of those that are wanted. It may be the one on the board.
func (g *SavedGames) latest(wanted func(listedGame) bool) (saved replay.SavedGame, found bool) {
	i := slices.IndexFunc(g.games, wanted)
	if i < 0 {
		return replay.SavedGame{}, false
	}
	return g.games[i].SavedGame, true
}

// DeleteSlot deletes every saved game in a slot.
func (g *SavedGames) DeleteSlot(slot string) {
	for _, game := range slices.Clone(g.games) {
		if game.slot == slot {
			g.delete(game.SavedGame)
		}
	}
}

// ForgetLevel deletes the saved games of a level whose file is gone or has changed, unless another of the
// player's files has the same drawing.
func (g *SavedGames) ForgetLevel(slot string) {
	if _, found := g.latest(func(game listedGame) bool { return game.slot == slot }); !found {
		return
	}
	g.disk.FindMaze("", func(data []byte) bool { return slotOfDrawing(data) == slot }, func(twin string) {
		if twin == "" {
			g.DeleteSlot(slot)
		}
	})
}

// slotOfDrawing returns the slot of the maze or the puzzle in a file, or "" if it cannot be played.
func slotOfDrawing(data []byte) string {
	level, err := maze.Parse(data, "")
	if err == nil {
		return replay.SlotOf(match.Setup{Mode: match.Maze, Level: level})
	}
	drawn, err := puzzle.Parse(data, "")
	if err == nil {
		return replay.PuzzleSlot(drawn)
	}
	return ""
}

func (g *SavedGames) delete(saved replay.SavedGame) {
	g.unlist(saved.Name)
	g.disk.DeleteSavedGame(saved)
}

// put saves a game in place of its earlier state and of the games that it displaces, and lists it first.
func (g *SavedGames) put(saved replay.SavedGame, displaced []replay.SavedGame) {
	earlier, _ := g.named(saved.Name)
	g.unlist(saved.Name)
	for _, game := range displaced {
		g.unlist(game.Name)
	}
	g.games = slices.Insert(g.games, 0, listedGame{SavedGame: saved, slot: saved.Game.Slot()})
	g.disk.PutSavedGame(saved, earlier.Game, displaced)
}

func (g *SavedGames) unlist(name string) {
	g.games = slices.DeleteFunc(g.games, func(game listedGame) bool { return game.Name == name })
}

// coarsestFileDate is the step between two dates that a file can have on a FAT memory card.
const coarsestFileDate = 2 * time.Second

// playedNow returns the time to give the game on the board. It is later than that of any other game, even if the
// clock has gone back, as it does on a handheld with no battery.
func (g *SavedGames) playedNow() time.Time {
	now := g.now().Round(0) // Round drops the monotonic reading, which would hide that the clock has gone back.
	other, found := g.latest(func(game listedGame) bool { return game.Name != g.onBoard })
	earliest := other.Played.Add(coarsestFileDate)
	if found && now.Before(earliest) {
		return earliest
	}
	return now
}
