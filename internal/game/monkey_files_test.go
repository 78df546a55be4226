package game

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"snake/internal/game/editor"
	"snake/internal/game/route"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/player/settings"
	"snake/internal/text/locale"
)

// smallPuzzle has a par of 4.
const smallPuzzle = "version: 2\ngame: puzzle\nname: Snack\n\n#######\n#S.a.E#\n#.....#\n#######\n"

// oddTexts is what a monkey finds in files and on the clipboard.
func oddTexts() []string {
	const puzzleHeader = "version: 2\ngame: puzzle\n"
	return []string{
		"", "\n", "\x00\xff\xfe", "hello", "12345", "25.12.26", "2026-01-01", "9999-12-31", "{", `{"version": 99}`,
		challenge.Code(plainChallenge(1)),
		"S", "##########", "#\n#\n#\n#\n#\n#\n", "S.\n..\n",
		yard,
		strings.Replace(yard, "S", ".", 1),
		strings.Replace(yard, ".S.", "SS1", 1),
		strings.Replace(yard, ".S...", "111Q2", 1),
		"name: %s \U000F0001\napples: 999\n" + yard,
		"apples: 1\nS....\n.....\n.....\n.....\n.....\n",
		"#####\n#####\n##S##\n#####\n#####\n",
		strings.Repeat(strings.Repeat("#.", maze.MaxSide/2)+"\n", 6),
		smallPuzzle,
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
		m.files = append(m.files, m.computer.writeMaze(m.t, fmt.Sprintf("odd-%02d.txt", i), text))
	}
	m.files = append(m.files, m.computer.dirs.Mazes(), filepath.Join(m.computer.dirs.Mazes(), "missing.txt"))
}

// storedFiles lists the settings, the scores, the replays and the drawings.
func (m *monkey) storedFiles() (paths []string) {
	m.store.Flush()
	_ = filepath.WalkDir(m.computer.dirs.Data, func(path string, entry fs.DirEntry, err error) error {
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
		m.t.Fatal(err)
	}
}

// launchAnyhow starts the program as any of its flags would.
func (m *monkey) launchAnyhow() *player {
	path := anyOf(m, m.files...)
	data, readErr := os.ReadFile(path)
	drawing, drawingErr := editor.ReadFile(path, data)
	canEdit := drawingErr == nil && (readErr == nil || errors.Is(readErr, fs.ErrNotExist))
	level, levelErr := maze.Load(path)
	return m.computer.launch(m.t, anyOf(m, match.Modes()...), func(c *Config) {
		c.Seed = m.random.Uint64
		c.Settings.Look = anyOf(m, settings.Looks()...)
		c.Settings.Language = anyOf(m, locale.English, locale.English, "de", "ja")
		c.Settings.TwoButtons = m.oneIn(6)
		c.Settings.TurnBased = m.oneIn(6)
		switch {
		case canEdit && m.oneIn(2):
			c.Start = route.Edit{File: drawing}
		case levelErr == nil:
			c.Start = routeToMaze(level)
		case m.oneIn(2):
			c.Start = route.Home{}
		}
	})
}
