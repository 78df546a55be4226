package scores

import (
	"encoding/json"
	"errors"
	"fmt"

	"snake/internal/textfile"
)

const formatVersion = 1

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
	}
	return book, nil
}

// Format writes a scores file.
func Format(book Book) ([]byte, error) {
	data, err := json.MarshalIndent(struct {
		header
		Book
	}{header{formatVersion}, book}, "", "\t")
	return append(data, '\n'), err
}
