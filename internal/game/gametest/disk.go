package gametest

import (
	"errors"
	"os"
	"path/filepath"
	"slices"

	"snake/internal/player/replay"
	"snake/internal/player/scores"
	"snake/internal/player/settings"
	"snake/internal/player/store"
)

// Disk is the store, with all its writing done.
func (p *Player) Disk() *store.Store {
	p.Store.Flush()
	return p.Store
}

// SavedSettings reads the settings back from the disk.
func (p *Player) SavedSettings() settings.Settings { return p.Disk().Settings() }

// SavedScores reads the scores back from the disk.
func (p *Player) SavedScores() *scores.Scores {
	saved := p.Disk().Scores()
	return &saved
}

// SavedReplay reads a match's replay back from the disk.
func (p *Player) SavedReplay(name string) *replay.Replay {
	p.T.Helper()
	r, err := p.Disk().Replay(name)
	if err != nil {
		p.T.Fatal(err)
	}
	return r.(*replay.Replay)
}

// WantSavedScores checks the scores of the saved games, in any order.
func WantSavedScores(p *Player, scores ...int) {
	p.T.Helper()
	var got []int
	for _, game := range SavedMatches(p) {
		got = append(got, game.Scores[0])
	}
	if !slices.Equal(slices.Sorted(slices.Values(got)), scores) {
		p.T.Fatalf("games that score %v wait, want %v", got, scores)
	}
}

// FinishSaving waits for the disk, and lets the game hear how that went.
func FinishSaving(p *Player) {
	p.Store.FinishSaving(func(store.Unsaved) {})
	p.Settle()
}

// lockFiles lists the files that the store must open before it writes in any of its folders.
func (pc *Computer) lockFiles() (paths []string) {
	for _, dir := range []string{pc.Dirs.Data, pc.Dirs.Replays(), pc.Dirs.Kept(), pc.Dirs.Mazes()} {
		paths = append(paths, filepath.Join(dir, ".lock"))
	}
	return paths
}

// FillDisk makes every write fail, as on a full disk, while reading still works. It does so by turning each lock
// file into a link that leads nowhere.
func FillDisk(p *Player) {
	p.Store.Flush()
	p.Computer.DiskIsFull = true
	p.Computer.ExpectsWarnings.Store(true)
	for _, path := range p.Computer.lockFiles() {
		err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.RemoveAll(path), os.Symlink("no/where", path))
		if err != nil {
			p.T.Fatal(err)
		}
	}
}

// FreeDisk undoes fillDisk.
func FreeDisk(p *Player) {
	p.Store.Flush()
	p.Computer.DiskIsFull = false
	for _, path := range p.Computer.lockFiles() {
		if err := os.RemoveAll(path); err != nil {
			p.T.Fatal(err)
		}
	}
}

// savedGames lists the saved games of one kind that are on disk.
func savedGames[Kind replay.Game](p *Player) (games []Kind) {
	for _, saved := range p.Disk().SavedGames() {
		if game, isOfKind := saved.Game.(Kind); isOfKind {
			games = append(games, game)
		}
	}
	return games
}

// SavedMatches reads the matches that can be continued back from the disk.
func SavedMatches(p *Player) []*replay.Replay { return savedGames[*replay.Replay](p) }

// SavedPuzzles reads the puzzles that can be continued back from the disk.
func SavedPuzzles(p *Player) []replay.PuzzleGame { return savedGames[replay.PuzzleGame](p) }

// BlockScores makes writes of the scores fail, while saved games can still be deleted, as on a full disk.
func BlockScores(p *Player) {
	p.Store.Flush()
	p.Computer.ExpectsWarnings.Store(true)
	lock := filepath.Join(p.Computer.Dirs.Data, ".lock")
	if err := errors.Join(os.RemoveAll(lock), os.Symlink("no/where", lock)); err != nil {
		p.T.Fatal(err)
	}
}
