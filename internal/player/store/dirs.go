package store

import (
	"os"
	"path/filepath"
	"runtime"
)

// Dirs names the folders of the game's files. An empty name means that the player has no home folder.
type Dirs struct{ Config, Data string }

// UserDirs returns the usual folders for this system.
func UserDirs() Dirs {
	switch runtime.GOOS {
	case "windows":
		return Dirs{under("AppData"), under("LocalAppData")}
	case "darwin":
		dir := under("HOME", "Library", "Application Support")
		return Dirs{dir, dir}
	}
	xdg := func(variable, fallback string) string {
		dir := under(variable)
		if dir != "" {
			return dir
		}
		return under("HOME", fallback)
	}
	return Dirs{xdg("XDG_CONFIG_HOME", ".config"), xdg("XDG_DATA_HOME", ".local/share")}
}

// under returns the game's folder below the path in a variable. It is empty unless that path is absolute.
func under(variable string, path ...string) string {
	base := os.Getenv(variable)
	if !filepath.IsAbs(base) {
		return ""
	}
	return filepath.Join(base, filepath.Join(path...), "snake")
}

// Settings is the path of the settings file.
func (d Dirs) Settings() string { return join(d.Config, "settings.toml") }

// Scores is the path of the scores file.
func (d Dirs) Scores() string { return join(d.Data, "scores.json") }

// RecentScores is the path of the small file that takes new scores while the scores file is large.
func (d Dirs) RecentScores() string { return join(d.Data, "scores-recent.json") }

// Replays is the folder of recorded games.
func (d Dirs) Replays() string { return join(d.Data, "replays") }

// Kept is the folder of the replays that the player has asked to keep.
func (d Dirs) Kept() string { return join(d.Data, "saved") }

// Mazes is the folder of the player's own mazes.
func (d Dirs) Mazes() string { return join(d.Data, "mazes") }

// Puzzles is the folder of unfinished puzzles and of best solves.
func (d Dirs) Puzzles() string { return join(d.Data, "puzzles") }

const replaySuffix = ".replay"

func (d Dirs) replay(name string) string { return join(d.Replays(), name+replaySuffix) }

func join(dir, name string) string {
	if dir == "" {
		return ""
	}
	return filepath.Join(dir, name)
}
