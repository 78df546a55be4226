package maze

import (
	"path/filepath"
	"strings"

	"snake/internal/modes/mazefile"
)

// The file format defines the tiles, the limits and the faults. They are named
// here too, so that code which draws or plays a maze needs only this package.
type (
	// Tile is what is drawn on a cell, by its standard character.
	Tile = mazefile.Tile
	// Fault is one thing that is wrong with a maze, a puzzle or its file.
	Fault = mazefile.Fault
)

// The tiles of a maze, besides those of PortalTile.
const (
	Floor = mazefile.Floor
	Wall  = mazefile.Wall
	Start = mazefile.Start
)

// The limits of a maze.
const (
	FileLimit  = mazefile.FileLimit
	MinSide    = mazefile.MinSide
	MaxSide    = mazefile.MaxSide
	MaxApples  = mazefile.MaxApples
	MaxName    = mazefile.MaxName
	MaxPortals = mazefile.MaxPortals
)

// PortalTile is either end of a portal, numbered from 1 to MaxPortals.
func PortalTile(number int) Tile { return Tile('0' + number) }

// TidyName makes any text into a name that is safe to show and to save.
func TidyName(text string) string { return mazefile.TidyName(text) }

// NameOfFile is what a maze is called if its file gives no name.
func NameOfFile(path string) string {
	return TidyName(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
}
