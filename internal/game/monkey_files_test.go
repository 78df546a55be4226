package game_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"snake/internal/game"
	"snake/internal/game/editor"
	"snake/internal/game/gametest"
	"snake/internal/game/route"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/player/settings"
	"snake/internal/text/locale"
)

// oddTexts is what a monkey finds in files and on the clipboard.
func oddTexts() []string {
	const puzzleHeader = "version: 2\ngame: puzzle\n"
	return []string{
		"", "\n", "\x00\xff\xfe", "hello", "12345", "25.12.26", "2026-01-01", "9999-12-31", "{", `{"version": 99}`,
		challenge.Code(gametest.PlainChallenge(1)),
		"S", "##########", "#\n#\n#\n#\n#\n#\n", "S.\n..\n",
		gametest.Yard,
		strings.Replace(gametest.Yard, "S", ".", 1),
		strings.Replace(gametest.Yard, ".S.", "SS1", 1),
		strings.Replace(gametest.Yard, ".S...", "111Q2", 1),
		"name: %s \U000F0001\napples: 999\n" + gametest.Yard,
		"apples: 1\nS....\n.....\n.....\n.....\n.....\n",
		"#####\n#####\n##S##\n#####\n#####\n",
		strings.Repeat(strings.Repeat("#.", maze.MaxSide/2)+"\n", 6),
		gametest.SmallPuzzle,
		puzzleHeader + "S",
		puzzleHeader + "SE.\n...\n...\n",
		puzzleHeader + "length: 20\n#####\n#S#E#\n#####\n",
		puzzleHeader + "length: 99\n#EE1#\n#oo?#\n#####\n",
		puzzleHeader + "#######\n#Sfk.1#\n#.o.L.#\n#1.a.E#\n#######\n",
	}
}

// writeOddFiles fills the player's folder of mazes. The list also has a folder, and a file that is not there.
func (m *monkey) writeOddFiles() {
	for i, text := range oddTexts() {
		m.files = append(m.files, m.Computer.WriteMaze(m.T, fmt.Sprintf("odd-%02d.txt", i), text))
	}
	m.files = append(m.files, m.Computer.Dirs.Mazes(), filepath.Join(m.Computer.Dirs.Mazes(), "missing.txt"))
}

// storedFiles lists the settings, the scores, the replays and the drawings.
func (m *monkey) storedFiles() (paths []string) {
	m.Store.Flush()
	_ = filepath.WalkDir(m.Computer.Dirs.Data, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
			paths = append(paths, path)
		}
		return nil // a file that cannot be listed is left out
	})
	return paths
}

// damageAFile gives an odd ending to one of the files that the game has written.
func (m *monkey) damageAFile() {
	paths := slices.DeleteFunc(m.storedFiles(), func(path string) bool { return slices.Contains(m.files, path) })
	if len(paths) == 0 {
		return
	}
	path := anyOf(m, paths...)
	m.note("damage " + path)
	data, readErr := os.ReadFile(path)
	data = append(data[:m.random.IntN(len(data)+1)], anyOf(m, oddTexts()...)...)
	if err := errors.Join(readErr, os.WriteFile(path, data, 0o600)); err != nil {
		m.T.Fatal(err)
	}
}

// launchAnyhow starts the program as any of its flags would.
func (m *monkey) launchAnyhow() *gametest.Player {
	path := anyOf(m, m.files...)
	data, readErr := os.ReadFile(path)
	drawing, drawingErr := editor.ReadFile(path, data)
	canEdit := drawingErr == nil && (readErr == nil || errors.Is(readErr, fs.ErrNotExist))
	level, levelErr := maze.Load(path)
	return m.Computer.Launch(m.T, anyOf(m, match.Modes()...), func(c *game.Config) {
		c.Seed = m.random.Uint64
		c.Settings.Look = anyOf(m, settings.Looks()...)
		c.Settings.Language = anyOf(m, locale.English, locale.English, "de", "ja")
		c.Settings.TwoButtons = m.oneIn(6)
		c.Settings.TurnBased = m.oneIn(6)
		switch {
		case canEdit && m.oneIn(2):
			c.Start = route.Edit{File: drawing}
		case levelErr == nil:
			c.Start = gametest.RouteToMaze(level)
		case m.oneIn(2):
			c.Start = route.Home{}
		}
	})
}
