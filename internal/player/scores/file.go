package scores

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"snake/internal/text/textfile"
)

// formatVersion 2 only adds fields to version 1, so both are read alike.
const formatVersion = 2

type header struct {
	Version int `json:"version"`
}

// Parse reads a scores file.
func Parse(data []byte) (Book, error) {
	text := []byte(textfile.Decode(data))
	// The version is read alone first: a newer file may have any shape.
	var h header
	if err := json.Unmarshal(text, &h); err != nil {
		return Book{}, fmt.Errorf("damaged (%w)", err)
	}
	if err := textfile.CheckVersion(h.Version, formatVersion); err != nil {
		return Book{}, err
	}
	var book Book
	if err := json.Unmarshal(text, &book); err != nil {
		return Book{}, fmt.Errorf("damaged (%w)", err)
	}
	if book.MazesCleared < 0 {
		return Book{}, errors.New("damaged (mazes_cleared is negative)")
	}
	for i, e := range book.Entries {
		if e.Mode == "" || min(e.Speed, e.Score, e.Columns, e.Rows) < 1 {
			return Book{}, fmt.Errorf("damaged (entry %d lacks a mode, speed, score or size)", i+1)
		}
		if slices.Min(e.Splits[:]) < 0 {
			return Book{}, fmt.Errorf("damaged (entry %d has a negative split)", i+1)
		}
	}
	return book, nil
}

// oldestVersion is the first that can hold a book, so that an older Snake reads
// the file for as long as it can.
func oldestVersion(book Book) int {
	if slices.ContainsFunc(book.Entries, func(e Entry) bool { return e.Board != "" }) {
		return 2
	}
	return 1
}

// Format writes a scores file.
func Format(book Book) ([]byte, error) {
	data, err := json.MarshalIndent(struct {
		header
		Book
	}{header{oldestVersion(book)}, book}, "", "\t")
	return append(data, '\n'), err
}
