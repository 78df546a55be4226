package store

import (
	"os"
	"path/filepath"
	"runtime"
)

// Dirs is where the game's files go. An empty one means nowhere.
type Dirs struct{ Config, Data string }

// UserDirs follows the platform's custom.
func UserDirs() Dirs {
	switch runtime.GOOS {
	case "windows":
		return Dirs{under("AppData"), under("LocalAppData")}
	case "darwin":
		dir := under("HOME", "Library", "Application Support")
		return Dirs{dir, dir}
	}
	xdg := func(variable, fallback string) string {
		if dir := under(variable); dir != "" {
			return dir
		}
		return under("HOME", fallback)
	}
	return Dirs{xdg("XDG_CONFIG_HOME", ".config"), xdg("XDG_DATA_HOME", ".local/share")}
}

// under is the game's folder below the absolute path in a variable, if there is one.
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

// Replays is the folder of recorded games.
func (d Dirs) Replays() string { return join(d.Data, "replays") }

// Kept is the folder of the replays that the player has asked to keep.
func (d Dirs) Kept() string { return join(d.Data, "saved") }

// Mazes is the folder of the player's own.
func (d Dirs) Mazes() string { return join(d.Data, "mazes") }

const replaySuffix = ".replay"

func (d Dirs) replay(name string) string { return join(d.Replays(), name+replaySuffix) }

func join(dir, name string) string {
	if dir == "" {
		return ""
	}
	return filepath.Join(dir, name)
}
